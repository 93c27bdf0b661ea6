package synclab.exercises.internal.labs.lagcompensation;

import java.util.function.IntUnaryOperator;
import synclab.core.Shot;
import synclab.exercises.internal.labkit.QuestionTemplate;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.quiz.Question;
import synclab.runner.TraceEvent;

/** A quiz question that asks where a server that rewinds judges the target of a shot. */
final class RewindQuestion extends QuestionTemplate {
    @Override
    public Question ask(int lab, Luck luck) {
        return ask(lab, luck, age -> luck.between(7, 12), 1);
    }

    @Override
    public Question askInExam(int lab, Luck difficulty, Luck luck) {
        return ask(lab, luck, age -> age + difficulty.sign() * luck.between(1, 3), luck.between(1, 9));
    }

    /** {@code capFor} chooses the cap on the rewind from the age of the shooter's picture. Both are in ticks. */
    private static Question ask(int lab, Luck luck, IntUnaryOperator capFor, int targetStart) {
        int speed = 20 * luck.between(3, 10);
        int latency = luck.between(2, 5);
        int delay = luck.between(1, 4);
        int age = 2 * latency + delay;
        int cap = capFor.applyAsInt(age);
        // The target is player 1, so the server has moved it before it judges the shot.
        Shot shot = trace(
                        TraceEvent.ShotJudged.class,
                        "engine = 'statesync'\nticks = 50\n[world]\nsize = 20\nspeed = %d\n[[player]]\nstart = [9, %d]\ninputs = 'D*50'\n[[player]]\nstart = [1, 4]\ninputs = 'S*%d F'\n"
                                + "[network]\nlatency_ms = %d\n[statesync]\nlag_compensation = true\ninterpolation_ms = %d\nmax_rewind_ms = %d",
                        speed,
                        targetStart,
                        luck.between(25, 35),
                        latency * TICK_MS,
                        delay * TICK_MS,
                        cap * TICK_MS)
                .findFirst()
                .orElseThrow()
                .shot();
        int present = shot.actual().position(1).y();
        return new Question(
                lab,
                text(
                        "A target has long been adding %d to its y every %d ms. A shooter is %d ms from the server each way, and draws %d ms behind its"
                                + " snapshots. When its shot arrives, the target is at y = %d. The server rewinds by at most %d ms. At which y is the target judged?",
                        speed, TICK_MS, latency * TICK_MS, delay * TICK_MS, present, cap * TICK_MS),
                shot.judged().position(1).y(),
                text(
                        "The shooter's picture is 2 * %d + %d = %d ms old, which is %s the cap. So go back %d ticks: %d - %d * %d.",
                        latency * TICK_MS,
                        delay * TICK_MS,
                        age * TICK_MS,
                        age > cap ? "over" : "within",
                        Math.min(age, cap),
                        present,
                        Math.min(age, cap),
                        speed));
    }
}
