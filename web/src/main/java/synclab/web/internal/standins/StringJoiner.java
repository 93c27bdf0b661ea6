package synclab.web.internal.standins;

import java.util.ArrayList;
import java.util.List;

/** Stands in for {@link java.util.StringJoiner}. */
public final class StringJoiner {
    private final CharSequence delimiter;
    private final List<CharSequence> parts = new ArrayList<>();

    public StringJoiner(CharSequence delimiter) {
        this.delimiter = delimiter;
    }

    public StringJoiner add(CharSequence part) {
        parts.add(part);
        return this;
    }

    @Override
    public String toString() {
        return String.join(delimiter, parts);
    }
}
