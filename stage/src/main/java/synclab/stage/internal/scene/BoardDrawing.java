package synclab.stage.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Thing;

/** Draws a board and the marks on it. Marks are drawn in the order in which they are added, over the things. */
public final class BoardDrawing {
    /** With more players than this on small cells, they are plain squares with no number. */
    private static final int MOST_NUMBERED = 8;

    private static final double LEAST_TOKEN = 16;

    private final Pen pen;
    private final double side;

    /** The size of a cell in pixels, and the place in the world that is at the panel's corner. */
    private final double cell;

    private final Spot corner;

    /** Where the players have been drawn. */
    private final List<Spot> players = new ArrayList<>();

    /** Draws the whole board in a square area. */
    public BoardDrawing(String name, Area area, Board board) {
        this(name, area, board, new Spot(-0.5, -0.5), board.size());
    }

    /** Draws only this many cells each way, from a corner on. */
    BoardDrawing(String name, Area area, Board board, Spot corner, double cells) {
        this.pen = new Pen(name, area);
        this.side = area.width();
        this.cell = side / cells;
        this.corner = corner;
        drawFloor(board.size());
        boolean numbered = cell >= LEAST_TOKEN
                || board.things().stream()
                                .filter(thing -> thing.kind() == Thing.Kind.PLAYER)
                                .count()
                        <= MOST_NUMBERED;
        board.things().forEach(thing -> draw(thing, numbered));
    }

    /** A dashed square: the player as some other machine has it. */
    public void ghost(Spot at, Ink ink) {
        pen.box(
                Area.around(pixelOf(at), token() + 4, token() + 4),
                token() / 5,
                Brush.line(ink, 2).dashed());
    }

    /** Where another machine has the things that it disagrees on. */
    void otherWorld(List<Board.Difference> differences) {
        for (Board.Difference difference : differences) {
            Thing there = difference.there();
            if (there.kind() == Thing.Kind.PLAYER) {
                ghost(there.at(), Ink.of(there.number()));
                if (isClearOfPlayers(pixelOf(there.at()))) {
                    number(there, Ink.of(there.number()));
                }
            } else if (there.kind() == Thing.Kind.PICKUP) {
                pen.disc(
                        pixelOf(there.at()),
                        pickupRadius() + 1,
                        Brush.line(Ink.COIN, 2).dashed());
            }
        }
    }

    /** An arrow from where a player was to where a repair has put it, under a label. */
    public void jump(MachineRecord.Jump jump, String label) {
        Spot to = pixelOf(jump.to());
        pen.box(Area.around(pixelOf(jump.from()), token(), token()), token() / 5, Brush.line(Ink.BAD, 1.5));
        double above = Math.min(to.y(), pixelOf(jump.from()).y()) - token() / 2 - 14;
        double below = Math.max(to.y(), pixelOf(jump.from()).y()) + token() / 2 + 14;
        if (pixelOf(jump.from()).gapTo(to) > token() / 2) {
            // The arrow stops at the player's edge, to leave its number in sight.
            Spot from = pixelOf(jump.from());
            pen.arrow(from, to.toward(from, token() / 2 / from.gapTo(to)), Brush.line(Ink.BAD, 2.5));
        }
        pen.tag(label, new Spot(to.x(), clearestOf(List.of(above, below))), 12, Ink.BAD);
    }

    /** A note along the bottom edge. */
    public void note(String text, Ink ink) {
        pen.tag(text, new Spot(side / 2, side), Math.max(12, Math.min(Math.floor(side / 24), 18)), ink);
    }

    /** Large words across the board, at the height that is furthest from the players. */
    public void verdict(String text, Ink ink) {
        double height = clearestOf(List.of(0.15 * side, 0.5 * side, 0.85 * side));
        pen.tag(text, new Spot(side / 2, height), Math.floor(side / 13), ink);
    }

    /** Finishes the drawing, with a thick border in a colour that signals something, or else a plain one. */
    public Panel panel(Optional<Ink> signal) {
        double width = signal.isPresent() ? 4 : 1;
        Brush border = Brush.fill(signal.orElse(Ink.BORDER));
        pen.box(new Area(0, 0, side, width), 0, border);
        pen.box(new Area(0, side - width, side, width), 0, border);
        pen.box(new Area(0, 0, width, side), 0, border);
        pen.box(new Area(side - width, 0, width, side), 0, border);
        return pen.panel();
    }

    private boolean isClearOfPlayers(Spot place) {
        return players.stream().allMatch(player -> player.gapTo(place) >= 0.7 * token());
    }

    /** The first of these heights that is on the board and clear of the players, or else the clearest. */
    private double clearestOf(List<Double> heights) {
        double best = heights.get(0);
        for (double height : heights) {
            if (clearanceAt(height) > clearanceAt(best)) {
                best = height;
            }
        }
        return best;
    }

    private double clearanceAt(double height) {
        double nearest = players.stream()
                .mapToDouble(at -> Math.abs(at.y() - height))
                .min()
                .orElse(side);
        return height < 10 || height > side - 10 ? 0 : Math.min(nearest, token() / 2 + 12);
    }

    private void drawFloor(int size) {
        pen.box(new Area(0, 0, side, side), 0, Brush.fill(Ink.BOARD));
        for (int line = 0; line < size; line += (int) Math.ceil(8 / cell)) {
            Spot at = pixelOf(new Spot(line - 0.5, line - 0.5));
            pen.box(new Area(Math.floor(at.x()), 0, 1, side), 0, Brush.fill(Ink.GRID_LINE));
            pen.box(new Area(0, Math.floor(at.y()), side, 1), 0, Brush.fill(Ink.GRID_LINE));
        }
    }

    private void draw(Thing thing, boolean numbered) {
        Spot at = pixelOf(thing.at());
        switch (thing.kind()) {
            case EXTRA -> {
                // There may be thousands, and on whole pixels they need no slow antialiasing.
                double size = Math.max(2, Math.floor(cell / 4));
                pen.box(
                        new Area(Math.floor(at.x() - size / 2), Math.floor(at.y() - size / 2), size, size),
                        0,
                        Brush.fill(Ink.UNIT));
            }
            case PICKUP -> pen.disc(at, pickupRadius(), Brush.fill(Ink.COIN));
            case PLAYER -> {
                players.add(at);
                double size = numbered ? token() : Math.max(4, cell);
                pen.box(Area.around(at, size, size), size / 5, Brush.fill(Ink.of(thing.number())));
                if (numbered) {
                    number(thing, Ink.PAPER);
                }
            }
        }
    }

    private void number(Thing player, Ink ink) {
        pen.write(
                String.valueOf(player.number()),
                Area.around(pixelOf(player.at()), token(), token()),
                Align.CENTRE,
                Lettering.bold(Math.floor(token() * 0.6), ink));
    }

    /** A player is a square, since that is its shape in a collision. */
    private double token() {
        return Math.max(LEAST_TOKEN, cell - 2);
    }

    private double pickupRadius() {
        return Math.max(2, cell * 0.25);
    }

    private Spot pixelOf(Spot place) {
        return new Spot((place.x() - corner.x()) * cell, (place.y() - corner.y()) * cell);
    }
}
