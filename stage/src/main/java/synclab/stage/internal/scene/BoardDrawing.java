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
import synclab.stage.internal.picture.Shape;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;

/** Draws a board and the marks on it. Marks are drawn in the order in which they are added, over the pieces. */
public final class BoardDrawing {
    /** With more players than this on small cells, they are plain squares with no number. */
    public static final int MOST_NUMBERED = 8;

    private static final double LEAST_TOKEN = 16;

    /** More ghosts than this would hide the game. */
    private static final int MOST_GHOSTS = 24;

    private final Pen pen;
    private final Board board;
    private final Viewport view;
    private final ThingDrawing things;
    private final double width;
    private final double height;
    private final double cell;

    /** Where the players have been drawn. */
    private final List<Spot> players = new ArrayList<>();

    /** Draws the whole board, as large as fits in the middle of the room. The panel covers only the field. */
    public BoardDrawing(String name, Area room, Board board) {
        this(name, Viewport.of(board.field(), room), board);
    }

    public BoardDrawing(String name, Viewport view, Board board) {
        this.pen = new Pen(name, view.area());
        this.board = board;
        this.view = view;
        this.things = new ThingDrawing(pen, view);
        this.width = view.area().width();
        this.height = view.area().height();
        this.cell = view.cell();
        drawFloor(board.field());
        boolean numbered = cell >= LEAST_TOKEN
                || board.pieces().stream().filter(Piece::isPlayer).count() <= MOST_NUMBERED;
        for (Piece piece : board.pieces()) {
            if (piece.isPlayer()) {
                players.add(pixelOf(piece.at()));
            }
            piece.thing().ifPresentOrElse(thing -> things.draw(piece, thing), () -> drawOnGrid(piece, numbered));
        }
    }

    /** A dashed outline: a piece as some other machine has it. */
    public void ghost(Piece piece, Ink ink) {
        outline(piece, 2, Brush.line(ink, piece.thing().isPresent() ? 1.5 : 2).dashed());
    }

    /** A ghost, on a thread, for each piece that a truer board has somewhere else. */
    public void ghostsOf(Board truth) {
        List<Board.Difference> apart = board.differencesFrom(truth).stream()
                .filter(difference -> difference.here().role() != Piece.Role.EFFECT && difference.cells() * cell >= 1)
                .toList();
        // The players come last, and so are kept when there are too many.
        for (Board.Difference difference : apart.subList(Math.max(0, apart.size() - MOST_GHOSTS), apart.size())) {
            Ink ink = ThingDrawing.inkOf(difference.there());
            if (difference.here().glidesTo(difference.there())) {
                thread(difference, Brush.line(ink, 1).faded(0.5));
            }
            ghost(difference.there(), ink);
        }
    }

    /** Where another machine has the pieces that it disagrees on. */
    public void otherWorld(List<Piece> elsewhere) {
        for (Piece there : elsewhere) {
            if (there.isPlayer()) {
                ghost(there, Ink.of(there.number()));
                if (isClearOfPlayers(pixelOf(there.at()))) {
                    number(there, Ink.of(there.number()));
                }
            } else if (there.role() == Piece.Role.PICKUP) {
                pen.disc(
                        pixelOf(there.at()),
                        pickupRadius() + 1,
                        Brush.line(Ink.COIN, 2).dashed());
            } else if (there.thing().isPresent()) {
                ghost(there, ThingDrawing.inkOf(there));
            }
        }
    }

    /** An arrow from where a piece was to where a repair has put it, under a label. */
    public void jump(MachineRecord.Jump jump, String label) {
        Spot from = pixelOf(jump.from());
        Spot to = pixelOf(jump.to());
        double reach = boxOf(jump.piece()).height() / 2;
        outline(jump.piece(), 0, Brush.line(Ink.BAD, 1.5));
        double above = Math.min(to.y(), from.y()) - reach - 14;
        double below = Math.max(to.y(), from.y()) + reach + 14;
        if (from.gapTo(to) > reach) {
            // The arrow stops at the player's edge, to leave its number in sight.
            pen.arrow(from, to.toward(from, reach / from.gapTo(to)), Brush.line(Ink.BAD, 2.5));
        }
        pen.tag(label, new Spot(to.x(), clearestOf(List.of(above, below))), 12, Ink.BAD);
    }

    /** Crosses out the things that were shown and then taken back. The first has the label. */
    public void takenBack(List<Piece> pieces, String label) {
        for (Piece piece : pieces) {
            outline(piece, 0, Brush.line(Ink.BAD, 1.5).dashed());
            pen.cross(pixelOf(piece.at()), Math.max(5, Math.min(boxOf(piece).width() / 3, 12)), Brush.line(Ink.BAD, 3));
        }
        pieces.stream()
                .findFirst()
                .map(this::boxOf)
                .ifPresent(box -> pen.tag(
                        label,
                        new Spot(box.centre().x(), clearestOf(List.of(box.bottom() + 16, box.y() - 16))),
                        12,
                        Ink.BAD));
    }

    /** A line from a piece's edge to beyond the board's, in the degrees of a game's aim. */
    public void ray(Piece from, int degrees, Brush brush) {
        Spot start = pixelOf(from.at());
        pen.line(
                ThingDrawing.ray(start, degrees, boxOf(from).width() / 2),
                ThingDrawing.ray(start, degrees, width + height),
                brush);
    }

    /** A note along an edge. In any game but the grid game the bottom may be a floor, so it is used only to spare a player. */
    public void note(String text, Ink ink) {
        double size = Math.max(12, Math.min(Math.floor(width / 24), 18));
        Area onTop =
                Area.around(new Spot(width / 2, size), Lettering.bold(size, ink).widthOf(text) + size, 1.7 * size);
        boolean hidesAPlayer = board.pieces().stream()
                .filter(Piece::isPlayer)
                .map(this::boxOf)
                .anyMatch(box -> box.y() < onTop.bottom() && box.x() < onTop.right() && box.right() > onTop.x());
        pen.tag(text, new Spot(width / 2, board.field().isGrid() || hidesAPlayer ? height : 0), size, ink);
    }

    /** Large words across the board, at the height that is furthest from the players. */
    public void verdict(String text, Ink ink) {
        double y = clearestOf(List.of(0.15 * height, 0.5 * height, 0.85 * height));
        double size = Math.max(NarrowLayout.LEAST_TYPE, Math.floor(Math.sqrt(width * height) / 13));
        pen.tag(text, new Spot(width / 2, y), size, ink);
    }

    /** Finishes the drawing, with a thick border in a colour that signals something, or else a plain one. */
    public Panel panel(Optional<Ink> signal) {
        double edge = signal.isPresent() ? 4 : 1;
        Brush border = Brush.fill(signal.orElse(Ink.BORDER));
        pen.box(new Area(0, 0, width, edge), 0, border);
        pen.box(new Area(0, height - edge, width, edge), 0, border);
        pen.box(new Area(0, 0, edge, height), 0, border);
        pen.box(new Area(width - edge, 0, edge, height), 0, border);
        return pen.panel();
    }

    /** What has been drawn so far, for a painter that brings its own border and clips to it. */
    public List<Shape> shapes() {
        return pen.panel().shapes();
    }

    /** The pixels that a piece covers. */
    public Area boxOf(Piece piece) {
        Spot at = pixelOf(piece.at());
        return piece.thing().map(thing -> things.boxOf(thing, at)).orElseGet(() -> Area.around(at, token(), token()));
    }

    /** A piece's edge, a margin further out. */
    public void outline(Piece piece, double margin, Brush brush) {
        Spot at = pixelOf(piece.at());
        piece.thing()
                .ifPresentOrElse(
                        thing -> things.shape(thing, at, margin, brush),
                        () -> pen.box(Area.around(at, token() + 2 * margin, token() + 2 * margin), token() / 5, brush));
    }

    /** Joins a piece to its ghost, from edge to edge. */
    private void thread(Board.Difference difference, Brush brush) {
        Spot from = pixelOf(difference.here().at());
        Spot to = pixelOf(difference.there().at());
        Area box = boxOf(difference.here());
        double share = (Math.min(box.width(), box.height()) / 2 + 2) / Math.hypot(to.x() - from.x(), to.y() - from.y());
        if (share < 0.5) {
            pen.line(from.toward(to, share), to.toward(from, share), brush);
        }
    }

    private boolean isClearOfPlayers(Spot place) {
        return players.stream().allMatch(player -> player.gapTo(place) >= 0.7 * token());
    }

    /** The first of these heights that is on the board and clear of the players, or else the clearest. */
    private double clearestOf(List<Double> heights) {
        double best = heights.get(0);
        for (double y : heights) {
            if (clearanceAt(y) > clearanceAt(best)) {
                best = y;
            }
        }
        return best;
    }

    private double clearanceAt(double y) {
        double nearest =
                players.stream().mapToDouble(at -> Math.abs(at.y() - y)).min().orElse(height);
        return y < 10 || y > height - 10 ? 0 : Math.min(nearest, token() / 2 + 12);
    }

    /** Lines between the cells give a bare field its scale, and would only clutter one that has scenery. */
    private void drawFloor(Playfield field) {
        pen.box(new Area(0, 0, width, height), 0, Brush.fill(Ink.BOARD));
        Area bounds = field.bounds();
        double lines = field.scenery().isEmpty() ? Math.max(bounds.width(), bounds.height()) : 0;
        double margin = field.isGrid() ? 0 : -bounds.x();
        for (double line = margin; line < lines; line += Math.ceil(8 / cell)) {
            Spot at = pixelOf(new Spot(bounds.x() + line, bounds.y() + line));
            pen.box(new Area(Math.floor(at.x()), 0, 1, height), 0, Brush.fill(Ink.GRID_LINE));
            pen.box(new Area(0, Math.floor(at.y()), width, 1), 0, Brush.fill(Ink.GRID_LINE));
        }
        field.scenery().forEach(things::scenery);
    }

    private void drawOnGrid(Piece piece, boolean numbered) {
        Spot at = pixelOf(piece.at());
        switch (piece.role()) {
            case EXTRA -> {
                // There may be thousands, and on whole pixels they need no slow antialiasing.
                double size = Math.max(2, Math.floor(cell / 4));
                pen.box(
                        new Area(Math.floor(at.x() - size / 2), Math.floor(at.y() - size / 2), size, size),
                        0,
                        Brush.fill(Ink.UNIT));
            }
            case PICKUP -> pen.disc(at, pickupRadius(), Brush.fill(Ink.COIN));
            default -> {
                double size = numbered ? token() : Math.max(4, cell);
                pen.box(Area.around(at, size, size), size / 5, Brush.fill(Ink.of(piece.number())));
                if (numbered) {
                    number(piece, Ink.PAPER);
                }
            }
        }
    }

    private void number(Piece player, Ink ink) {
        Area box = boxOf(player);
        double size = Math.max(9, Math.floor(Math.min(box.width(), box.height()) * 0.6));
        pen.write(String.valueOf(player.number()), box, Align.CENTRE, Lettering.bold(size, ink));
    }

    /** A player is a square, since that is its shape in a collision. */
    private double token() {
        return Math.max(LEAST_TOKEN, cell - 2);
    }

    private double pickupRadius() {
        return Math.max(2, cell * 0.25);
    }

    private Spot pixelOf(Spot place) {
        return view.pixelOf(place);
    }
}
