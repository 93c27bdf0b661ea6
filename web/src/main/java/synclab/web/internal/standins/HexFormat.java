package synclab.web.internal.standins;

import java.math.BigInteger;

/** Stands in for {@link java.util.HexFormat}. */
public final class HexFormat {
    private HexFormat() {}

    public static HexFormat of() {
        return new HexFormat();
    }

    public static boolean isHexDigit(int letter) {
        return letter < 128 && Character.digit(letter, 16) >= 0;
    }

    public static long fromHexDigitsToLong(CharSequence digits) {
        return new BigInteger(digits.toString(), 16).longValue();
    }

    public String toHexDigits(long value) {
        return toHexDigits((int) (value >>> 32)) + toHexDigits((int) value);
    }

    public String toHexDigits(int value) {
        String digits = Integer.toHexString(value);
        return "0".repeat(8 - digits.length()) + digits;
    }
}
