package synclab.runner.scenario;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.errors.Term;
import synclab.runner.internal.toml.TypedText;

/**
 * A number between two bounds. A value with decimals is kept as a whole number of its smallest step:
 * with two decimals, 0.75 is 75.
 */
public record Range(int min, int max, int decimals, String unit) implements ValueType<Integer> {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,40}\\.?\\d{0,40}|\\.\\d{1,40})([eE][+-]?\\d{1,3})?");

    static Range whole(int min, int max, String unit) {
        return new Range(min, max, 0, unit);
    }

    /** Reads 100, 100.0 and "100" alike. */
    static Optional<BigDecimal> decimal(Object raw) {
        String text = TypedText.narrow(raw.toString()).strip().replace("_", "");
        boolean numeric = (raw instanceof Number || raw instanceof String)
                && NUMBER.matcher(text).matches();
        return numeric ? Optional.of(new BigDecimal(text)) : Optional.empty();
    }

    /** Reads a whole number of any size that fits in 64 bits. */
    static Optional<Long> wholeNumber(Object raw) {
        return decimal(raw)
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .map(BigDecimal::toBigInteger)
                .filter(number -> number.bitLength() < Long.SIZE)
                .map(BigInteger::longValue);
    }

    @Override
    public Integer parse(Object raw) {
        return parse(raw, this::allowedValues);
    }

    /** The same, for a caller that has its own words for what is allowed. */
    int parse(Object raw, Supplier<ErrorMessage> allowed) {
        Function<ErrorCode, BadInput> refusal = code -> code.error(Words.quote(raw), allowed.get());
        BigDecimal number = decimal(raw).orElseThrow(() -> refusal.apply(ErrorCode.NOT_A_NUMBER));
        if (number.compareTo(BigDecimal.valueOf(min)) < 0 || number.compareTo(BigDecimal.valueOf(max)) > 0) {
            throw refusal.apply(ErrorCode.OUT_OF_RANGE);
        }
        if (number.stripTrailingZeros().scale() > decimals) {
            throw refusal.apply(decimals == 0 ? ErrorCode.NOT_WHOLE : ErrorCode.TOO_MANY_DECIMALS);
        }
        return number.movePointRight(decimals).intValueExact();
    }

    @Override
    public String toToml(Integer value) {
        return BigDecimal.valueOf(value, decimals).stripTrailingZeros().toPlainString();
    }

    @Override
    public String allowed() {
        return allowedValues().english();
    }

    ErrorMessage allowedValues() {
        ErrorMessage bounds = ErrorCode.ALLOWED_RANGE.with(min, max);
        ErrorMessage withUnit = unit.isEmpty() ? bounds : ErrorCode.ALLOWED_UNIT.with(bounds, new Term(unit));
        return decimals == 0 ? withUnit : ErrorCode.ALLOWED_DECIMALS.with(withUnit, decimals);
    }
}
