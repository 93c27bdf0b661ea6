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
    public Question ask(int lab, Luck luck) {
        int delay = luck.between(0, 3);
        int latency = delay + luck.between(1, 5);
        int turn = luck.between(8, 20);
        TraceEvent.Rollback rollback = trace(
                        TraceEvent.Rollback.class,
                        "engine = 'rollback'\nticks = 40\n[[player]]\ninputs = 'S'\n[[player]]\ninputs = 'S*%d R*20'\n[network]\nlatency_ms = %d\n[lockstep]\ninput_delay = %d",
                        turn - 1,
                        latency * TICK_MS,
                        delay)
                .findFirst()
                .orElseThrow();
        long tick = rollback.micros() / 1000 / TICK_MS;
        return new Question(
                lab,
                text(
                        "Two rollback peers run frame k in tick k, every %d ms, %d ms apart, with an input delay of %d. Player 2 has stood still, and"
                                + " presses a key in tick %d. A peer repairs before it runs a tick's frame. How many frames does player 1's peer run again?",
                        TICK_MS, latency * TICK_MS, delay, turn),
                rollback.depth(),
                text(
                        "The key belongs to frame %d, and arrives in tick %d. Frames %d to %d have run by then, on the wrong guess.",
                        rollback.firstFrame(), tick, rollback.firstFrame(), tick - 1));
    }

    /** One rollback has only a few possible depths, so an exam asks for the total of many. */
    @Override
    public Question askInExam(int lab, Luck difficulty, Luck luck) {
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
