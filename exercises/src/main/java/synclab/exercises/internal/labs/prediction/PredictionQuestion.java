package synclab.exercises.internal.labs.prediction;

import synclab.core.Correction;
import synclab.exercises.internal.labkit.QuestionTemplate;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.quiz.Question;
import synclab.runner.TraceEvent;

/** A quiz question that asks where a client shows its player after it has reconciled with a snapshot. */
final class PredictionQuestion extends QuestionTemplate {
    /** A client's inputs, the snapshot that it reconciles with, and what that did. */
    private record Game(int speed, String keys, int ack, Correction correction) {}

    @Override
    public Question ask(int lab, Luck luck) {
        return questionOn(lab, play(100 * luck.between(1, 3), luck.between(2, 4), 8, luck));
    }

    @Override
    public Question askInExam(int lab, Luck difficulty, Luck luck) {
        int latency = difficulty.between(2, 4);
        while (true) {
            Game game = play(20 * luck.between(5, 15), latency, luck.between(8, 20), luck);
            // If the replayed inputs cancel out, a student who forgot them would be right by luck.
            if (!game.correction().after().equals(game.correction().authoritative())) {
                return questionOn(lab, game);
            }
        }
    }

    /** The {@code latency}, in ticks, decides how many inputs there are to replay. */
    private static Game play(int speed, int latency, int startCell, Luck luck) {
        int ack = luck.between(3, 9);
        StringBuilder keys = new StringBuilder();
        while (keys.length() < 20) {
            keys.append(keys.length() == ack - 1 ? 'R' : "RRRLS".charAt(luck.between(0, 4)));
        }
        Correction correction = trace(
                        TraceEvent.Corrected.class,
                        "engine = 'statesync'\nticks = 20\n[world]\nsize = 30\nspeed = %d\nspeed_percent = %d\n[[player]]\nstart = [%d, 8]\ninputs = '%s'\n[network]\nlatency_ms = %d",
                        speed,
                        10 * luck.between(5, 8),
                        startCell,
                        keys,
                        latency * TICK_MS)
                .map(TraceEvent.Corrected::correction)
                .filter(each -> each.ack() == ack)
                .findFirst()
                .orElseThrow();
        return new Game(speed, keys.toString(), ack, correction);
    }

    private static Question questionOn(int lab, Game game) {
        Correction correction = game.correction();
        String keys = game.keys();
        int ack = game.ack();
        String pending = keys.substring(ack, ack + correction.replayed());
        return new Question(
                lab,
                text(
                        "A client moves %d for each R, %d for each L, and 0 for each S. Its inputs so far are %s, counting from 1, and it shows x = %d."
                                + " A snapshot arrives with ack = %d and x = %d. Which x does the client show once it has reconciled?",
                        game.speed(),
                        -game.speed(),
                        String.join(
                                " ", keys.substring(0, ack + pending.length()).split("", 0)),
                        correction.before().x(),
                        ack,
                        correction.authoritative().x()),
                correction.after().x(),
                text(
                        "The snapshot includes inputs 1 to %d. Start from %d and replay the rest, %s, which add %d. The player jumps by %d.",
                        ack,
                        correction.authoritative().x(),
                        pending,
                        correction.after().x() - correction.authoritative().x(),
                        correction.size()));
    }
}
