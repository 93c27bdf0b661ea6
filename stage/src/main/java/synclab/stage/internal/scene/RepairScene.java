package synclab.stage.internal.scene;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import synclab.stage.internal.causes.Reasons;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.recording.RepairSteps;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.words.StageWords;

/** Draws one step of a repair: a close-up of the board, beside the list of steps, or over it on a phone. */
public final class RepairScene implements StagePicture.Source {
    private static final double MARGIN = 16;
    private static final double LINE = 34;
    private static final double LIST_WIDTH = 420;
    private static final double KEY_WIDTH = 62;
    private static final double EASY_BOARD = 240;
    private static final int EASY_LINES = 4;

    /** A move is a fraction of a cell, so the close-up shows as few cells as it can, down to this. */
    private static final double LEAST_CELLS = 4;

    private final RepairSteps repair;
    private final int shown;
    private final StageWords words;

    /** Shows the step with this index. */
    public RepairScene(RepairSteps repair, int shown, StageWords words) {
        this.repair = repair;
        this.shown = shown;
        this.words = words;
    }

    @Override
    public double heightAt(double width) {
        return MARGIN + EASY_BOARD + (NarrowLayout.suits(width) ? EASY_LINES * LINE : 0);
    }

    @Override
    public StagePicture draw(double pixelsWide, double pixelsHigh) {
        if (NarrowLayout.suits(pixelsWide)) {
            return drawNarrow(pixelsWide, pixelsHigh);
        }
        double zoom = RowLayout.of(pixelsWide, pixelsHigh, 1, 0).zoom();
        double width = Math.floor(pixelsWide / zoom);
        double height = Math.floor(pixelsHigh / zoom);
        double side = Math.floor(Math.max(40, Math.min(height - MARGIN, width / 2)));
        Area board = new Area(MARGIN, MARGIN / 2, side, side);
        Area list = new Area(board.right() + MARGIN, board.y(), Math.min(LIST_WIDTH, width - side - 3 * MARGIN), side);
        return new StagePicture(zoom, List.of(closeUp(board), list(list)));
    }

    /** What happens in the step, in a sentence or two. */
    public String explanation() {
        RepairSteps.Step step = repair.steps().get(shown);
        String key = keyOf(step) + variantOf(step) + ".says";
        String says = words.get(
                key,
                step.number(),
                repair.steps().get(1).number(),
                repair.jump(),
                repair.event().node());
        return repair.event()
                .cause()
                .filter(unused -> shown == 0)
                .map(cause -> says + " " + Reasons.explain(cause, words))
                .orElse(says);
    }

    private StagePicture drawNarrow(double width, double height) {
        double margin = NarrowLayout.MARGIN;
        double side = Math.floor(Math.max(40, Math.min(EASY_BOARD, height - MARGIN - 2 * LINE)));
        Area board = new Area(Math.floor((width - side) / 2), margin, side, side);
        Area list = new Area(margin, board.bottom() + margin, width - 2 * margin, height - side - 2 * margin);
        return new StagePicture(1, List.of(closeUp(board), list(list))).withTypeOfAtLeast(NarrowLayout.LEAST_TYPE);
    }

    private String variantOf(RepairSteps.Step step) {
        if (step.kind() == RepairSteps.Kind.AFTER) {
            boolean threwAway = repair.event().replays().isEmpty()
                    && step.number() > repair.steps().get(1).number();
            return threwAway && repair.event().kind() == StageEvent.Kind.CORRECTION ? ".snap" : "";
        }
        // Only in the grid game does an arrow key always move a player who has room.
        boolean blocked = step.kind() == RepairSteps.Kind.REPLAY
                && step.board().field().isGrid()
                && repair.event().kind() == StageEvent.Kind.CORRECTION
                && step.keys().get(0).isArrow()
                && step.board()
                        .placeOf(repair.event().node())
                        .equals(repair.steps()
                                .get(shown - 1)
                                .board()
                                .placeOf(repair.event().node()));
        return blocked ? ".blocked" : "";
    }

    private Panel closeUp(Area area) {
        List<Piece> framed = framedPieces();
        RepairSteps.Step step = repair.steps().get(shown);
        Area view = viewOf(framed, step.board().field().bounds());
        List<Integer> repaired =
                framed.stream().filter(Piece::isPlayer).map(Piece::number).toList();
        // On the grid, a piece that is mostly out of view would be an unexplained blot at the edge.
        List<Piece> inView = step.board().pieces().stream()
                .filter(piece -> piece.thing().isPresent() || view.inset(0.25).contains(piece.at()))
                // A wrong prediction often ends inside another player, who must not hide the one that is repaired.
                .sorted(Comparator.comparing(piece -> piece.isPlayer() && repaired.contains(piece.number())))
                .toList();
        BoardDrawing drawing = new BoardDrawing(
                "repair-board", Viewport.of(view, area), step.board().withPieces(inView));
        for (Piece before : framed) {
            Optional<Spot> moved = step.board().find(before).map(Piece::at).filter(now -> !now.equals(before.at()));
            if (step.kind() == RepairSteps.Kind.AFTER && moved.isPresent()) {
                drawing.jump(
                        new MachineRecord.Jump(before, moved.get()),
                        words.get("jump", before.at().gapTo(moved.get())));
            } else if (shown > 0) {
                drawing.ghost(before, Ink.BAD);
                drawing.note(words.get("repair.ghost"), Ink.MUTED);
            }
        }
        return drawing.panel(Optional.empty());
    }

    /** Only what jumps is of interest, since the rest may be on the far side of the board. */
    private List<Piece> framedPieces() {
        Board before = repair.first().board();
        List<Piece> jumpers = repair.jumps().stream()
                .map(Board.Difference::here)
                .filter(piece -> piece.thing().isPresent() || repair.movers().contains(piece.number()))
                .toList();
        return jumpers.isEmpty()
                ? repair.movers().stream()
                        .flatMap(player -> before.player(player).stream())
                        .toList()
                : jumpers;
    }

    /** The part of the field, in cells, that has these pieces in it at every step. */
    private Area viewOf(List<Piece> framed, Area field) {
        List<Spot> places = repair.steps().stream()
                .flatMap(step -> framed.stream().flatMap(piece -> step.board().find(piece).stream()))
                .map(Piece::at)
                .toList();
        DoubleSummaryStatistics across = places.stream().mapToDouble(Spot::x).summaryStatistics();
        DoubleSummaryStatistics down = places.stream().mapToDouble(Spot::y).summaryStatistics();
        double extent = Math.max(across.getMax() - across.getMin(), down.getMax() - down.getMin());
        double cells = Math.max(LEAST_CELLS, extent + 3);
        double width = Math.min(field.width(), cells);
        double height = Math.min(field.height(), cells);
        return new Area(
                edgeOf(across, width, field.x(), field.right()),
                edgeOf(down, height, field.y(), field.bottom()),
                width,
                height);
    }

    /** The low edge of a view that is centred on these places, but stays between the field's edges. */
    private static double edgeOf(DoubleSummaryStatistics places, double cells, double low, double high) {
        double centre = places.getCount() == 0 ? 0 : (places.getMin() + places.getMax()) / 2;
        return Math.max(low, Math.min(centre - cells / 2, high - cells));
    }

    private Panel list(Area area) {
        Pen pen = new Pen("repair-steps", area);
        int room = (int) Math.max(1, area.height() / LINE);
        int first = Math.max(0, Math.min(shown - room / 2, repair.steps().size() - room));
        for (int index = first; index < Math.min(repair.steps().size(), first + room); index++) {
            RepairSteps.Step step = repair.steps().get(index);
            Area line = new Area(0, (index - first) * LINE, area.width(), LINE - 3);
            if (index == shown) {
                pen.box(line, 6, Brush.fill(Ink.STALL).faded(0.25));
            }
            Lettering lettering = new Lettering(14, index == shown, index <= shown ? Ink.INK : Ink.UNIT);
            double keysFrom = line.width() - step.keys().size() * KEY_WIDTH;
            pen.write(
                    words.get(keyOf(step), step.number()),
                    new Area(10, line.y(), keysFrom - 14, line.height()),
                    Align.LEFT,
                    lettering);
            for (int place = 0; place < step.keys().size(); place++) {
                int player = repair.movers().get(place);
                Ink ink = index <= shown ? Ink.of(player) : Ink.UNIT;
                Area name = new Area(keysFrom + place * KEY_WIDTH, line.y(), KEY_WIDTH - LINE, line.height());
                pen.write(words.get("player", player), name, Align.RIGHT, Lettering.bold(12, ink));
                Area cap = new Area(name.right(), line.y(), line.height(), line.height()).inset(3);
                KeyCaps.solid(pen, step.keys().get(place), cap, ink);
            }
        }
        return pen.panel();
    }

    private String keyOf(RepairSteps.Step step) {
        return "repair." + StageWords.keyOf(repair.event().kind()) + "." + StageWords.keyOf(step.kind());
    }
}
