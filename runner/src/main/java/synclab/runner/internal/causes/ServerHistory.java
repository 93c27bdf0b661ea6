package synclab.runner.internal.causes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.NumberedQueue;
import synclab.core.Schedule;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;

/** What the server did in each of its recent ticks, step by step. It stays empty if the server is in another process. */
final class ServerHistory {
    /** More ticks than a snapshot is likely to be under way, and then to be predicted from. */
    private static final int TICKS_KEPT = 1024;

    /**
     * One input that the server applied.
     *
     * @param afterShot the world once any shot that the input fired has hit
     */
    record Applied(int player, int number, int sender, int buttons, World before, World after, World afterShot) {}

    /** A tick applies its inputs in order, and then the game advances to {@code end}. */
    record Tick(int number, EngineGame game, List<Applied> inputs, World end) {
        List<Applied> inputsOf(int player) {
            return inputs.stream().filter(input -> input.player() == player).toList();
        }
    }

    private final Schedule<EngineGame> games;
    private final NumberedQueue<Tick> ticks = new NumberedQueue<>(TICKS_KEPT);
    private final List<Applied> inputs = new ArrayList<>();
    private final int[] appliedByPlayer;

    ServerHistory(Schedule<EngineGame> games, int seats) {
        this.games = games;
        this.appliedByPlayer = new int[seats + 1];
    }

    void moved(int player, int sender, int buttons, World before, World after) {
        inputs.add(new Applied(player, ++appliedByPlayer[player], sender, buttons, before, after, after));
    }

    /** The shot is the last input's. */
    void judged(long micros, Shot shot) {
        EngineGame game = gameAt(micros);
        Applied last = inputs.get(inputs.size() - 1);
        game.target(shot.judged(), shot.shooter(), last.buttons())
                .ifPresent(target -> inputs.set(
                        inputs.size() - 1,
                        new Applied(
                                last.player(),
                                last.number(),
                                last.sender(),
                                last.buttons(),
                                last.before(),
                                last.after(),
                                game.hit(last.after(), shot.shooter(), target))));
    }

    void tickEnded(long micros, World world) {
        ticks.push(new Tick(ticks.last() + 1, gameAt(micros), List.copyOf(inputs), world));
        inputs.clear();
    }

    EngineGame gameAt(long micros) {
        return games.at(micros);
    }

    Optional<Tick> tick(int number) {
        return ticks.holds(number) ? Optional.of(ticks.get(number)) : Optional.empty();
    }

    /** The ticks after one and up to the other. There are none if the last is not known. */
    List<Tick> between(int after, int through) {
        List<Tick> found = new ArrayList<>();
        for (int number = Math.max(after + 1, ticks.first()); number <= through && ticks.holds(through); number++) {
            found.add(ticks.get(number));
        }
        return found;
    }
}
