package synclab.runner.internal.measure;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * The mean time that inputs wait to be seen, in constant memory. The sum of all the waits equals the
 * area under "how many are waiting" over time (Little's law), so no input has to be remembered. One
 * that is never seen counts until the end of the run.
 */
public final class LagMeter {
    private static final long NEAR_OVERFLOW = 1L << 62;

    private BigInteger banked = BigInteger.ZERO;
    private long area;
    private long waiting;
    private long sinceMicros;

    public void update(long nowMicros, long nowWaiting) {
        area += waiting * (nowMicros - sinceMicros);
        if (area > NEAR_OVERFLOW) {
            banked = banked.add(BigInteger.valueOf(area));
            area = 0;
        }
        waiting = nowWaiting;
        sinceMicros = nowMicros;
    }

    /** Rounded to the nearest millisecond; 0 if there were no inputs. */
    public long meanMillis(long nowMicros, long inputs) {
        return meanMillis(nowMicros, inputs, 0);
    }

    /** The mean over the inputs that have been seen, given how long the others have waited so far. */
    long meanMillis(long nowMicros, long inputs, long unseenMicros) {
        if (inputs == 0) {
            return 0;
        }
        BigInteger total = banked.add(BigInteger.valueOf(area + waiting * (nowMicros - sinceMicros) - unseenMicros));
        return new BigDecimal(total)
                .divide(BigDecimal.valueOf(inputs * 1000), 0, RoundingMode.HALF_UP)
                .longValueExact();
    }
}
