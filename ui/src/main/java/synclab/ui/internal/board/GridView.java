package synclab.ui.internal.board;

import java.util.List;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import synclab.core.Node;
import synclab.core.Position;
import synclab.core.World;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.scene.BoardDrawing;
import synclab.stage.internal.scene.Viewport;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.painter.ShapePainter;

/** Draws a world exactly as its node draws it. It adds no smoothing, so every jump on screen is real. */
public final class GridView extends PictureCanvas<GridPicture> {
    private static final double MARGIN = 2;

    @Override
    public void paint(GraphicsContext pen, GridPicture picture, double width, double height) {
        Area room = roomIn(width, height);
        if (Math.min(room.width(), room.height()) < 1) {
            return;
        }
        GridGeometry board = new GridGeometry(pen, Viewport.of(picture.field(), room));
        pen.setTextAlign(TextAlignment.CENTER);
        if (picture.field().isGrid()) {
            paintGrid(board, picture);
        } else {
            paintAnyGame(board, picture);
        }
        picture.marks().stream().filter(mark -> !mark.isUnderPlayers()).forEach(mark -> mark.paint(board));
    }

    /** The angle from a player, where it is drawn here, to a point of this view. It is empty if the player is not. */
    public OptionalInt angleFrom(int player, Point2D point) {
        GridPicture shown = picture().filter(each -> each.world().has(player)).orElse(null);
        if (shown == null) {
            return OptionalInt.empty();
        }
        Spot target = Viewport.of(shown.field(), roomIn(getWidth(), getHeight()))
                .placeUnder(new Spot(point.getX(), point.getY()));
        return OptionalInt.of(Playfield.spotOf(shown.world().position(player)).degreesTo(target));
    }

    private static Area roomIn(double width, double height) {
        return new Area(0, 0, Math.floor(width), Math.floor(height)).inset(MARGIN);
    }

    private static void paintAnyGame(GridGeometry board, GridPicture picture) {
        Board whole = picture.field().boardOf(picture.world());
        boolean hidesEffects = picture.marks().stream().anyMatch(GridMark::hidesEffects);
        List<Piece> shown = whole.pieces().stream()
                .filter(piece -> !hidesEffects || piece.role() != Piece.Role.EFFECT)
                .toList();
        BoardDrawing drawing = new BoardDrawing("board", board.view(), whole.withPieces(shown));
        picture.marks().forEach(mark -> mark.addTo(drawing));
        GraphicsContext pen = board.pen();
        Area area = board.area();
        pen.save();
        pen.translate(area.x(), area.y());
        pen.beginPath();
        pen.rect(0, 0, area.width(), area.height());
        pen.clip();
        ShapePainter.paint(pen, drawing.shapes());
        pen.restore();
        paintFrame(board, picture.tone());
    }

    /** The grid game has a plainer drawing here than on the stage, to stay readable on boards of a hundred pixels. */
    private static void paintGrid(GridGeometry board, GridPicture picture) {
        World world = picture.world();
        paintBoard(board, picture);
        paintUnits(board, world.units());
        paintCoins(board, world.coins());
        picture.marks().stream().filter(GridMark::isUnderPlayers).forEach(mark -> mark.paint(board));
        boolean numbered = world.playerCount() <= BoardDrawing.MOST_NUMBERED || board.cell() >= board.token();
        for (int player = 1; player <= world.playerCount(); player++) {
            if (player != picture.owner() && world.has(player)) {
                paintPlayer(board, player, world.position(player), numbered);
            }
        }
        if (picture.owner() != Node.SERVER && world.has(picture.owner())) {
            paintPlayer(board, picture.owner(), world.position(picture.owner()), true);
        }
    }

    private static void paintBoard(GridGeometry board, GridPicture picture) {
        GraphicsContext pen = board.pen();
        pen.setFill(Palette.of(Ink.BOARD));
        Area area = board.area();
        pen.fillRect(area.x(), area.y(), area.width(), area.height());
        pen.setFill(Palette.of(Ink.GRID_LINE));
        int every = (int) Math.ceil(8 / board.cell());
        for (int line = every; line < picture.field().bounds().width(); line += every) {
            pen.fillRect(Math.floor(area.x() + line * board.cell()), area.y(), 1, area.height());
            pen.fillRect(area.x(), Math.floor(area.y() + line * board.cell()), area.width(), 1);
        }
        paintFrame(board, picture.tone());
    }

    private static void paintFrame(GridGeometry board, StatusTone tone) {
        Area frame = board.area().inset(-0.5);
        board.pen().setStroke(tone.color());
        board.pen().setLineWidth(tone == StatusTone.PLAIN ? 1 : 3);
        board.pen().strokeRect(frame.x(), frame.y(), frame.width(), frame.height());
    }

    /** Draws units on whole pixels. There may be thousands, and antialiasing them would be slow. */
    private static void paintUnits(GridGeometry board, List<Position> units) {
        double size = Math.max(board.cell() < 4 ? 1 : 2, Math.floor(board.cell() / 4));
        board.pen().setFill(Palette.of(Ink.UNIT));
        for (Position unit : units) {
            board.pen()
                    .fillRect(Math.floor(board.x(unit) - size / 2), Math.floor(board.y(unit) - size / 2), size, size);
        }
    }

    private static void paintCoins(GridGeometry board, List<Position> coins) {
        double radius = Math.max(2, board.cell() * 0.22);
        board.pen().setFill(Palette.of(Ink.COIN));
        for (Position coin : coins) {
            board.pen().fillOval(board.x(coin) - radius, board.y(coin) - radius, 2 * radius, 2 * radius);
        }
    }

    /** Draws a player as a square, since that is its shape in collisions. */
    private static void paintPlayer(GridGeometry board, int player, Position at, boolean numbered) {
        GraphicsContext pen = board.pen();
        pen.setFill(Palette.player(player));
        if (!numbered) {
            double size = Math.max(4, Math.floor(board.cell()));
            pen.fillRect(Math.floor(board.x(at) - size / 2), Math.floor(board.y(at) - size / 2), size, size);
            return;
        }
        double token = board.token();
        pen.fillRoundRect(board.x(at) - token / 2, board.y(at) - token / 2, token, token, token / 3, token / 3);
        pen.setFill(Palette.of(Ink.PAPER));
        pen.setFont(Palette.bold(Math.floor(token * (player < 10 ? 0.75 : 0.6))));
        pen.fillText(String.valueOf(player), board.x(at), board.y(at));
    }
}
