package synclab.core;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.core.Fixtures.at;
import static synclab.core.Fixtures.busyWorld;
import static synclab.core.Fixtures.world;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldHashTest {
    /** The fields are found by reflection, so one that is added to the world but not to its hash fails here. */
    @Test
    void changingAnyFieldChangesTheHash() throws ReflectiveOperationException {
        List<Object> variants = variantsOf(busyWorld());

        // Two players of five fields, two coins and two units of two, three list lengths, the crowd's steps,
        // and two changes to the generator.
        assertThat(variants).hasSizeGreaterThanOrEqualTo(2 * 5 + 4 * 2 + 3 + 1 + 2);
        assertThat(variants)
                .allSatisfy(variant -> assertThat(((World) variant).hash())
                        .isNotEqualTo(busyWorld().hash()));
    }

    /** Among them are (x, y + 31) and (x + 1, y), which {@code hash * 31 + field} confuses. */
    @Test
    void nearbyPositionsNeverShareAHash() {
        long distinct = IntStream.range(0, 200 * 200)
                .mapToLong(index -> world(at(index % 200, index / 200)).hash())
                .distinct()
                .count();

        assertThat(distinct).isEqualTo(200 * 200);
    }

    @Test
    void playersWhoSwapPlacesChangeTheHash() {
        assertThat(world(at(1, 2), at(3, 4)).hash())
                .isNotEqualTo(world(at(3, 4), at(1, 2)).hash());
    }

    @Test
    void aHashIsAlwaysWrittenAsSixteenDigits() {
        assertThat(Hash.hex(0xAB)).isEqualTo("00000000000000ab");
        assertThat(Hash.hex(-1)).isEqualTo("ffffffffffffffff");
    }

    /** Every value that differs from this one in a single number, or by a list's last item. */
    private static List<Object> variantsOf(Object value) throws ReflectiveOperationException {
        if (value instanceof Integer number) {
            return List.of(number + 1);
        } else if (value instanceof Long number) {
            return List.of(number + 1, number ^ Long.MIN_VALUE);
        } else if (value instanceof Boolean flag) {
            return List.of(!flag);
        } else if (value instanceof List<?> list) {
            return variantsOfList(list);
        } else if (value.equals(Optional.empty())) {
            return List.of(); // Only another game than the grid game fills these.
        }
        return variantsOfRecord((Record) value);
    }

    private static List<Object> variantsOfList(List<?> list) throws ReflectiveOperationException {
        assertThat(list).as("every list of the busy world").isNotEmpty();
        List<Object> variants = new ArrayList<>();
        variants.add(list.subList(0, list.size() - 1));
        for (int index = 0; index < list.size(); index++) {
            for (Object item : variantsOf(list.get(index))) {
                List<Object> changed = new ArrayList<>(list);
                changed.set(index, item);
                variants.add(changed);
            }
        }
        return variants;
    }

    private static List<Object> variantsOfRecord(Record original) throws ReflectiveOperationException {
        RecordComponent[] components = original.getClass().getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] fields = new Object[components.length];
        for (int index = 0; index < components.length; index++) {
            types[index] = components[index].getType();
            fields[index] = components[index].getAccessor().invoke(original);
        }
        List<Object> variants = new ArrayList<>();
        for (int index = 0; index < fields.length; index++) {
            for (Object field : variantsOf(fields[index])) {
                Object[] changed = fields.clone();
                changed[index] = field;
                variants.add(original.getClass().getDeclaredConstructor(types).newInstance(changed));
            }
        }
        return variants;
    }
}
