package synclab.runner.scenario;

import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;

/** A number in a range, or the word "auto", which is kept as {@link Settings#AUTO}. */
record RangeOrAuto(Range range) implements ValueType<Integer> {
    private static final String WORD = "auto";

    @Override
    public Integer parse(Object raw) {
        if (Words.fold(raw.toString()).equals(WORD)) {
            return Settings.AUTO;
        }
        try {
            return range.parse(raw);
        } catch (BadInput e) {
            throw ErrorCode.NOT_ALLOWED.error(Words.quote(raw), allowedValues());
        }
    }

    @Override
    public String toToml(Integer value) {
        return value == Settings.AUTO ? ValueType.tomlString(WORD) : range.toToml(value);
    }

    @Override
    public String allowed() {
        return allowedValues().english();
    }

    private ErrorMessage allowedValues() {
        return ErrorCode.ALLOWED_RANGE_OR_WORD.with(range.allowedValues(), ValueType.tomlString(WORD));
    }
}
