package synclab.exercises.internal.labkit;

import java.util.List;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.World;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;

/** Converts between the engines' types and the simpler ones in the labs' API. */
public final class ApiValues {
    private ApiValues() {}

    public static Point point(Position position) {
        return new Point(position.x(), position.y());
    }

    public static Position position(Point point) {
        return new Position(point.x(), point.y());
    }

    public static Key key(Input input) {
        return Key.valueOf(input.name());
    }

    public static Input input(Key key) {
        return Input.valueOf(key.name());
    }

    public static List<Key> keys(List<Input> inputs) {
        return inputs.stream().map(ApiValues::key).toList();
    }

    public static List<Input> inputs(List<Key> keys) {
        return keys.stream().map(ApiValues::input).toList();
    }

    public static List<Point> players(World world) {
        return world.players().stream().map(player -> point(player.position())).toList();
    }
}
