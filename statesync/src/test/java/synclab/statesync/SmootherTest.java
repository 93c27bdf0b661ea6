package synclab.statesync;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.Correction;
import synclab.core.Position;

class SmootherTest {
    private static final Position PREDICTED = new Position(5000, 5000);

    /** Halving 100 and rounding towards 0, from either side. */
    @Test
    void theOffsetShrinksEachTickAndReachesNothing() {
        Smoother smoother = Fixture.smoother(50);
        smoother.absorb(correctionBy(-100, 100));

        for (int offset : List.of(50, 25, 12, 6, 3, 1, 0, 0)) {
            assertThat(smoother.draw(PREDICTED, Fixture.GAME)).isEqualTo(new Position(5000 + offset, 5000 - offset));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 200", "100, 200", "10, 20"})
    void correctionsAddUpAndTheJumpIsTheShareClosed(int percent, int jump) {
        Smoother smoother = Fixture.smoother(percent);
        smoother.absorb(correctionBy(0, 150));
        smoother.absorb(correctionBy(0, 50));

        assertThat(smoother.draw(PREDICTED, Fixture.GAME)).isEqualTo(new Position(5000, 4800 + jump));
        assertThat(smoother.lastJump()).isEqualTo(jump);
    }

    @Test
    void theOffsetNeverDrawsAPlayerBeyondAWall() {
        Smoother smoother = Fixture.smoother(10);
        smoother.absorb(correctionBy(100, 0));

        assertThat(smoother.draw(new Position(20, 0), Fixture.GAME)).isEqualTo(new Position(0, 0));
        assertThat(smoother.draw(new Position(50, 0), Fixture.GAME))
                .as("20 of the offset is left, less a tenth")
                .isEqualTo(new Position(32, 0));
    }

    /** The server has input 2 at 0, not 20. Four more moves reach 40, and half the error is still drawn. */
    @Test
    void onlyTheDrawingLagsWhileThePredictionIsRepairedAtOnce() {
        Fixture.Options options = new Fixture.Options();
        options.smoothingPercent = 50;
        Fixture client = options.client();
        client.tick(5);

        client.receiveSnapshot(2, 2, 0);
        client.tick(1);

        assertThat(client.x()).isEqualTo(40);
        assertThat(client.drawings.get(5).own().x()).isEqualTo(50);
    }

    private static Correction correctionBy(int x, int y) {
        Position before = new Position(PREDICTED.x() - x, PREDICTED.y() - y);
        return new Correction(1, before, PREDICTED, 0, before, PREDICTED);
    }
}
