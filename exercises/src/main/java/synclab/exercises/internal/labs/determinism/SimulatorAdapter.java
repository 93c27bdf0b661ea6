package synclab.exercises.internal.labs.determinism;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.Seat;
import synclab.core.World;
import synclab.exercises.api.Point;
import synclab.exercises.api.Simulator;
import synclab.exercises.api.Simulator.State;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.referee.StudentClass;
import synclab.lockstep.Game;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * Makes the student's {@link Simulator} a peer's {@link Game}. The lab has no shots, units or leaving, so the engine's
 * rules still handle those.
 */
final class SimulatorAdapter implements Game {
    /** Gives the student's class the random generator that {@link World} uses. */
    static final class WorldDice implements Simulator.Dice {
        private final Rules rules;

        WorldDice(int size) {
            this.rules = new Rules(size, 0, false, 0);
        }

        @Override
        public long roll(long random) {
            return new World(List.of(), List.of(), List.of(), 0, random)
                    .afterDraw()
                    .random();
        }

        @Override
        public Point cell(long random) {
            return ApiValues.point(rules.cellChosenBy(random));
        }
    }

    private final Simulator simulator;
    private final Seat seat;
    /** By frame: the players, in the order that their inputs came. */
    private final Map<Integer, Set<Integer>> arrivals = new HashMap<>();

    private SimulatorAdapter(Simulator simulator, Seat seat) {
        this.simulator = simulator;
        this.seat = seat;
    }

    static Parts parts(StudentClass student) {
        return new Parts() {
            @Override
            public LockstepParts lockstep(Scenario scenario) {
                HashReferee seen = new HashReferee();
                return new LockstepParts() {
                    @Override
                    public Game game(Seat seat, Game usual) {
                        return new SimulatorAdapter(
                                SimulatorLab.create(student, scenario.get(Settings.SIZE), seen), seat);
                    }
                };
            }
        };
    }

    @Override
    public void inputArrived(int player, int frame) {
        arrivals.computeIfAbsent(frame, unused -> new LinkedHashSet<>()).add(player);
    }

    @Override
    public World step(World world, List<Input> inputs, int frame, long nowMicros) {
        Rules rules = seat.rules().at(nowMicros);
        if (inputs.contains(Input.FIRE)
                || inputs.contains(Input.LEAVE)
                || !world.players().stream().allMatch(Player::present)) {
            return rules.step(world, inputs);
        }
        Set<Integer> order = new LinkedHashSet<>(arrivals.getOrDefault(frame, Set.of()));
        IntStream.rangeClosed(1, inputs.size()).forEach(order::add);
        List<Simulator.Press> presses = order.stream()
                .map(player -> new Simulator.Press(player, ApiValues.key(inputs.get(player - 1))))
                .toList();
        Simulator.Board board =
                new Simulator.Board((rules.size() - 1) * Position.CELL, rules.speed(), rules.collisions());
        return rules.moveUnits(with(world, simulator.step(stateOf(world), presses, board)));
    }

    @Override
    public long hash(World world) {
        return simulator.hash(stateOf(world));
    }

    static State stateOf(World world) {
        return new State(
                ApiValues.players(world),
                world.players().stream().map(Player::score).toList(),
                world.coins().stream().map(ApiValues::point).toList(),
                world.random());
    }

    static World with(World world, State state) {
        List<Player> players = IntStream.range(0, world.playerCount())
                .mapToObj(index -> new Player(
                        ApiValues.position(state.players().get(index)),
                        state.scores().get(index),
                        world.players().get(index).hits(),
                        true))
                .toList();
        return new World(
                players,
                state.coins().stream().map(ApiValues::position).toList(),
                world.units(),
                world.unitSteps(),
                state.random());
    }
}
