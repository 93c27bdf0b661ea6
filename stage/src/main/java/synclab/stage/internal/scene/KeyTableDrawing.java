package synclab.stage.internal.scene;

import java.util.List;
import java.util.function.BiFunction;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.ClientMoment;
import synclab.stage.internal.recording.KeyTable;
import synclab.stage.internal.recording.KeyTable.Cell;
import synclab.stage.internal.recording.KeyTable.Status;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.things.KeyCap;
import synclab.stage.internal.words.StageWords;

/** Draws a machine's table of frames by players. */
final class KeyTableDrawing {
    private static final double NAME_WIDTH = 30;

    /** A table that is narrower than this has shorter words. */
    private static final double ROOM_FOR_LONG_WORDS = 290;

    private static final double ROOM_FOR_WHOLE_LEGEND = 165;

    private final RowMoment moment;
    private final Pen pen;
    private final double size;
    private final double line;
    private final double cell;
    private final int columns;

    private KeyTableDrawing(RowMoment moment, RowLayout layout, String name, Area area, int rows) {
        this.moment = moment;
        this.pen = new Pen(name, area);
        this.size = layout.textSize();
        this.line = size + 7;
        this.cell = Math.floor(Math.max(14, Math.min(size > 12 ? 42 : 31, (area.height() - 3 * line - 2) / rows)));
        this.columns = (int) Math.max(3, (area.width() - NAME_WIDTH) / Math.max(27, cell));
    }

    static Panel ofPeer(RowMoment moment, RowLayout layout, MachineRecord peer) {
        StageRecording recording = moment.recording();
        boolean left = peer == recording.left();
        KeyTable table = new KeyTable(recording, peer, moment.micros());
        List<Integer> players = table.players();
        KeyTableDrawing drawing = new KeyTableDrawing(
                moment, layout, left ? "left-table" : "right-table", layout.halfOfInstruments(left), players.size());
        // Lockstep's story is in the frames to come, and rollback's in those just run.
        int room = recording.kind() == RowKind.LOCKSTEP ? drawing.columns - 2 : drawing.columns / 4;
        int ahead = Math.max(1, Math.min(recording.numberOffset() + 1, room));
        String key = recording.kind() == RowKind.NAIVE ? drawing.fitting("table.used") : "table.held";
        drawing.draw(moment.words().get(key, peer.address()), table.frame(), ahead, players, table::cell);
        drawing.drawStatus(peer, players.size());
        return drawing.pen.panel();
    }

    /** With no network, input k simply runs in frame k. */
    static Panel ofOneMachine(RowMoment moment, RowLayout layout) {
        ClientMoment keys = new ClientMoment(moment.recording(), moment.micros());
        KeyTableDrawing drawing = new KeyTableDrawing(moment, layout, "left-table", layout.instruments(), 1);
        int frame = keys.givenKeys();
        // The strip stops soon after the last key, or what the student did would be gone before they looked.
        int ahead = keys.lastMove() == 0 ? 1 : Math.min(1, keys.lastMove() + 3 - frame);
        drawing.draw(
                moment.words().get("table.alone"),
                frame,
                ahead,
                List.of(1),
                (player, column) -> new Cell(column <= frame ? Status.USED : Status.EMPTY, keys.key(column)));
        return drawing.pen.panel();
    }

    private void draw(
            String title, int frame, int ahead, List<Integer> players, BiFunction<Integer, Integer, Cell> cells) {
        pen.write(title, new Area(0, 0, pen.width(), line), Align.LEFT, Lettering.bold(size - 0.5, Ink.MUTED));
        int first = Math.max(1, frame + ahead - columns + 1);
        for (int row = 0; row < players.size(); row++) {
            int player = players.get(row);
            pen.write(
                    moment.words().get("player", player),
                    new Area(0, 2 * line + row * cell, NAME_WIDTH, cell),
                    Align.LEFT,
                    Lettering.bold(size, Ink.of(player)));
        }
        for (int column = first; column < first + columns; column++) {
            double x = NAME_WIDTH + (column - first) * columnWidth();
            if (column == frame) {
                pen.box(
                        new Area(x, line, columnWidth(), line + players.size() * cell + 1),
                        4,
                        Brush.fill(Ink.INK).faded(0.13));
            }
            pen.write(
                    String.valueOf(column),
                    new Area(x, line, columnWidth(), line),
                    Align.CENTRE,
                    column == frame ? Lettering.bold(size - 1, Ink.INK) : Lettering.plain(size - 1.5, Ink.MUTED));
            for (int row = 0; row < players.size(); row++) {
                Area area = new Area(x, 2 * line + row * cell, columnWidth(), cell).inset(2);
                drawCell(cells.apply(players.get(row), column), area, players.get(row), column);
            }
        }
    }

    private void drawCell(Cell content, Area area, int player, int column) {
        Ink own = Ink.of(player);
        switch (content.status()) {
            case EMPTY -> pen.box(area.inset(0.5), 4, Brush.line(Ink.BORDER, 1));
            case MISSING -> {
                pen.box(area.inset(-1), 4, Brush.fill(Ink.STALL_INK));
                pen.write("?", area, Align.CENTRE, Lettering.bold(Math.floor(cell * 0.62), Ink.PAPER));
            }
            case READY -> KeyCaps.solid(pen, content.key(), area, own);
            case USED -> tinted(content.key(), area, own);
            case GUESSED -> {
                pen.box(area.inset(0.5), 4, Brush.line(own, 1.5).dashed());
                KeyCaps.sign(pen, content.key(), area.centre(), KeyCaps.signSizeIn(area), own);
            }
            case GUESSED_RIGHT -> tinted(content.key(), area, Ink.GOOD);
            case GUESSED_WRONG, DISPUTED -> KeyCaps.solid(pen, content.key(), area, Ink.BAD);
        }
        if (content.status() != Status.EMPTY && moment.parts().contains(StagePart.FOLLOW)) {
            pen.link(area, player, column - moment.recording().numberOffsetOf(player));
        }
    }

    private void tinted(KeyCap key, Area area, Ink ink) {
        pen.box(area, 4, Brush.fill(ink).faded(0.18));
        KeyCaps.sign(pen, key, area.centre(), KeyCaps.signSizeIn(area), ink);
    }

    /** Says what holds the machine up, or else what the cells' colours mean. */
    private void drawStatus(MachineRecord peer, int rows) {
        StageWords words = moment.words();
        Area area = new Area(0, 2 * line + rows * cell + 2, pen.width(), line);
        List<Integer> awaited = peer.awaitedAt(moment.micros());
        if (!awaited.isEmpty()) {
            pen.write(
                    words.get("table.waiting", awaited.get(0)), area, Align.LEFT, Lettering.bold(size, Ink.STALL_INK));
        } else if (moment.recording().kind() == RowKind.ROLLBACK) {
            double x = legend(0, area, Brush.line(Ink.MUTED, 1.5).dashed(), words.get("table.guess"));
            if (pen.width() >= ROOM_FOR_WHOLE_LEGEND) {
                x = legend(x, area, Brush.fill(Ink.GOOD).faded(0.35), words.get("table.right"));
            }
            legend(x, area, Brush.fill(Ink.BAD), words.get(size > 12 ? "table.wrong.long" : "table.wrong"));
        } else if (moment.recording().kind() == RowKind.NAIVE) {
            legend(0, area, Brush.fill(Ink.BAD), words.get(fitting("table.disputed")));
        } else {
            Brush own = Brush.fill(Ink.of(peer.address()));
            legend(legend(0, area, own.faded(0.25), words.get("table.done")), area, own, words.get("table.ready"));
        }
    }

    /** Draws one entry of a legend, and returns where the next starts. */
    private double legend(double x, Area area, Brush brush, String meaning) {
        Lettering lettering = Lettering.plain(size - 1, Ink.MUTED);
        pen.box(Area.around(new Spot(x + 6, area.centre().y()), 10, 10), 2, brush);
        pen.write(meaning, new Area(x + 15, area.y(), area.width() - x - 15, area.height()), Align.LEFT, lettering);
        return x + 23 + lettering.widthOf(meaning);
    }

    private String fitting(String key) {
        return pen.width() < ROOM_FOR_LONG_WORDS ? key + ".short" : key;
    }

    private double columnWidth() {
        return Math.floor((pen.width() - NAME_WIDTH) / columns);
    }
}
