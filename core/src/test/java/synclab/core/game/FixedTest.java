package synclab.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The JDK's exact and floating-point arithmetic is the reference. */
class FixedTest {
    private final Random random = new Random(1);

    @Test
    void sinesAndCosinesAreTheNearestThousandths() {
        for (int degrees = -720; degrees <= 720; degrees++) {
            assertThat(Fixed.sin(degrees)).isEqualTo(Math.round(1000 * Math.sin(Math.toRadians(degrees))));
            assertThat(Fixed.cos(degrees)).isEqualTo(Math.round(1000 * Math.cos(Math.toRadians(degrees))));
        }
    }

    @Test
    void aLengthIsTheRootRoundedDown() {
        for (int trial = 0; trial < 5000; trial++) {
            int dx = random.nextInt() >> (1 + random.nextInt(31));
            int dy = random.nextInt() >> (1 + random.nextInt(31));
            assertThat(Fixed.length(dx, dy))
                    .isEqualTo(BigInteger.valueOf((long) dx * dx + (long) dy * dy)
                            .sqrt()
                            .intValueExact());
        }
    }

    @Test
    void anAngleIsTheNearestDegree() {
        for (int trial = 0; trial < 5000; trial++) {
            int dx = random.nextInt() >> random.nextInt(30);
            int dy = random.nextInt() >> random.nextInt(30);
            assertThat(Fixed.angle(dx, dy))
                    .as("%d, %d", dx, dy)
                    .isEqualTo(Math.floorMod(Math.round(Math.toDegrees(Math.atan2(dy, dx))), 360));
        }
    }

    @Test
    void productsAreCutTowardZeroAndNeverWrap() {
        assertThat(Fixed.multiply(-999, 500)).isEqualTo(-499);
        assertThat(Fixed.multiply(2_000_000_000, 500)).isEqualTo(1_000_000_000);
        assertThat(Fixed.divide(1000, 3000)).isEqualTo(333);
        assertThatThrownBy(() -> Fixed.multiply(2_000_000_000, 2000)).isInstanceOf(ArithmeticException.class);
    }
}
