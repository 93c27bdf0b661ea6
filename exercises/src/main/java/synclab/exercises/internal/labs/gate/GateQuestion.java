package synclab.exercises.internal.labs.gate;

import java.util.List;
import synclab.exercises.internal.labkit.QuestionTemplate;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.quiz.Question;
import synclab.runner.TraceEvent;

/** A quiz question that asks for how many ticks a lockstep peer stalls when the latency exceeds the input delay. */
final class GateQuestion extends QuestionTemplate {
    @Override
    public Question ask(int lab, Luck luck) {
        int delay = luck.between(1, 3);
        int latency = delay + luck.between(1, 3);
        int frames = luck.between(6, 10);
        List<Long> ticks = trace(
                        TraceEvent.Frame.class,
                        "engine = 'lockstep'\nticks = 20\n[network]\nlatency_ms = %d\n[lockstep]\ninput_delay = %d",
                        latency * TICK_MS,
                        delay)
                .filter(frame -> frame.node() == 1 && frame.frame() <= frames)
                .map(frame -> frame.micros() / 1000 / TICK_MS)
                .toList();
        long last = ticks.get(frames - 1);
        return new Question(
                lab,
                text(
                        "Two lockstep peers tick every %d ms, %d ms apart, with an input delay of %d. A peer sends input k when it first tries to run"
                                + " frame k, and the input runs in frame k + %d; the frames before that need none. Frame 1 runs in tick 1. For how many"
                                + " ticks does a peer stall before frame %d runs?",
                        TICK_MS, latency * TICK_MS, delay, delay, frames),
                last - frames,
                text(
                        "An input takes %d ticks, so frame k + %d can run no sooner than %d ticks after the first try at frame k. Frames 1 to %d run in"
                                + " ticks %s. That is %d ticks for %d frames.",
                        latency, delay, latency, frames, ticks, last, frames));
    }
}
