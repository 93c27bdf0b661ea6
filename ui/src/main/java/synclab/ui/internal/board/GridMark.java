package synclab.ui.internal.board;

import java.util.List;
import java.util.OptionalInt;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import synclab.core.Position;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.scene.BoardDrawing;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;
import synclab.ui.internal.look.Palette;

/** Something drawn over a world to explain it. Each kind has a shape of its own. */
public sealed interface GridMark {
    default void paint(GridGeometry board) {}

    /** For a mark that has the shape of a game's own things, which only the stage's drawing knows. */
    default void addTo(BoardDrawing drawing) {}

    /** Whether the game's own effects would be mistaken for what this mark shows. */
    default boolean hidesEffects() {
        return false;
    }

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

    /** Ghosts of the things that a truer board has somewhere else, in any game but the grid game. */
    record Truth(Board board) implements GridMark {
        @Override
        public void addTo(BoardDrawing drawing) {
            drawing.ghostsOf(board);
        }
    }

    /** The edge of a thing at another place, in any game but the grid game. */
    record Outline(Piece piece, Brush brush) implements GridMark {
        @Override
        public void addTo(BoardDrawing drawing) {
            drawing.outline(piece, 1, brush);
        }
    }

    /** The line along which a player aimed, in any game but the grid game. It is solid for a hit. */
    record Aim(Piece shooter, OptionalInt degrees, boolean hit) implements GridMark {
        @Override
        public void addTo(BoardDrawing drawing) {
            Brush brush =
                    hit ? Brush.line(Ink.GOOD, 1.5) : Brush.line(Ink.BAD, 1.5).dashed();
            degrees.ifPresent(angle -> drawing.ray(shooter, angle, brush));
        }

        @Override
        public boolean hidesEffects() {
            return true;
        }
    }

    /** Effects or spawns that were shown, and then taken back. */
    record TakenBack(List<Piece> pieces, String label) implements GridMark {
        @Override
        public void addTo(BoardDrawing drawing) {
            drawing.takenBack(pieces, label);
        }
    }

    /** Where another peer has the things that it disagrees about, as dashed outlines. */
    record OtherWorld(int peer, List<Piece> things) implements GridMark {
        @Override
        public void addTo(BoardDrawing drawing) {
            drawing.otherWorld(things);
        }

        @Override
        public void paint(GridGeometry board) {
            for (Piece thing : things) {
                Position at = Playfield.positionOf(thing.at());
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
            pen.fillRect(board.area().x(), y - board.cell() / 2, board.area().width(), board.cell());
            pen.setStroke(color);
            pen.setLineWidth(1.2);
            pen.setLineDashes(hit ? new double[0] : new double[] {4, 4});
            pen.strokeLine(board.area().x(), y, board.area().right(), y);
            pen.setLineDashes();
        }
    }

    /** An area of interest. On the client's screen, what is outside it is shaded. */
    record Area(Position centre, int radiusCells, boolean shaded) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            GraphicsContext pen = board.pen();
            double reach = (radiusCells + 0.5) * board.cell();
            double right = board.area().right();
            double bottom = board.area().bottom();
            double west = Math.round(Math.max(board.area().x(), board.x(centre) - reach));
            double east = Math.round(Math.min(right, board.x(centre) + reach));
            double north = Math.round(Math.max(board.area().y(), board.y(centre) - reach));
            double south = Math.round(Math.min(bottom, board.y(centre) + reach));
            if (shaded) {
                pen.setFill(Palette.of(Ink.SHADE));
                pen.fillRect(
                        board.area().x(),
                        board.area().y(),
                        board.area().width(),
                        north - board.area().y());
                pen.fillRect(board.area().x(), south, board.area().width(), bottom - south);
                pen.fillRect(board.area().x(), north, west - board.area().x(), south - north);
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
            board.pill(text, board.area().centre().x(), board.area().bottom() - 12, color);
        }
    }

    /** Fades a screen that is not in the game, and says why. */
    record Veil(String text) implements GridMark {
        @Override
        public void paint(GridGeometry board) {
            board.pen().setFill(Palette.of(Ink.PAPER).deriveColor(0, 1, 1, 0.7));
            board.pen()
                    .fillRect(
                            board.area().x(),
                            board.area().y(),
                            board.area().width(),
                            board.area().height());
            board.pill(text, board.area().centre().x(), board.area().centre().y(), Palette.of(Ink.MUTED));
        }
    }
}
