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

    /** A longer game, whose stalls must be counted by a rule, gives far more answers than the quiz's. */
    @Override
    public Question askInExam(int lab, Luck difficulty, Luck luck) {
        int tickMs = luck.oneOf(TICK_LENGTHS_MS);
        int delay = luck.between(1, 4);
        int latency = delay + luck.between(2, 7);
        int stalls = luck.between(4, 19);
        int frames = stalls * (delay + 1) + luck.between(0, delay);
        List<Long> ticks = trace(
                        TraceEvent.Frame.class,
                        "engine = 'lockstep'\ntick_ms = %d\nticks = %d\n[network]\nlatency_ms = %d\n[lockstep]\ninput_delay = %d",
                        tickMs,
                        (stalls + 1) * (latency + 1),
                        latency * tickMs,
                        delay)
                .filter(frame -> frame.node() == 1 && frame.frame() <= frames)
                .map(frame -> frame.micros() / 1000 / tickMs)
                .toList();
        int shown = 2 * (delay + 1);
        return new Question(
                lab,
                text(
                        "Two lockstep peers tick every %d ms. A packet takes %d ms each way, and the input delay is %d. A peer sends input k when it first tries to run"
                                + " frame k, and the input runs in frame k + %d; the frames before that need none. Frame 1 runs in tick 1. For how many"
                                + " ticks in all has a peer stalled by the time that frame %d runs?",
                        tickMs, latency * tickMs, delay, delay, frames),
                ticks.get(frames - 1) - frames,
                text(
                        "An input takes %d ticks, so frame k + %d can run no sooner than %d ticks after the first try at frame k. Frames 1 to %d run in"
                                + " ticks %s: a stall of %d ticks before each multiple of %d. Up to frame %d there are %d of those.",
                        latency,
                        delay,
                        latency,
                        shown,
                        ticks.subList(0, shown),
                        latency - delay,
                        delay + 1,
                        frames,
                        stalls));
    }
}
