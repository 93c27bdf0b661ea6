package synclab.exercises.internal.labs.capstone;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.sequences.Luck;

/** The game that one student is asked for. Any mechanics fit together, so every draw is sound. */
record Brief(Field field, Movement movement, Weapon weapon, Prize prize, Reward reward) {
    static final int FEWEST_PLAYERS = 2;
    static final int MOST_PLAYERS = 4;

    static Brief of(Variant variant) {
        Luck luck = variant.luck("capstone");
        return new Brief(Field.draw(luck), Movement.draw(luck), Weapon.draw(luck), Prize.draw(luck), Reward.draw(luck));
    }

    /** Fills in a {@link Template} for this brief, with any further lines that {@code switches} names. */
    String fill(String template, String... switches) {
        Set<String> names = new HashSet<>(List.of(switches));
        Map<String, Object> values = new HashMap<>(Budgets.FIGURES);
        for (Mechanic mechanic : List.of(field, movement, weapon, prize, reward)) {
            names.add(mechanic.name());
            values.putAll(mechanic.numbers());
        }
        values.putAll(Map.of("width", field.width(), "height", field.height(), "blocks", field.blocks()));
        values.putAll(Map.of("shot", weapon.name(), "prize", prize.name()));
        values.put("gameCheck", GameMarker.GAME_CHECK);
        return Template.fill(template, names, values);
    }
}
