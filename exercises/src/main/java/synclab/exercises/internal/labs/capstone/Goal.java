package synclab.exercises.internal.labs.capstone;

import java.util.List;
import synclab.exercises.labs.Criterion;

/** The lab's checks, in the order of its report. */
enum Goal {
    MOVES("moves", 1, "Players start and move as rule 1 says"),
    SHOTS("shots", 2, "Shots are made, fly and vanish as rule 2 says"),
    PRIZES("prizes", 2, "The prizes change as rule 3 says"),
    SCORES("scores", 1, "Prizes and hits score as rule 4 says"),
    GAME_CHECK("game-check", 2, "game check finds no error"),
    BANDWIDTH("bandwidth", 1, "Snapshots fit the bandwidth"),
    PREDICTION("prediction", 1, "A client foresees its own moves and shots");

    /** The checks that compare the game with the brief's rules. */
    static final List<Goal> RULES = List.of(MOVES, SHOTS, PRIZES, SCORES);

    private final String key;
    private final int points;
    private final String title;

    Goal(String key, int points, String title) {
        this.key = key;
        this.points = points;
        this.title = title;
    }

    Criterion criterion() {
        return new Criterion(key, points, title);
    }
}
