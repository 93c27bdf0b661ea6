package synclab.runner.internal.gamecheck;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;

/** A correct little game, and one mistake of each sort planted in it. A comment marks the line that must be named. */
final class Planted {
    private Planted() {}

    /** Two runners and a ball. {@code rest} counts down to the ball's next step. */
    record State(List<Integer> runners, int ball, int rest) {}

    static class Correct implements Playable<State> {
        static final Kind RUNNER = Kind.named("runner");
        static final Kind BALL = Kind.named("ball", "rest");

        @Override
        public List<Kind> kinds() {
            return List.of(RUNNER, BALL);
        }

        @Override
        public int minPlayers() {
            return 2;
        }

        @Override
        public int maxPlayers() {
            return 2;
        }

        @Override
        public State start(int players, long seed) {
            return new State(new ArrayList<>(List.of(0, 0)), 0, 0);
        }

        @Override
        public State act(State state, int player, int input) {
            List<Integer> runners = new ArrayList<>(state.runners());
            runners.set(player - 1, runners.get(player - 1) + Buttons.x(input));
            return new State(runners, state.ball(), state.rest());
        }

        /** The ball steps in frames 1, 4, 7 and so on. */
        @Override
        public State advance(State state) {
            return state.rest() > 0
                    ? new State(state.runners(), state.ball(), state.rest() - 1) // LeavesOut
                    : new State(state.runners(), state.ball() + step(state), 2);
        }

        int step(State state) {
            return 1;
        }

        @Override
        public List<Thing> things(State state) {
            return List.of(
                    RUNNER.at(1, state.runners().get(0), 0),
                    RUNNER.at(2, state.runners().get(1), 0),
                    BALL.at(100, state.ball(), 0, state.rest()));
        }

        @Override
        public State assemble(List<Thing> things, State start) {
            return new State(
                    new ArrayList<>(List.of(things.get(0).x(), things.get(1).x())),
                    things.get(2).x(),
                    things.get(2).get("rest"));
        }
    }

    /** It looks up, copies, prunes and sorts hash tables, seeds its generator, and changes a copy of a table. */
    static final class Innocent extends Correct {
        private static final Map<Integer, Integer> STEPS = Map.of(0, 1, 1, 2, 2, 3);
        private static final int[] TABLE = new int[2];

        static {
            fillTable();
        }

        private static void fillTable() {
            Arrays.fill(TABLE, 1);
        }

        @Override
        int step(State state) {
            Map<Integer, Integer> copy = new HashMap<>(STEPS);
            int[] table = TABLE;
            table = table.clone();
            table[0]++;
            copy.values().removeIf(step -> step > 2);
            return copy.getOrDefault(state.ball() % 3, 1) + smallest(copy) + new Random(state.ball()).nextInt(3);
        }

        private static int smallest(Map<Integer, Integer> steps) {
            return steps.values().stream().sorted().toList().get(0);
        }

        public static void main(String[] arguments) {
            System.out.println(System.nanoTime());
        }
    }

    static final class Clock extends Correct {
        @Override
        int step(State state) {
            return (int) (System.currentTimeMillis() % 1000); // Clock
        }
    }

    /** Two plays in a row read the same date, unless one's clock is skewed. */
    static final class Today extends Correct {
        @Override
        int step(State state) {
            return LocalDate.now(ZoneOffset.UTC).getDayOfYear(); // Today
        }
    }

    static final class Seconds extends Correct {
        @Override
        int step(State state) {
            return (int) (System.nanoTime() / 1_000_000_000 % 1000); // Seconds
        }
    }

    static final class RareTable extends Correct {
        private static final int[][] STEPS = {{1}};

        @Override
        int step(State state) {
            int[] row = STEPS[0];
            return state.ball() < 1_000_000 ? row[0] : row[0]++; // RareTable
        }
    }

    static final class RareList extends Correct {
        private final List<List<Integer>> steps = List.of(new ArrayList<>());

        @Override
        int step(State state) {
            if (state.ball() > 1_000_000) {
                for (List<Integer> each : steps) {
                    each.add(1); // RareList
                }
            }
            return 1;
        }
    }

    /** The ball is at 6 when it steps in frame 19, and at 20 in frame 61. */
    static final class Late extends Correct {
        @Override
        int step(State state) {
            int step = state.ball() == 6 ? Math.abs(-1) : 1;
            return state.ball() == 20 ? Math.abs(step) : step; // Late
        }
    }

    /** No round gets this far, so the two copies agree. */
    static final class RareRandom extends Correct {
        @Override
        int step(State state) {
            return state.ball() < 1_000_000 ? 1 : new Random().nextInt(); // RareRandom
        }
    }

    static final class EnumHash extends Correct {
        @Override
        int step(State state) {
            return TimeUnit.DAYS.hashCode() % 2; // EnumHash
        }
    }

    /** Small integers come out of a HashSet in the same order in every run. */
    static final class HashOrder extends Correct {
        @Override
        int step(State state) {
            Set<Integer> steps = new HashSet<>(List.of(1, 2));
            return steps.iterator().next(); // HashOrder
        }
    }

    static final class MapOfOrder extends Correct {
        @Override
        int step(State state) {
            return new ArrayList<>(Map.of("a", 1, "b", 2).values()).get(0); // MapOfOrder
        }
    }

    static final class Address extends Correct {
        @Override
        int step(State state) {
            return new Object().toString().chars().reduce(0, (sum, letter) -> (31 * sum + letter) % 1999);
        }
    }

    static final class StaticCounter extends Correct {
        private static int steps;

        @Override
        int step(State state) {
            return ++steps % 5; // StaticCounter
        }
    }

    static final class SharedGenerator extends Correct {
        private final Random generator = new Random(1);

        @Override
        int step(State state) {
            return generator.nextInt(1000); // SharedGenerator
        }
    }

    static final class Mutates extends Correct {
        @Override
        public State act(State state, int player, int input) {
            state.runners().set(player - 1, state.runners().get(player - 1) + Buttons.x(input)); // Mutates
            return state;
        }
    }

    static final class LeavesOut extends Correct {
        @Override
        public List<Thing> things(State state) {
            return super.things(new State(state.runners(), state.ball(), 0));
        }
    }

    static final class Drops extends Correct {
        @Override
        public State assemble(List<Thing> things, State start) {
            State whole = super.assemble(things, start);
            return new State(whole.runners(), whole.ball(), 0);
        }
    }

    static final class NeedsSecret extends Correct {
        private static final Kind DICE = Kind.named("dice").secret();

        @Override
        public List<Kind> kinds() {
            return List.of(RUNNER, BALL, DICE);
        }

        @Override
        public List<Thing> things(State state) {
            return Stream.concat(super.things(state).stream(), Stream.of(DICE.at(200, 0, 0)))
                    .toList();
        }

        @Override
        public State assemble(List<Thing> things, State start) {
            return things.get(3).is(DICE) ? super.assemble(things, start) : start; // NeedsSecret
        }
    }

    static final class NeedsEverything extends Correct {
        @Override
        public boolean copesWithMissingThings() {
            return true;
        }
    }

    static final class BreaksRule extends Correct {
        @Override
        public Optional<String> brokenRule(State state) {
            return state.ball() > 2 ? Optional.of("the ball is out") : Optional.empty();
        }
    }

    static final class Endless extends Correct {
        private final int limit;

        Endless(int limit) {
            this.limit = limit;
        }

        @Override
        int step(State state) {
            while (state.ball() >= limit) {} // Endless
            return 1;
        }
    }

    /** Only a network has players who leave. */
    static final class FailsOnLeaving extends Correct {
        @Override
        public State leave(State state, int player) {
            throw new IllegalStateException("nobody leaves");
        }
    }

    static final class Floats extends Correct {
        @Override
        int step(State state) {
            return (int) (1.5 + Math.sin(state.ball())); // Floats
        }
    }

    static final class Gravity extends Correct {
        @Override
        public State advance(State state) {
            return new State(List.of(state.runners().get(0) + 1, state.runners().get(1)), 0, 0);
        }
    }

    static final class Teleports extends Correct {
        @Override
        int step(State state) {
            return state.ball() == 1 ? 5000 : 1;
        }
    }

    static final class Deaf extends Correct {
        @Override
        public State act(State state, int player, int input) {
            return state;
        }
    }

    static final class Piece {
        final int id;
        int x;
        int boost;

        Piece(int id, int x, int boost) {
            this.id = id;
            this.x = x;
            this.boost = boost;
        }
    }

    record Board(List<Piece> pieces) {}

    /** A correct game of objects that are copied and then changed. Nothing in it changes {@code boost}. */
    static class Pieces implements Playable<Board> {
        static final Kind PIECE = Kind.named("piece");

        @Override
        public List<Kind> kinds() {
            return List.of(PIECE);
        }

        @Override
        public int maxPlayers() {
            return 2;
        }

        @Override
        public Board start(int players, long seed) {
            return new Board(List.of(new Piece(1, 0, 0), new Piece(2, 100, 0), new Piece(100, 200, 0)));
        }

        Board copy(Board board) {
            List<Piece> pieces = new ArrayList<>();
            board.pieces().forEach(piece -> pieces.add(new Piece(piece.id, piece.x, piece.boost)));
            return new Board(pieces);
        }

        @Override
        public Board act(Board board, int player, int input) {
            Board next = copy(board);
            next.pieces().get(player - 1).x += Buttons.x(input); // Shallow
            return next;
        }

        @Override
        public Board advance(Board board) {
            Board next = copy(board);
            roll(next.pieces().get(2));
            return next;
        }

        void roll(Piece ball) {
            ball.x++;
        }

        @Override
        public List<Thing> things(Board board) {
            return board.pieces().stream()
                    .map(piece -> PIECE.at(piece.id, piece.x, 0))
                    .toList();
        }

        @Override
        public Board assemble(List<Thing> things, Board start) {
            return new Board(things.stream()
                    .map(thing -> new Piece(thing.id(), thing.x(), 0))
                    .toList());
        }
    }

    static final class RareBoost extends Pieces {
        @Override
        void roll(Piece ball) {
            ball.x += 1 + ball.boost;
            if (ball.x > 1_000_000) {
                ball.boost = 60; // RareBoost
            }
        }
    }

    static final class Wraps extends Pieces {
        @Override
        void roll(Piece ball) {
            if (++ball.x == 203) {
                ball.x = 9000; // Wraps
            }
        }
    }

    static final class Shallow extends Pieces {
        @Override
        Board copy(Board board) {
            return new Board(new ArrayList<>(board.pieces()));
        }

        @Override
        void roll(Piece ball) {}
    }

    /** Its list starts with player 2. */
    static final class Unsorted extends Pieces {
        @Override
        public Board start(int players, long seed) {
            List<Piece> sorted = super.start(players, seed).pieces();
            return new Board(List.of(sorted.get(1), sorted.get(0), sorted.get(2)));
        }
    }
}
