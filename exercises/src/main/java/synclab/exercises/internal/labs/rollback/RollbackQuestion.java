package synclab.exercises.internal.labs.rollback;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import synclab.exercises.internal.labkit.QuestionTemplate;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.quiz.Question;
import synclab.runner.TraceEvent;

/** A quiz question that asks how many frames a peer runs again after its wrong guesses. */
final class RollbackQuestion extends QuestionTemplate {
    @Override
    public Question ask(int lab, Luck difficulty, Luck luck) {
        int tickMs = luck.oneOf(TICK_LENGTHS_MS);
        int delay = luck.between(1, 4);
        int latency = delay + luck.between(2, 8);
        int changes = luck.between(4, 19);
        int gap = luck.between(13, 16);
        String keys = IntStream.rangeClosed(1, changes)
                .mapToObj(change -> (change % 2 == 0 ? "L*" : "R*") + (change == changes ? 3 * gap : gap))
                .collect(joining(" "));
        List<TraceEvent.Rollback> rollbacks = trace(
                        TraceEvent.Rollback.class,
                        "engine = 'rollback'\ntick_ms = %d\nticks = %d\n[[player]]\ninputs = 'S'\n[[player]]\ninputs = 'S*%d %s'\n[network]\nlatency_ms = %d\n"
                                + "[lockstep]\ninput_delay = %d\nmax_prediction = 12\ntime_sync = false",
                        tickMs,
                        (changes + 2) * gap,
                        gap - 1,
                        keys,
                        latency * tickMs,
                        delay)
                .toList();
        TraceEvent.Rollback first = rollbacks.get(0);
        long tick = first.micros() / 1000 / tickMs;
        return new Question(
                lab,
                text(
                        "Two rollback peers run frame k in tick k, every %d ms. A packet takes %d ms each way, and the input delay is %d. Each peer guesses that the other's keys"
                                + " stay as they were, and repairs before it runs a tick's frame. Player 2 changes keys %d times, once in every %d ticks."
                                + " How many frames in all does player 1's peer run again?",
                        tickMs, latency * tickMs, delay, changes, gap),
                rollbacks.stream().mapToInt(TraceEvent.Rollback::depth).sum(),
                text(
                        "A change in tick %d belongs to frame %d, and arrives in tick %d. Frames %d to %d have run by then, on the wrong guess. That is %d"
                                + " frames, for each of %d changes.",
                        gap, first.firstFrame(), tick, first.firstFrame(), tick - 1, first.depth(), rollbacks.size()));
    }
}
