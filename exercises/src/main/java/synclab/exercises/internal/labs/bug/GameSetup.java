package synclab.exercises.internal.labs.bug;

import java.util.List;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.scenario.Engine;

/** The particulars of one student's game, and the scenario files that have them. */
record GameSetup(int size, int speed, int coins, int inputDelay, int latencyMillis) {
    static final int TICK_MILLIS = 50;

    private static final int INPUTS_IN_A_GROUP = 10;
    private static final int INPUTS_IN_A_LINE = 50;

    /** The link is always two or three ticks slower than the input delay covers, so that peers roll back. */
    static GameSetup draw(Luck luck) {
        int inputDelay = luck.between(1, 3);
        return new GameSetup(
                luck.between(12, 14),
                luck.oneOf(200, 220, 240, 250),
                luck.between(3, 6),
                inputDelay,
                TICK_MILLIS * (inputDelay + luck.between(2, 3)));
    }

    Rules rules() {
        return new Rules(size, speed, false, 0);
    }

    GameSetup withLatency(int millis) {
        return new GameSetup(size, speed, coins, inputDelay, millis);
    }

    /** The same game without the coins, which only distract. */
    GameSetup bare() {
        return new GameSetup(size, speed, 0, inputDelay, latencyMillis);
    }

    /** A scenario up to its players. Its expectation makes the window open on the desync forensics. */
    String opening(String name, Engine engine, int ticks, boolean selfTest) {
        return String.join(
                "\n",
                "name = \"" + name + "\"",
                "engine = \"" + engine.key() + "\"",
                "ticks = " + ticks,
                "",
                "[world]",
                "size = " + size,
                "speed = " + speed,
                "coins = " + coins,
                "",
                "[network]",
                "latency_ms = " + latencyMillis,
                "",
                "[lockstep]",
                "input_delay = " + inputDelay,
                "self_test = " + selfTest,
                "",
                "[expect]",
                "first_desync_frame = 0",
                "");
    }

    /** A player's table. The inputs are written out in groups and lines, so that a reader can count to any of them. */
    static String table(Route route) {
        List<Input> inputs = route.inputs();
        StringBuilder letters = new StringBuilder();
        for (int index = 0; index < inputs.size(); index++) {
            if (index > 0 && index % INPUTS_IN_A_GROUP == 0) {
                letters.append(index % INPUTS_IN_A_LINE == 0 ? '\n' : ' ');
            }
            letters.append(inputs.get(index).letter());
        }
        return "\n[[player]]\nstart = [" + route.start().x() / Position.CELL + ", "
                + route.start().y() / Position.CELL + "]\ninputs = "
                + (inputs.size() > INPUTS_IN_A_LINE ? "\"\"\"\n" + letters + "\n\"\"\"" : "\"" + letters + "\"") + "\n";
    }
}
