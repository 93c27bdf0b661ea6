package synclab.exercises.internal.labs.capstone;

import java.util.List;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.Thing;
import synclab.exercises.internal.sequences.Luck;

/** What FIRE makes, and how that flies and hits: rule 2 of a brief. Its name is that of the shots' kind. */
sealed interface Weapon extends Mechanic {
    /** A shot lasts longer than a few lost snapshots do, so a client that predicts one well is never denied it. */
    static Weapon draw(Luck luck) {
        int reload = luck.between(16, 24);
        int life = luck.between(30, 40);
        return switch (luck.between(1, 3)) {
            case 1 -> new Bolt(reload, life, luck.between(6, 9), luck.between(400, 600), luck.between(250, 380));
            case 2 -> new Seeker(reload, life, luck.between(6, 9), luck.between(400, 600), luck.between(90, 150));
            default -> new Bomb(reload, life, luck.between(1500, 2200), luck.between(60, 130));
        };
    }

    /** How many of a player's inputs, after one that fired, cannot fire. */
    int reload();

    /** The age at which a shot is removed. */
    int life();

    /** The age from which a shot can hit. */
    int armed();

    int shotReach();

    /** A shot's named fields, of which the first is {@code owner}. */
    List<String> fields();

    /** Fills in a new shot's fields, other than its owner. */
    Thing aimed(Thing shot, int input, int players);

    Thing moved(Thing shot, List<Thing> players, Field field);

    /** The most players that one shot hits. */
    default int mostVictims() {
        return 1;
    }

    /** The players whom a shot hits, once it has moved. */
    default List<Thing> victims(Thing shot, int age, List<Thing> players) {
        return players.stream()
                .filter(player ->
                        age >= armed() && player.id() != shot.get("owner") && Field.areNear(shot, player, shotReach()))
                .limit(mostVictims())
                .toList();
    }

    record Bolt(int reload, int life, int armed, int shotReach, int shotSpeed) implements Weapon {
        @Override
        public List<String> fields() {
            return List.of("owner", "vx", "vy");
        }

        @Override
        public Thing aimed(Thing shot, int input, int players) {
            boolean hasDirection = Buttons.x(input) != 0 || Buttons.y(input) != 0;
            return shot.with("vx", hasDirection ? shotSpeed * Buttons.x(input) : shotSpeed)
                    .with("vy", shotSpeed * Buttons.y(input));
        }

        @Override
        public Thing moved(Thing shot, List<Thing> players, Field field) {
            return field.bounced(shot, shot.get("vx"), shot.get("vy"));
        }
    }

    record Seeker(int reload, int life, int armed, int shotReach, int shotSpeed) implements Weapon {
        @Override
        public List<String> fields() {
            return List.of("owner", "target");
        }

        @Override
        public Thing aimed(Thing shot, int input, int players) {
            return shot.with("target", shot.get("owner") % players + 1);
        }

        @Override
        public Thing moved(Thing shot, List<Thing> players, Field field) {
            Thing target = players.get(shot.get("target") - 1);
            return shot.at(
                    shot.x() + Fixed.clamp(target.x() - shot.x(), -shotSpeed, shotSpeed),
                    shot.y() + Fixed.clamp(target.y() - shot.y(), -shotSpeed, shotSpeed));
        }
    }

    record Bomb(int reload, int life, int shotReach, int shotSpeed) implements Weapon {
        @Override
        public int armed() {
            return life;
        }

        @Override
        public int mostVictims() {
            return Brief.MOST_PLAYERS;
        }

        @Override
        public List<String> fields() {
            return List.of("owner", "vx", "vy");
        }

        @Override
        public Thing aimed(Thing shot, int input, int players) {
            return shot.with("vx", shotSpeed * Buttons.x(input)).with("vy", shotSpeed * Buttons.y(input));
        }

        @Override
        public Thing moved(Thing shot, List<Thing> players, Field field) {
            return field.clamped(shot, shot.x() + shot.get("vx"), shot.y() + shot.get("vy"));
        }
    }
}
