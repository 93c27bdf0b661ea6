package synclab.statesync;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import synclab.core.internal.engine.EngineGame;
import synclab.core.wire.Entity;

/** Adds to an area of interest the things that have no place, such as a game's clock. Every client needs those. */
record PlacelessToo(Interest area, EngineGame game) implements Interest {
    @Override
    public Survey survey(List<Entity> entities) {
        List<Entity> placeless =
                entities.stream().filter(entity -> !game.hasPlace(entity)).toList();
        if (placeless.isEmpty()) {
            return area.survey(entities);
        }
        Survey placed = area.survey(entities.stream().filter(game::hasPlace).toList());
        return centre -> Stream.concat(placed.around(centre).stream(), placeless.stream())
                .sorted(Comparator.comparingInt(Entity::id))
                .toList();
    }
}
