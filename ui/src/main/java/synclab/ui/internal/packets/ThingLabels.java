package synclab.ui.internal.packets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import synclab.core.game.Kind;
import synclab.core.wire.Label;

/** No names travel in a snapshot, so its bytes say only "kind 3" and "field". This adds the names that the game declares. */
final class ThingLabels {
    private ThingLabels() {}

    /** Kinds count from 1, and each is followed by its thing's fields in order. */
    static List<Label> named(List<Label> labels, List<Kind> kinds) {
        List<Label> named = new ArrayList<>();
        Iterator<String> fields = Collections.emptyIterator();
        for (Label label : labels) {
            String value = label.value();
            if (label.name().equals("kind") && value.matches("\\d{1,9}")) {
                int number = Integer.parseInt(value);
                Optional<Kind> kind =
                        number >= 1 && number <= kinds.size() ? Optional.of(kinds.get(number - 1)) : Optional.empty();
                fields = kind.map(Kind::fields).orElse(List.of()).iterator();
                value += kind.map(known -> " (" + known.name() + ")").orElse("");
            } else if (label.name().equals("field") && fields.hasNext()) {
                value = fields.next() + " = " + value;
            }
            named.add(new Label(label.offset(), label.length(), label.name(), value));
        }
        return named;
    }
}
