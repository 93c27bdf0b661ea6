package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.Correction;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.tracks.EventSeries;
import synclab.stage.internal.tracks.NodeTrack;

/** What one machine showed and knew, at any moment of a run. */
public final class MachineRecord {
    /** A repair moved a piece on this screen to another place. */
    public record Jump(Piece piece, Spot to) {
        public Spot from() {
            return piece.at();
        }
    }

    private final Scenario scenario;
    private final Playfield field;
    private final NodeTrack track;

    /** By player. */
    private final Map<Integer, EventSeries<TraceEvent.InputsReceived>> receipts = new HashMap<>();

    /** By frame, from 0: the last world that the machine computed for it. For a confirmed frame, that is final. */
    private final List<World> worlds = new ArrayList<>();

    /** The worlds of the rollback that is under way. */
    private final List<World> replayed = new ArrayList<>();

    public MachineRecord(int address, Scenario scenario, World opening) {
        this.scenario = scenario;
        this.field = Playfield.of(scenario);
        this.track = new NodeTrack(address, opening);
        worlds.add(opening);
    }

    public int address() {
        return track.node;
    }

    public Playfield field() {
        return field;
    }

    public NodeTrack track() {
        return track;
    }

    /** Takes this machine's next event. */
    public void add(TraceEvent event) {
        if (event instanceof TraceEvent.InputsReceived received) {
            receiptsFrom(received.player()).add(received);
        } else if (event instanceof TraceEvent.Replayed step) {
            replayed.add(step.after());
        } else {
            track.add(event);
            keepWorldsOf(event);
        }
    }

    /** The frame on a peer's screen, or the tick of a client or a server. */
    public int frameAt(long micros) {
        return track.frameAt(micros).frame();
    }

    /**
     * What the screen shows.
     *
     * @param smooth makes things glide to each frame's places during the tick after it. Drawing them on their way to
     *     the next frame would show a key's effect before the key was there.
     */
    public Board boardAt(long micros, boolean smooth) {
        TraceEvent.Frame frame = track.frameAt(micros);
        Board board = drawnIn(frame);
        if (!smooth || frame.frame() == 0) {
            return board;
        }
        TraceEvent.Frame earlier = track.frameAt(frame.micros() - 1);
        long glideMicros = Math.min(Clocks.tickOf(scenario).longestMicros(), frame.micros() - earlier.micros());
        long elapsed = micros - frame.micros();
        return elapsed >= glideMicros
                ? board
                : board.glidingFrom(repaired(drawnIn(earlier), frame), elapsed / (double) glideMicros);
    }

    /** A client's own player, as the newest snapshot has it. */
    public Optional<Piece> snapshotPlayerAt(long micros) {
        return track.of(TraceEvent.Snapshot.class)
                .latestAt(micros)
                .flatMap(snapshot -> boardOf(snapshot.world()).player(address()));
    }

    /** The addresses that the machine is frozen for; empty while it runs. */
    public List<Integer> awaitedAt(long micros) {
        return track.waitAt(micros)
                .filter(TraceEvent.Wait::stall)
                .map(TraceEvent.Wait::waitingFor)
                .orElse(List.of());
    }

    /** The jumps of a repair so recent that it should still be marked. */
    public List<Jump> jumpsAt(long micros) {
        List<Jump> jumps = new ArrayList<>();
        // A snap is followed by tiny corrections, which must not hide it.
        track.of(TraceEvent.Corrected.class).between(micros - EventSeries.AFTERGLOW_MICROS, micros).stream()
                .map(TraceEvent.Corrected::correction)
                .reduce((earlier, later) -> later.size() >= earlier.size() ? later : earlier)
                .filter(correction -> correction.size() > 0)
                .flatMap(correction -> jumpOf(correction, micros))
                .ifPresent(jumps::add);
        repairs().worldJumpAt(micros).ifPresent(jumps::add);
        track.recent(TraceEvent.Rollback.class, micros).ifPresent(rollback -> {
            for (Board.Difference moved : boardOf(rollback.before()).jumpsTo(boardOf(rollback.after()))) {
                jumps.add(new Jump(moved.here(), moved.there().at()));
            }
        });
        return jumps;
    }

    public ScreenRepairs repairs() {
        return new ScreenRepairs(track, field);
    }

    /** The newest frame that a peer has run for good, or 0. */
    public int confirmedAt(long micros) {
        return track.confirmedAt(micros);
    }

    boolean mayResync() {
        return RecoverySettings.resyncs(scenario);
    }

    TraceEvent.Confirmed confirmed(int frame) {
        return track.confirmed(frame);
    }

    public Board boardOfFrame(int frame) {
        return boardOf(worlds.get(frame));
    }

    /** Each time that a peer read more of another player's inputs. */
    EventSeries<TraceEvent.InputsReceived> receiptsFrom(int player) {
        return receipts.computeIfAbsent(player, unused -> new EventSeries<>());
    }

    /** When the machine first showed this frame, or a later one. */
    Optional<TraceEvent.Frame> firstShowing(int frame) {
        return track.of(TraceEvent.Frame.class).firstReaching(TraceEvent.Frame::frame, frame);
    }

    private Board boardOf(World world) {
        return field.boardOf(world);
    }

    private Optional<Jump> jumpOf(Correction correction, long micros) {
        return boardOf(track.frameAt(micros).world())
                .player(address())
                .map(own -> new Jump(
                        own.movedTo(Playfield.spotOf(correction.before())), Playfield.spotOf(correction.after())));
    }

    private void keepWorldsOf(TraceEvent event) {
        if (event instanceof TraceEvent.Frame frame) {
            // A spectator who is catching up runs several frames, and shows only the last.
            while (worlds.size() <= frame.frame()) {
                worlds.add(frame.world());
            }
            replayed.clear();
        } else if (event instanceof TraceEvent.Rollback rollback) {
            for (int step = 0; step < replayed.size(); step++) {
                worlds.set(rollback.firstFrame() + step, replayed.get(step));
            }
        }
    }

    /** A client that smooths its corrections draws its player away from where its game has it. */
    private Board drawnIn(TraceEvent.Frame frame) {
        Board board = boardOf(frame.world());
        return track.of(TraceEvent.Drew.class)
                .latestAt(frame.micros())
                .map(drew -> board.withPlayerAt(
                        address(), Playfield.spotOf(drew.drawing().own())))
                .orElse(board);
    }

    /** A repair is a jump, and must look like one. So the glide into a frame starts from where its repair ended. */
    private Board repaired(Board earlier, TraceEvent.Frame frame) {
        Optional<Board> rolledBack =
                track.of(TraceEvent.Rollback.class).at(frame.micros()).map(rollback -> boardOf(rollback.after()));
        Optional<Board> corrected = track.of(TraceEvent.Corrected.class)
                .at(frame.micros())
                .filter(unused -> scenario.get(Settings.SMOOTHING_PERCENT) == 0)
                .map(event -> earlier.withPlayerAt(
                        address(), Playfield.spotOf(event.correction().after())));
        return rolledBack.orElseGet(() -> repairs().withWorldRepairedAt(frame.micros(), corrected.orElse(earlier)));
    }
}
