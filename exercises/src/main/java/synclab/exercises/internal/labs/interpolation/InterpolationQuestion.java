package synclab.exercises.internal.labs.interpolation;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import synclab.core.Node;
import synclab.exercises.internal.labkit.QuestionTemplate;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.quiz.Question;
import synclab.runner.TraceEvent;

/** A quiz question that asks where a client draws another player, between two snapshots. */
final class InterpolationQuestion extends QuestionTemplate {
    @Override
    public Question ask(int lab, Luck luck) {
        return ask(lab, luck.between(4, 5), 2, 5, luck);
    }

    @Override
    public Question askInExam(int lab, Luck difficulty, Luck luck) {
        return ask(lab, difficulty.between(4, 5), luck.between(1, 4), 12, luck);
    }

    /** {@code every} and {@code latency} are in ticks. The other player starts in a cell up to {@code lastStart}. */
    private static Question ask(int lab, int every, int latency, int lastStart, Luck luck) {
        int first = every * luck.between(2, 5);
        int moment = first + luck.between(1, every - 1);
        int delay = 2 * every;
        List<TraceEvent> events = trace(
                        TraceEvent.class,
                        "engine = 'statesync'\nticks = 60\n[world]\nsize = 30\nspeed = %d\n[[player]]\nstart = [0, 0]\ninputs = 'S'\n[[player]]\nstart = [%d, 5]\ninputs = 'R*60'\n"
                                + "[network]\nlatency_ms = %d\n[statesync]\nsnapshot_every = %d\ninterpolation_ms = %d",
                        20 * luck.between(4, 15),
                        luck.between(1, lastStart),
                        latency * TICK_MS,
                        every,
                        delay * TICK_MS)
                .toList();
        IntBinaryOperator seenBy = (node, tick) -> events.stream()
                .flatMap(event ->
                        event instanceof TraceEvent.Frame frame && frame.node() == node && frame.frame() == tick
                                ? Stream.of(frame)
                                : Stream.empty())
                .findFirst()
                .orElseThrow()
                .world()
                .position(2)
                .x();
        int from = seenBy.applyAsInt(Node.SERVER, first);
        int to = seenBy.applyAsInt(Node.SERVER, first + every);
        int now = moment + latency + delay;
        return new Question(
                lab,
                text(
                        "Snapshots take %d ms to reach a client, which draws a further %d ms behind them. Those made at %d, %d and %d ms have another"
                                + " player at x = %d, %d and %d. At %d ms, which x does the client draw?",
                        latency * TICK_MS,
                        delay * TICK_MS,
                        first * TICK_MS,
                        (first + every) * TICK_MS,
                        (first + 2 * every) * TICK_MS,
                        from,
                        to,
                        seenBy.applyAsInt(Node.SERVER, first + 2 * every),
                        now * TICK_MS),
                seenBy.applyAsInt(1, now),
                text(
                        "It draws the moment %d - %d - %d = %d ms, between the first two: %d + (%d - %d) * %d / %d.",
                        now * TICK_MS,
                        latency * TICK_MS,
                        delay * TICK_MS,
                        moment * TICK_MS,
                        from,
                        to,
                        from,
                        (moment - first) * TICK_MS,
                        every * TICK_MS));
    }
}
