package synclab.ui.internal.board;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import synclab.core.Position;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.things.Piece;
import synclab.ui.internal.look.Palette;

/** Something drawn over a world to explain it. Each kind has a shape of its own. */
public sealed interface GridMark {
    void paint(GridGeometry board);

    default boolean isUnderPlayers() {
        return this instanceof Beam || this instanceof OtherWorld;
    }

    /** A player at another time: in the newest snapshot, or where the server rewound it to. */
    record Ghost(Position at, Color color) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            board.outline(at, color, true);
        }
    }

    /** Where another peer has the things that it disagrees about, as dashed outlines. */
    record OtherWorld(int peer, List<Piece> things) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            for (Piece thing : things) {
                Position at = new Position((int) Math.round(thing.at().x() * Position.CELL), (int)
                        Math.round(thing.at().y() * Position.CELL));
                switch (thing.role()) {
                    case PLAYER -> board.outline(at, Palette.player(thing.number()), true);
                    case PICKUP -> board.dashedCircle(at, Palette.of(Ink.COIN));
                    default -> board.dashedCircle(at, Palette.of(Ink.UNIT));
                }
            }
        }
    }

    /** Where the game has the player, while smoothing draws it somewhere else. */
    record Unsmoothed(Position at) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            board.outline(at, Palette.of(Ink.STATESYNC), false);
        }
    }

    /**
     * A correction or a rollback: an arrow for the jump, and a ring that follows the player in case the arrow is tiny.
     */
    record Jump(Position from, Position to, Position now, String label) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            board.arrow(from, to, Palette.of(Ink.BAD));
            board.ring(now, label, Palette.of(Ink.BAD));
        }
    }

    record Spotlight(Position at, String label, Color color) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            board.ring(at, label, color);
        }
    }

    /** The band along the shooter's row in which a shot hits. Its line is solid for a hit. */
    record Beam(Position from, boolean hit) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            GraphicsContext pen = board.pen();
            Color color = hit ? Palette.of(Ink.GOOD) : Palette.of(Ink.BAD);
            double y = board.y(from);
            pen.setFill(color.deriveColor(0, 1, 1, 0.14));
            pen.fillRect(board.left(), y - board.cell() / 2, board.side(), board.cell());
            pen.setStroke(color);
            pen.setLineWidth(1.2);
            pen.setLineDashes(hit ? new double[0] : new double[] {4, 4});
            pen.strokeLine(board.left(), y, board.left() + board.side(), y);
            pen.setLineDashes();
        }
    }

    /** An area of interest. On the client's screen, what is outside it is shaded. */
    record Area(Position centre, int radiusCells, boolean shaded) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            GraphicsContext pen = board.pen();
            double reach = (radiusCells + 0.5) * board.cell();
            double right = board.left() + board.side();
            double bottom = board.top() + board.side();
            double west = Math.round(Math.max(board.left(), board.x(centre) - reach));
            double east = Math.round(Math.min(right, board.x(centre) + reach));
            double north = Math.round(Math.max(board.top(), board.y(centre) - reach));
            double south = Math.round(Math.min(bottom, board.y(centre) + reach));
            if (shaded) {
                pen.setFill(Palette.of(Ink.SHADE));
                pen.fillRect(board.left(), board.top(), board.side(), north - board.top());
                pen.fillRect(board.left(), south, board.side(), bottom - south);
                pen.fillRect(board.left(), north, west - board.left(), south - north);
                pen.fillRect(east, north, right - east, south - north);
            }
            pen.setStroke(Palette.of(Ink.STATESYNC));
            pen.setLineWidth(2);
            pen.strokeRect(west, north, east - west, south - north);
        }
    }

    /** A few words along the bottom edge. */
    record Note(String text, Color color) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            board.pill(text, board.left() + board.side() / 2, board.top() + board.side() - 12, color);
        }
    }

    /** Fades a screen that is not in the game, and says why. */
    record Veil(String text) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            board.pen().setFill(Palette.of(Ink.PAPER).deriveColor(0, 1, 1, 0.7));
            board.pen().fillRect(board.left(), board.top(), board.side(), board.side());
            board.pill(text, board.left() + board.side() / 2, board.top() + board.side() / 2, Palette.of(Ink.MUTED));
        }
    }
}
