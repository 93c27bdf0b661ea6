package synclab.stage.internal.scene;

import java.util.List;
import java.util.Optional;
import synclab.core.Hash;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.recording.Parting;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.words.StageWords;

/** Draws one machine of a row: its name and scores, its board, and a line under that. */
final class ScreenDrawing {
    private static final int MOST_SCORES = 3;
    private static final int MOST_SCORES_WITHOUT_COIN = 4;
    private static final double NAME_ROOM = 118;
    private static final double SCORE_ROOM = 50;
    private static final double ROOM_FOR_LONG_FOOTER = 175;

    private final RowMoment moment;
    private final StageRecording recording;
    private final MachineRecord machine;
    private final StageWords words;
    private final long micros;
    private final String side;
    private final Board board;

    ScreenDrawing(RowMoment moment, MachineRecord machine) {
        this.moment = moment;
        this.recording = moment.recording();
        this.machine = machine;
        this.words = moment.words();
        this.micros = moment.micros();
        this.side = machine == recording.left() ? "left" : "right";
        this.board = shownOn(machine);
    }

    List<Panel> panelsAround(Area area) {
        return List.of(title(RowLayout.titleOf(area)), board(area), footer(RowLayout.footerOf(area)));
    }

    private Panel title(Area area) {
        Pen pen = new Pen(side + "-title", area);
        double right = pen.width();
        // Over a small board, only its colour says whose a score is.
        boolean roomy = pen.width() >= NAME_ROOM + SCORE_ROOM * board.scores().size();
        if (board.scores().size() <= (board.field().isGrid() ? MOST_SCORES : MOST_SCORES_WITHOUT_COIN)) {
            for (int index = board.scores().size() - 1; index >= 0; index--) {
                Board.Score score = board.scores().get(index);
                String text =
                        roomy ? words.get("score", score.player(), score.points()) : String.valueOf(score.points());
                Lettering lettering = Lettering.bold(12, Ink.of(score.player()));
                double width = Math.ceil(lettering.widthOf(text));
                pen.write(text, new Area(right - width, 0, width, pen.height()), Align.RIGHT, lettering);
                right -= width + 8;
            }
            if (!board.scores().isEmpty() && board.field().isGrid()) {
                pen.disc(new Spot(right - 4, pen.height() / 2), 5, Brush.fill(Ink.COIN));
                right -= 12;
            }
        }
        pen.write(
                new StageLabels(recording, words).machine(machine.address()),
                new Area(0, 0, right, pen.height()),
                Align.LEFT,
                Lettering.bold(13, Ink.INK));
        return pen.panel();
    }

    private Panel board(Area area) {
        BoardDrawing drawing = new BoardDrawing(side + "-board", area, board);
        boolean ended = recording.hasEndedBy(micros);
        if (recording.kind() != RowKind.NAIVE) {
            drawing.otherWorld(recording.parting().differencesAt(micros, machine).stream()
                    .map(Board.Difference::there)
                    .toList());
        }
        if (showsTruth()) {
            drawing.ghostsOf(shownOn(recording.right()));
        } else if (isPredicting()) {
            machine.snapshotPlayerAt(micros).ifPresent(own -> drawing.ghost(own, Ink.INK));
        }
        if (!ended) {
            for (MachineRecord.Jump jump : machine.jumpsAt(micros)) {
                drawing.jump(jump, words.get("jump", jump.from().gapTo(jump.to())));
            }
            drawing.takenBack(machine.repairs().takenBackAt(micros), words.get("taken_back"));
        }
        boolean frozen = !machine.awaitedAt(micros).isEmpty();
        if (frozen) {
            drawing.note(words.get("frozen"), Ink.STALL_INK);
        }
        if (recording.hasResultAt(micros) && board.scores().size() > 1) {
            drawing.verdict(
                    board.leader()
                            .map(best -> words.get("verdict.wins", best.player()))
                            .orElse(words.get("verdict.draw")),
                    board.leader().map(best -> Ink.of(best.player())).orElse(Ink.MUTED));
        }
        boolean parted = hashes().filter(hashes -> !hashes.match()).isPresent() || recording.winnersDifferAt(micros);
        return drawing.panel(
                parted ? Optional.of(Ink.BAD) : Optional.of(Ink.STALL).filter(unused -> frozen));
    }

    private Panel footer(Area area) {
        Pen pen = new Pen(side + "-footer", area);
        Area line = new Area(0, 0, pen.width(), pen.height());
        Lettering quiet = Lettering.plain(11.5, Ink.MUTED);
        Optional<Parting.Hashes> guessed = guessedHashes();
        guessed.or(this::hashes).ifPresent(hashes -> {
            // Four digits of the sixteen are enough to tell two hashes apart by eye.
            String digits = Hash.hex(machine == recording.left() ? hashes.left() : hashes.right())
                    .substring(0, 4);
            String verdict = words.get(hashes.match() ? "hash.same" : "hash.differs", digits);
            Ink differing = guessed.isPresent() ? Ink.STALL_INK : Ink.BAD;
            Lettering strong = Lettering.bold(12, hashes.match() ? Ink.GOOD : differing);
            double room = line.width() - strong.widthOf(verdict) - 4;
            String label = words.get(guessed.isPresent() ? "hash.guessed" : "hash", hashes.frame());
            pen.write(
                    quiet.widthOf(label) <= room ? label : words.get("hash.short"),
                    new Area(0, 0, room, line.height()),
                    Align.LEFT,
                    quiet);
            pen.write(verdict, line, Align.RIGHT, strong);
        });
        if (showsTruth() || isPredicting()) {
            String truth = line.width() < ROOM_FOR_LONG_FOOTER ? "ghost.now.short" : "ghost.now";
            pen.box(
                    new Area(1, 5, 12, 12),
                    showsTruth() ? 6 : 2,
                    Brush.line(Ink.INK, 1.5).dashed());
            pen.write(
                    words.get(showsTruth() ? truth : "ghost"),
                    new Area(19, 0, line.width() - 19, line.height()),
                    Align.LEFT,
                    quiet);
        } else if (recording.kind() == RowKind.STATESYNC) {
            pen.write(
                    words.get(machine == recording.left() ? "footer.client" : "footer.server"),
                    line,
                    Align.LEFT,
                    quiet);
        }
        return pen.panel();
    }

    private Optional<Parting.Hashes> hashes() {
        return moment.parts().contains(StagePart.HASHES) ? recording.parting().hashesAt(micros) : Optional.empty();
    }

    private Optional<Parting.Hashes> guessedHashes() {
        boolean wanted = recording.kind() == RowKind.ROLLBACK
                && moment.parts().contains(StagePart.GUESSED_HASHES)
                && recording.parting().firstDifferentAt(micros).isEmpty();
        return wanted ? recording.parting().guessedHashesAt(micros) : Optional.empty();
    }

    private Board shownOn(MachineRecord screen) {
        return screen.boardAt(recording.hasEndedBy(micros) ? Long.MAX_VALUE : micros, moment.smooth());
    }

    /**
     * Whether a client's board marks where the server has each thing at this moment. No client knows that, but nothing
     * else shows that a puck is drawn in the past: the newest snapshot is in the past too.
     */
    private boolean showsTruth() {
        return recording.kind() == RowKind.STATESYNC
                && machine == recording.left()
                && !board.field().isGrid();
    }

    private boolean isPredicting() {
        return recording.kind() == RowKind.STATESYNC
                && machine == recording.left()
                && recording.scenario().get(Settings.PREDICTION);
    }
}
