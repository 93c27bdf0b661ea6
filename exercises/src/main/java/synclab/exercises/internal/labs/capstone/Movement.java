package synclab.exercises.internal.labs.capstone;

import java.util.List;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.Thing;
import synclab.exercises.internal.sequences.Luck;

/** How players move: rule 1 of a brief. */
sealed interface Movement extends Mechanic {
    String KIND = "player";

    static Movement draw(Luck luck) {
        return switch (luck.between(1, 4)) {
            case 1 -> new Skating(luck.between(860, 930), luck.between(20, 36));
            case 2 -> new Driving(luck.between(5, 14), luck.between(12, 30), luck.between(170, 260));
            case 3 ->
                new Flying(luck.between(120, 200), luck.between(8, 14), luck.between(36, 50), luck.between(170, 260));
            default ->
                new Sprinting(luck.between(100, 160), luck.between(220, 320), luck.between(2, 4), luck.between(30, 60));
        };
    }

    /** A player's named fields. */
    List<String> fields();

    /** The value that each of those fields starts with. */
    default int startValue() {
        return 0;
    }

    Thing moved(Thing player, int input, Field field);

    record Skating(int grip, int push) implements Movement {
        @Override
        public List<String> fields() {
            return List.of("vx", "vy");
        }

        @Override
        public Thing moved(Thing player, int input, Field field) {
            return field.bounced(
                    player,
                    Fixed.multiply(player.get("vx"), grip) + push * Buttons.x(input),
                    Fixed.multiply(player.get("vy"), grip) + push * Buttons.y(input));
        }
    }

    record Driving(int turn, int push, int top) implements Movement {
        @Override
        public List<String> fields() {
            return List.of("heading", "speed");
        }

        @Override
        public Thing moved(Thing player, int input, Field field) {
            int heading = Math.floorMod(player.get("heading") + turn * Buttons.x(input), 360);
            int speed = Fixed.clamp(player.get("speed") - push * Buttons.y(input), -top, top);
            int x = player.x() + Fixed.multiply(speed, Fixed.cos(heading));
            int y = player.y() + Fixed.multiply(speed, Fixed.sin(heading));
            Thing moved = field.clamped(player, x, y);
            return moved.with("heading", heading).with("speed", moved.x() == x && moved.y() == y ? speed : 0);
        }
    }

    record Flying(int pace, int gravity, int lift, int top) implements Movement {
        @Override
        public List<String> fields() {
            return List.of("vy");
        }

        @Override
        public Thing moved(Thing player, int input, Field field) {
            int vy = Fixed.clamp(player.get("vy") + gravity - (Buttons.holds(input, Buttons.UP) ? lift : 0), -top, top);
            Thing moved = field.clamped(player, player.x() + pace * Buttons.x(input), player.y() + vy);
            return moved.with("vy", moved.y() == player.y() + vy ? vy : 0);
        }
    }

    record Sprinting(int pace, int sprint, int cost, int full) implements Movement {
        @Override
        public List<String> fields() {
            return List.of("stamina");
        }

        @Override
        public int startValue() {
            return full;
        }

        @Override
        public Thing moved(Thing player, int input, Field field) {
            int stamina = player.get("stamina");
            boolean sprints = Buttons.holds(input, Buttons.JUMP) && stamina >= cost;
            int step = sprints ? sprint : pace;
            return field.clamped(player, player.x() + step * Buttons.x(input), player.y() + step * Buttons.y(input))
                    .with("stamina", sprints ? stamina - cost : Math.min(stamina + 1, full));
        }
    }
}
