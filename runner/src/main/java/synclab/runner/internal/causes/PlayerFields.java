package synclab.runner.internal.causes;

import java.util.List;
import java.util.stream.Stream;
import synclab.core.Player;

/** A player's numbers by name: the fields of its thing, if it has one, and then x and y. */
final class PlayerFields {
    private PlayerFields() {}

    /** A player that has become another kind of thing has only its place to compare. */
    static List<String> differing(Player first, Player second) {
        List<String> shared = first.thing()
                .filter(thing ->
                        second.thing().filter(other -> other.is(thing.kind())).isPresent())
                .map(thing -> thing.kind().fields())
                .orElse(List.of());
        return Stream.concat(shared.stream(), Stream.of("x", "y"))
                .filter(name -> valueOf(first, name) != valueOf(second, name))
                .toList();
    }

    static int valueOf(Player player, String name) {
        return switch (name) {
            case "x" -> player.position().x();
            case "y" -> player.position().y();
            default -> player.thing().orElseThrow().get(name);
        };
    }
}
