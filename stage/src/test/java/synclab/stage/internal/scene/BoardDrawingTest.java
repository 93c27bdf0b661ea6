package synclab.stage.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;

class BoardDrawingTest {
    @Test
    void aGhostIsNumberedOnlyWhereNoPlayerStands() {
        assertThat(numbersWithFirstPlayersGhostAt(3)).containsExactly("1", "2", "1");
        assertThat(numbersWithFirstPlayersGhostAt(0.2)).containsExactly("1", "2");
        assertThat(numbersWithFirstPlayersGhostAt(6)).containsExactly("1", "2");
    }

    private static List<String> numbersWithFirstPlayersGhostAt(double x) {
        Board here = withPlayersAt(0, 6);
        BoardDrawing drawing = new BoardDrawing("board", new Area(0, 0, 300, 300), here);
        drawing.otherWorld(List.of(new Piece(Piece.Role.PLAYER, 1, new Spot(x, 0))));
        return drawing.panel(Optional.empty()).texts();
    }

    private static Board withPlayersAt(double first, double second) {
        return new Board(
                new Playfield(new Area(-0.5, -0.5, 10, 10), true, List.of(), List.of(), 2, false),
                List.of(
                        new Piece(Piece.Role.PLAYER, 1, new Spot(first, 0)),
                        new Piece(Piece.Role.PLAYER, 2, new Spot(second, 0))),
                List.of());
    }
}
