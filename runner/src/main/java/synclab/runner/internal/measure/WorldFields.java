package synclab.runner.internal.measure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import synclab.core.Hash;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.runner.Diagnosis;

/** Every number in a world, by name, so that two worlds can be compared field by field. */
public final class WorldFields {
    /** The value of a field whose thing the world does not have. */
    private static final String MISSING = "missing";

    /** One field's value in each of two worlds. */
    public record Difference(Diagnosis.Field field, String first, String second) {}

    private WorldFields() {}

    /** The fields that differ, the players' first. Of a thing that only one world has, that is its field "present". */
    public static List<Difference> differences(World first, World second) {
        return differences(of(first), of(second));
    }

    /** The same for two lists of things. */
    public static List<Difference> differences(List<Thing> first, List<Thing> second) {
        return differences(of(first), of(second));
    }

    private static List<Difference> differences(
            Map<Diagnosis.Field, String> firsts, Map<Diagnosis.Field, String> seconds) {
        return Stream.concat(firsts.keySet().stream(), seconds.keySet().stream())
                .distinct()
                .map(field -> new Difference(field, valueIn(firsts, field), valueIn(seconds, field)))
                .filter(found -> !found.first().equals(found.second()))
                .filter(found ->
                        !found.first().equals(MISSING) && !found.second().equals(MISSING))
                .toList();
    }

    private static String valueIn(Map<Diagnosis.Field, String> fields, Diagnosis.Field field) {
        return fields.getOrDefault(field, field.name().equals("present") ? "false" : MISSING);
    }

    private static Map<Diagnosis.Field, String> of(World world) {
        Map<Diagnosis.Field, String> fields = new LinkedHashMap<>();
        world.game().ifPresentOrElse(game -> addThings(fields, world, game.things()), () -> addGrid(fields, world));
        return fields;
    }

    private static Map<Diagnosis.Field, String> of(List<Thing> things) {
        Map<Diagnosis.Field, String> fields = new LinkedHashMap<>();
        for (Thing thing : things) {
            String kind = thing.kind().name();
            fields.put(new Diagnosis.Field(kind, thing.id(), "present"), "true");
            addPosition(fields, kind, thing.id(), new Position(thing.x(), thing.y()));
            for (String name : thing.kind().fields()) {
                fields.put(new Diagnosis.Field(kind, thing.id(), name), String.valueOf(thing.get(name)));
            }
        }
        return fields;
    }

    private static void addThings(Map<Diagnosis.Field, String> fields, World world, List<Thing> things) {
        fields.putAll(of(things));
        for (int number = 1; number <= world.playerCount(); number++) {
            fields.put(new Diagnosis.Field("seat", number, "taken"), String.valueOf(world.has(number)));
        }
    }

    private static void addGrid(Map<Diagnosis.Field, String> fields, World world) {
        for (int number = 1; number <= world.playerCount(); number++) {
            Player player = world.player(number);
            fields.put(new Diagnosis.Field("player", number, "present"), String.valueOf(player.present()));
            addPosition(fields, "player", number, player.position());
            fields.put(new Diagnosis.Field("player", number, "score"), String.valueOf(player.score()));
            fields.put(new Diagnosis.Field("player", number, "hits"), String.valueOf(player.hits()));
        }
        for (int index = 0; index < world.coins().size(); index++) {
            addPosition(fields, "coin", index + 1, world.coins().get(index));
        }
        for (int index = 0; index < world.units().size(); index++) {
            addPosition(fields, "unit", index + 1, world.units().get(index));
        }
        fields.put(new Diagnosis.Field("world", 0, "unit_steps"), String.valueOf(world.unitSteps()));
        fields.put(new Diagnosis.Field("world", 0, "random"), Hash.hex(world.random()));
    }

    private static void addPosition(Map<Diagnosis.Field, String> fields, String kind, int number, Position position) {
        fields.put(new Diagnosis.Field(kind, number, "x"), String.valueOf(position.x()));
        fields.put(new Diagnosis.Field(kind, number, "y"), String.valueOf(position.y()));
    }
}
