package synclab.exercises.internal.labs.brief;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A value for every {@link Knob}. */
record Design(Map<Knob, String> values) {
    static final Design STARTER = new Design(Stream.of(Knob.values()).collect(toMap(knob -> knob, Knob::atFirst)));

    static Design on(String engine) {
        return STARTER.with(Knob.ENGINE, engine);
    }

    String get(Knob knob) {
        return requireNonNull(values.get(knob));
    }

    Design with(Knob knob, Object value) {
        Map<Knob, String> changed = new EnumMap<>(values);
        changed.put(knob, value.toString());
        return new Design(changed);
    }

    /** Every design that differs in one setting which this design's engine reads. */
    List<Design> singleChanges() {
        return changesWithin(Integer.MAX_VALUE);
    }

    /** The same engine, with one setting moved to the value before or after it in its list. */
    List<Design> neighbours() {
        return changesWithin(1).stream()
                .filter(other -> other.get(Knob.ENGINE).equals(get(Knob.ENGINE)))
                .toList();
    }

    /** The lines for one table of a scenario file. */
    String linesOf(String table) {
        return Stream.of(Knob.values())
                .filter(knob -> knob.table().equals(table))
                .map(knob ->
                        knob.key() + " = " + (get(knob).matches("\\d+|true|false") ? get(knob) : '"' + get(knob) + '"'))
                .collect(joining("\n"));
    }

    private List<Design> changesWithin(int places) {
        List<Design> changes = new ArrayList<>();
        for (Knob knob : Knob.values()) {
            List<String> allowed = knob.setting().values();
            int here = allowed.indexOf(get(knob));
            for (int there = 0; there < allowed.size(); there++) {
                if (there != here && Math.abs(there - here) <= places && knob.isReadBy(this)) {
                    changes.add(with(knob, allowed.get(there)));
                }
            }
        }
        return changes;
    }
}
