package synclab.exercises.internal.labs.rollback;

import synclab.exercises.internal.labkit.QuestionTemplate;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.quiz.Question;
import synclab.runner.TraceEvent;

/** A quiz question that asks how many frames a peer runs again after a wrong guess. */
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
}
