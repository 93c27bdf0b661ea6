package synclab.ui.internal.columns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import synclab.core.World;
import synclab.runner.Diagnosis;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.tracks.EventSeries;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.board.GridPicture;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.lens.ShownRun;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.recording.PeerWorlds;
import synclab.ui.internal.recording.Recording;

/** Lockstep or rollback: each watched peer's screen and hashes, and what it is waiting for or guessing. */
final class PeerPanel extends EnginePanel {
    /** A rollback in a crowd moves many players; rings round more than this would hide the game. */
    private static final int MOST_JUMPS = 3;

    /** More outlines of another peer's world than this would hide the peer's own. */
    private static final int MOST_OUTLINES = 24;

    private final List<PeerWidgets> peers = new ArrayList<>();

    private record PeerWidgets(NodeScreen screen, ChipStrip hashes) {}

    PeerPanel(Engine engine, ScenarioModel model, LensSelection selection, Playback playback) {
        super(engine, model, selection, playback);
    }

    @Override
    void prepareScreens(ShownRun run) {
        Recording recording = run.recording();
        List<Integer> watched = recording.watched();
        if (peers.size() != watched.size()) {
            peers.clear();
            IntStream.range(0, watched.size()).forEach(slot -> peers.add(newPeer(slot)));
            arrange(peers.stream().map(PeerWidgets::screen).toList());
        }
        for (int slot = 0; slot < peers.size(); slot++) {
            peers.get(slot).screen().showPlayer(recording, watched.get(slot), recording.seats() > WatchList.MAX_PEERS);
        }
    }

    @Override
    void showScreens(Recording recording, long micros) {
        for (int slot = 0; slot < peers.size(); slot++) {
            NodeTrack track = recording.track(recording.watched().get(slot));
            World world = track.frameAt(micros).world();
            List<GridMark> marks = new ArrayList<>();
            track.recent(TraceEvent.Rollback.class, micros)
                    .ifPresent(rollback -> marks.addAll(jumps(recording.field(), rollback, world)));
            recording
                    .diagnosed()
                    .filter(found -> found.micros() <= micros && !recording.isRepairedAt(track, micros))
                    .flatMap(found -> desyncMark(
                            found.diagnosis().field(), recording.field().boardOf(world)))
                    .ifPresent(marks::add);
            Optional<GridMark.OtherWorld> otherWorld = recording
                    .diagnosed()
                    .filter(found -> found.micros() <= micros)
                    .flatMap(found -> recording.worlds().overlayAt(track.node, micros))
                    .flatMap(PeerPanel::outlines);
            otherWorld.ifPresent(marks::add);
            marks.addAll(PlayerMarks.of(recording, track, micros));
            PeerWidgets peer = peers.get(slot);
            showStatus(peer.screen(), recording, track, micros);

            peer.screen()
                    .grid()
                    .show(new GridPicture(
                            recording.field(), world, track.node, toneOf(recording, track, micros), marks));
            peer.hashes()
                    .show(HashChips.of(
                            recording,
                            track,
                            micros,
                            peers.size() > 2 ? 3 : 5,
                            otherWorld.map(GridMark.OtherWorld::peer)));
        }
    }

    private PeerWidgets newPeer(int slot) {
        String id = engine.key() + "-peer" + slot;
        ChipStrip hashes = new ChipStrip(id + "-hashes");
        return new PeerWidgets(
                new NodeScreen(
                        id, hashes, player -> model.changeWatchList(watchList -> watchList.withPeer(slot, player))),
                hashes);
    }

    private static void showStatus(NodeScreen screen, Recording recording, NodeTrack track, long micros) {
        Optional<TraceEvent.Desync> desync = recording.desyncAt(track, micros);
        Optional<TraceEvent.Wait> wait = track.waitAt(micros);
        TraceEvent.Frame frame = track.frameAt(micros);
        if (wait.isPresent()) {
            // A hub sends only whole frames, so its peers lack everyone's input and cannot tell whose is late.
            OptionalInt hub = recording.hubAt(micros);
            List<Integer> awaited = hub.isPresent() && hub.getAsInt() != track.node
                    ? List.of(hub.getAsInt())
                    : wait.get().waitingFor();
            screen.showStatus(StatusTone.WARNING, Messages.get("status.waiting", Units.players(awaited)));
        } else if (desync.isPresent()) {
            screen.showStatus(
                    StatusTone.BAD, Messages.get("status.desync", desync.get().frame()));
        } else if (!track.of(TraceEvent.Slowed.class)
                .between(frame.micros() - 1, micros)
                .isEmpty()) {
            screen.showStatus(StatusTone.WARNING, Messages.get("status.skips"));
        } else {
            screen.showStatus(StatusTone.PLAIN, Messages.get("status.frame", frame.frame()));
        }
    }

    /**
     * Chooses the colour of the grid's border. A stall's colour stays a little longer, so that a short one can be seen.
     */
    private static StatusTone toneOf(Recording recording, NodeTrack track, long micros) {
        if (recording.desyncAt(track, micros).isPresent()) {
            return StatusTone.BAD;
        }
        boolean waited = !track.of(TraceEvent.Wait.class)
                .between(micros - EventSeries.AFTERGLOW_MICROS / 3, micros)
                .isEmpty();
        return waited || track.waitAt(micros).isPresent() ? StatusTone.WARNING : StatusTone.PLAIN;
    }

    /** Marks the jumps in a rollback, each from the guessed position to the real one. */
    private static List<GridMark> jumps(Playfield field, TraceEvent.Rollback rollback, World now) {
        Board shown = field.boardOf(now);
        return field.boardOf(rollback.before()).jumpsTo(field.boardOf(rollback.after())).stream()
                .flatMap(jump -> shown.find(jump.there()).stream()
                        .<GridMark>map(piece -> new GridMark.Jump(
                                Playfield.positionOf(jump.here().at()),
                                Playfield.positionOf(jump.there().at()),
                                Playfield.positionOf(piece.at()),
                                Messages.get("mark.rollback", rollback.depth()))))
                .limit(MOST_JUMPS)
                .toList();
    }

    /** Outlines the other peer's things. A board lists its players last, so they are kept when there are too many. */
    private static Optional<GridMark.OtherWorld> outlines(PeerWorlds.Overlay overlay) {
        List<Piece> things = overlay.differences().stream()
                .skip(Math.max(0, overlay.differences().size() - MOST_OUTLINES))
                .map(Board.Difference::there)
                .toList();
        return things.isEmpty() ? Optional.empty() : Optional.of(new GridMark.OtherWorld(overlay.peer(), things));
    }

    /** Marks the entity that differed first in a desync, if it has a place on the board. */
    private static Optional<GridMark> desyncMark(Diagnosis.Field field, Board board) {
        return board.pieces().stream()
                .filter(piece ->
                        piece.number() == field.number() && kindOf(piece).equals(field.kind()))
                .findFirst()
                .map(piece -> new GridMark.Spotlight(
                        Playfield.positionOf(piece.at()), "≠ " + field.name(), Palette.of(Ink.BAD)));
    }

    /** As a diagnosis names it. */
    private static String kindOf(Piece piece) {
        return piece.thing().map(thing -> thing.kind().name()).orElseGet(() -> switch (piece.role()) {
            case PLAYER -> "player";
            case PICKUP -> "coin";
            default -> "unit";
        });
    }
}
