package synclab.exercises.internal.labs.tests;

import java.util.List;
import java.util.stream.Stream;
import synclab.exercises.labs.Labs;
import synclab.runner.Simulation;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenarios;

/**
 * Works out the lab's own answers from a promise's numbers. Each promise has two tests, which reach its limit in
 * different ways. Below, every latency and outage is in ticks.
 */
final class TestAnswers {
    private static final int TICKS = 150;

    /** When an outage begins: after the game has settled down, and long before it ends. */
    private static final int CUT = 20;

    /** Turns twice, at inputs that are further apart than any limit. */
    private static final String WALK = "R*45 D*45 L*30";

    private static final String STAND = "S";

    private final Target target;
    private final boolean second;

    /** How far past the limit to go: 0 for a right answer. */
    private final int excess;

    private TestAnswers(Target target, boolean second, int excess) {
        this.target = target;
        this.second = second;
        this.excess = excess;
    }

    /** The file that the answer called {@code which} has for one promise. */
    static String of(String which, Target target) {
        if (Labs.SOLUTIONS.contains(which)) {
            return aimed(target, Labs.SOLUTIONS.indexOf(which) > 0, 0);
        }
        String right = aimed(target, false, 0);
        String unchecked = right.substring(0, right.indexOf("[expect]")) + "[expect]\n";
        Verdict verdict = Stream.of(Verdict.values())
                .filter(each -> each.mistake().equals(which))
                .findFirst()
                .orElseThrow();
        return switch (verdict) {
            case UNDER_LIMIT -> aimed(target, false, -1);
            case PAST_LIMIT -> aimed(target, false, 1);
            case NOT_NOTICED -> unchecked + "desyncs = \">= 0\"\nunconverged = \">= 0\"\n";
            case FAILS_ON_RIGHT -> unchecked + "packets_sent = 0\n";
            case OVER_FITTED ->
                unchecked + "bytes_sent = "
                        + Simulation.run(Scenarios.parse(which, right, List.of()))
                                .metric(Metric.BYTES_SENT) + "\n";
            case CHANGES_GAME -> right.replace("[world]\n", "[world]\ncoins = 3\n");
            default -> throw new IllegalArgumentException("No answer is written for " + which);
        };
    }

    /** A test that goes {@code excess} steps past the limit. A step is the least that its one number can change by. */
    static String aimed(Target target, boolean second, int excess) {
        return target.test(TICKS, new TestAnswers(target, second, excess).rest());
    }

    private String rest() {
        Promise promise = target.promise();
        int limit = promise.limit();
        if (promise instanceof InputRing ring) {
            // A peer that is k ticks behind, on a link of l, holds the other's inputs for delay + 1 + k - l frames.
            int latency = second ? 2 : 1;
            String late = "start_ms = " + millis(limit - ring.inputDelay() - 1 + latency + excess) + "\n";
            return link(latency)
                    + (second
                            ? player(20, STAND) + late + player(30, WALK)
                            : player(20, WALK) + player(30, STAND) + late)
                    + expect("desyncs = 0");
        }
        if (promise instanceof LongWait wait) {
            // The input delay hides that much of a late start or an outage, less the one tick of latency.
            int gap = limit + wait.inputDelay() - 1 + excess;
            return link(1)
                    + player(20, WALK)
                    + player(30, WALK)
                    + (second ? "start_ms = " + millis(gap) + "\n" : outage(gap))
                    + expect("desyncs = 0");
        }
        if (promise instanceof DeepRollback rollback) {
            return guessing(rollback.inputDelay(), "R*" + (CUT - 1) + " D*60") + expect("desyncs = 0");
        }
        if (promise instanceof LongGuess guess) {
            return guessing(guess.inputDelay(), WALK) + expect("stall_ticks = 0");
        }
        if (promise instanceof LongReplay) {
            // A snapshot arrives a round trip after the input that it answers, and all the inputs in between are
            // replayed.
            String slip = second
                    ? change(CUT + 30, "speed_percent = 50") + change(CUT + 31, "speed_percent = 100")
                    : change(CUT + 30, "speed_percent = 90");
            return link((limit + 1) / 2 + excess)
                    + player(20, "R*120")
                    + player(30, STAND)
                    + slip
                    + expect("max_correction = \"<= " + 2 * target.game().speed() + "\"");
        }
        if (promise instanceof InputBurst) {
            // The first packet after an outage has the inputs of every lost tick, and its own.
            return link(second ? 3 : 1)
                    + player(20, STAND)
                    + player(30, second ? STAND : WALK)
                    + outage(limit - 1 + excess)
                    + expect("max_inputs_held = 0");
        }
        if (promise instanceof OldBaseline) {
            // A baseline is a round trip old. The second test has only the watcher on the slow link.
            int latency = limit / 2 + excess;
            return link(second ? 1 : latency)
                    + player(20, "R*60")
                    + player(30, STAND)
                    + (second ? "latency_ms = " + millis(latency) + "\n" : "")
                    + expect(noLeap());
        }
        if (promise instanceof LongExtrapolation) {
            // The player who is cut off stands still, or its own burst of inputs would leap on the other's screen.
            return link(second ? 2 : 1)
                    + player(20, second ? "D*120" : "R*120")
                    + player(30, STAND)
                    + outage(limit + excess)
                    + expect(noLeap());
        }
        if (promise instanceof OldShot shot) {
            // The picture is a round trip and the interpolation delay old.
            return shotAtRunner((limit - shot.interpolationTicks()) / 2 + excess, limit, 60);
        }
        // On a round trip that is longer than the run, the target has made all its moves when the shot arrives.
        int steps = ((MovedTarget) promise).steps() + excess;
        return shotAtRunner(steps / 2 + 4, 2 * (steps / 2 + 4), steps);
    }

    /** Peers guess for the latency less the input delay, and through an outage for that much longer. */
    private String guessing(int inputDelay, String inputs) {
        int frames = target.promise().limit() + excess;
        return link(second ? inputDelay : frames + inputDelay)
                + player(20, STAND)
                + player(30, inputs)
                + (second ? outage(frames) : "");
    }

    /** Player 2 fires once, at a picture from just before player 1 leaves their row. The picture is {@code age} old. */
    private String shotAtRunner(int latency, int age, int steps) {
        int fireAt = 60;
        int pictureTick = fireAt + latency - age;
        return link(1) + player(20, "S*" + (pictureTick + (second ? 1 : 0)) + (second ? " U*" : " D*") + steps)
                + "\n[[player]]\nstart = [30, 20]\ninputs = \"S*" + (fireAt - 1) + " F\"\nlatency_ms = "
                + millis(latency) + "\n"
                + expect("hits = 1");
    }

    private String noLeap() {
        return "max_remote_jump = \"<= " + 2 * target.game().speed() + "\"";
    }

    private String link(int latency) {
        return "[network]\nlatency_ms = " + millis(latency) + "\n";
    }

    private static String player(int cell, String inputs) {
        return "\n[[player]]\nstart = [" + cell + ", " + cell + "]\ninputs = \"" + inputs + "\"\n";
    }

    /** Cuts player 2 off. */
    private String outage(int ticks) {
        return change(CUT, "player = 2\nloss_percent = 100") + change(CUT + ticks, "player = 2\nloss_percent = 0");
    }

    private String change(int tick, String keys) {
        return "\n[[change]]\nat_ms = " + millis(tick) + "\n" + keys + "\n";
    }

    private static String expect(String line) {
        return "\n[expect]\n" + line + "\n";
    }

    private int millis(int ticks) {
        return ticks * target.game().tickMillis();
    }
}
