package synclab.ui.internal.board;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import synclab.core.Node;
import synclab.core.Position;
import synclab.core.World;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.look.StatusTone;

/** Draws a world exactly as its node draws it. It adds no smoothing, so every jump on screen is real. */
public final class GridView extends PictureCanvas<GridPicture> {
    private static final double MARGIN = 2;
    /** With more players than this on small cells, only the owner gets a square big enough for its number. */
    private static final int MOST_NUMBERED = 8;

    @Override
    public void paint(GraphicsContext pen, GridPicture picture, double width, double height) {
        double side = Math.floor(Math.min(width, height)) - 2 * MARGIN;
        if (side < 1) {
            return;
        }
        GridGeometry board = new GridGeometry(
                pen, Math.floor((width - side) / 2), Math.floor((height - side) / 2), side, side / picture.size());
        World world = picture.world();
        pen.setTextAlign(TextAlignment.CENTER);
        paintBoard(board, picture);
        paintUnits(board, world.units());
        paintCoins(board, world.coins());
        picture.marks().stream().filter(GridMark::isUnderPlayers).forEach(mark -> mark.paint(board));
        boolean numbered = world.playerCount() <= MOST_NUMBERED || board.cell() >= board.token();
        for (int player = 1; player <= world.playerCount(); player++) {
            if (player != picture.owner() && world.has(player)) {
                paintPlayer(board, player, world.position(player), numbered);
            }
        }
        if (picture.owner() != Node.SERVER && world.has(picture.owner())) {
            paintPlayer(board, picture.owner(), world.position(picture.owner()), true);
        }
        picture.marks().stream().filter(mark -> !mark.isUnderPlayers()).forEach(mark -> mark.paint(board));
    }

    private static void paintBoard(GridGeometry board, GridPicture picture) {
        GraphicsContext pen = board.pen();
        pen.setFill(Palette.of(Ink.BOARD));
        pen.fillRect(board.left(), board.top(), board.side(), board.side());
        pen.setFill(Palette.of(Ink.GRID_LINE));
        int every = (int) Math.ceil(8 / board.cell());
        for (int line = every; line < picture.size(); line += every) {
            pen.fillRect(Math.floor(board.left() + line * board.cell()), board.top(), 1, board.side());
            pen.fillRect(board.left(), Math.floor(board.top() + line * board.cell()), board.side(), 1);
        }
        pen.setStroke(picture.tone().color());
        pen.setLineWidth(picture.tone() == StatusTone.PLAIN ? 1 : 3);
        pen.strokeRect(board.left() - 0.5, board.top() - 0.5, board.side() + 1, board.side() + 1);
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
