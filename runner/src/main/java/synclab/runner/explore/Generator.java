package synclab.runner.explore;

import java.util.List;
import java.util.Optional;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;

/**
 * Makes the scenarios of a hunt. Each depends only on the hunt's seed and its own number.
 *
 * @param games those to play, in turn, with other inputs and networks. With none, the games are random too.
 * @param pins settings that every scenario has, as for {@code --set}
 */
public record Generator(long seed, List<Scenario> games, List<Assignment> pins) {
    /** A draw is thrown away if its settings clash with each other or with the pins. */
    private static final int MAX_DRAWS = 200;

    /** A game that is long enough to check its recovery costs as much as some twenty others. */
    private static final int LONG_GAME_ONE_IN = 120;

    /** A given game first meets links that heal: a failure found there is quicker to shrink, and easier to read. */
    private static final int PLAIN_SCENARIOS = 100;

    /** A fair one; or, if the pins allow none, what they ask for. Throws {@link BadInput} if nothing can have them. */
    Scenario scenario(int number) {
        Optional<Scenario> unfair = Optional.empty();
        Optional<BadInput> refusal = Optional.empty();
        Engine engine = engineOf(number);
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            Sketch sketch = draw(new Dice(seed, number, draw), engine, number);
            try {
                Scenario drawn = sketch.toScenario(pins);
                List<Metric> excusable = Fairness.excusable(drawn);
                excusable.forEach(sketch::tolerate);
                Scenario scenario = excusable.isEmpty() ? drawn : sketch.toScenario(pins);
                if (Fairness.mustFinish(scenario)) {
                    return scenario;
                }
                unfair = Optional.of(scenario);
            } catch (BadInput e) {
                // A complaint about a flag is of more use than one about a drawn setting.
                refusal = pins.stream().map(Assignment::flag).anyMatch(ErrorMessage.of(e)::isIn) || refusal.isEmpty()
                        ? Optional.of(e)
                        : refusal;
            }
        }
        return unfair.orElseThrow(refusal::orElseThrow);
    }

    private Sketch draw(Dice dice, Engine engine, int number) {
        Sketch sketch = games.isEmpty()
                ? RandomGame.draw(dice, engine)
                : RandomGame.like(dice, games.get(number % games.size()));
        sketch.put(Settings.SEED, dice.between(1, 1_000_000));
        if (games.isEmpty() && engine == Engine.ECHO && dice.oneIn(2)) {
            // A connection that is never given up owes every message.
            sketch.put(Settings.TIMEOUT_MS, 60_000);
        }
        RandomNetwork.addTo(sketch, dice);
        if (games.isEmpty() && engine != Engine.ECHO && dice.oneIn(LONG_GAME_ONE_IN)) {
            LinkTwists.makeLongGame(sketch, dice, engine);
            return sketch;
        }
        if (games.isEmpty()) {
            GameTwists.addTo(sketch, dice, engine);
        }
        if (games.isEmpty() || number >= PLAIN_SCENARIOS) {
            LinkTwists.addLastingTrouble(sketch, dice);
        }
        return sketch;
    }

    /** The other settings depend on it, so a pinned one must be known first. */
    private Engine engineOf(int number) {
        List<Assignment> pinned = pins.stream()
                .filter(pin -> Words.fold(pin.path()).equals(Settings.ENGINE.key()))
                .toList();
        if (!pinned.isEmpty()) {
            return Scenarios.parse("explore", "", pinned).get(Settings.ENGINE);
        }
        Dice dice = new Dice(seed, number);
        return dice.oneIn(16)
                ? Engine.ECHO
                : Engine.syncing().get(dice.between(0, Engine.syncing().size() - 1));
    }
}
