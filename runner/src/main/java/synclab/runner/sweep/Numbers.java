package synclab.runner.sweep;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as a person reads them, alike in every locale. */
public final class Numbers {
    private Numbers() {}

    /** With commas between the thousands. */
    public static String whole(Number number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** A mean, with no more decimals than matter. */
    public static String mean(double value) {
        return value >= 100
                ? whole(Math.round(value))
                : plain(BigDecimal.valueOf(value).setScale(value >= 1 ? 1 : 3, RoundingMode.HALF_UP));
    }

    /** Such as "1 run" or "2,000 runs". */
    public static String count(long number, String noun) {
        return whole(number) + " " + noun + (number == 1 ? "" : "s");
    }

    private static String plain(BigDecimal value) {
        return value.stripTrailingZeros().toPlainString();
    }
}
