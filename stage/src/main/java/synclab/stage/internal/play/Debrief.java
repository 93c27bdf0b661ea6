package synclab.stage.internal.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import synclab.core.game.Kind;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.recording.ScreenRepairs;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.words.StageWords;

/**
 * What a game was like for the people who played it, in words.
 *
 * @param notes what else needs saying, such as how a blind round's engine could have been told
 * @param players the heading of each person's column of figures
 * @param moments the worst few, in order of time
 */
public record Debrief(
        String verdict, List<String> notes, List<String> players, List<Figure> figures, List<Moment> moments) {
    private static final int MOST_MOMENTS = 3;

    /** Mishaps that are closer together than this are one moment, seen on two screens or as two kinds. */
    private static final long APART_MICROS = 1_000_000;

    /** One row of figures, with a value for each person. */
    public record Figure(String key, String label, String meaning, List<String> values) {}

    public record Moment(String text, Mishap mishap) {}

    /** The debrief of a round that is over. */
    public static Debrief of(Round round, StageWords words) {
        if (round.fault().isPresent()) {
            return new Debrief(
                    words.get("debrief.fault"),
                    List.of(words.get("debrief.fault.why", round.fault().get())),
                    List.of(),
                    List.of(),
                    List.of());
        }
        List<PlayerScreen> screens = round.screens();
        Board settled = round.settled();
        List<String> notes = new ArrayList<>();
        round.guessed().ifPresent(guess -> notes.addAll(reveal(round, guess, words)));
        for (PlayerScreen screen : screens) {
            Board seen = screen.machine().boardAt(round.nowMicros(), false);
            if (seen.scores().size() == 2 && !seen.scores().equals(settled.scores())) {
                notes.add(words.get(
                        "debrief.unsettled",
                        screen.player(),
                        seen.scores().get(0).points(),
                        seen.scores().get(1).points()));
            }
        }
        return of(screens, settled, notes, words);
    }

    /** The debrief of a real game that was played to its end, after which its screen shows the result. */
    public static Debrief ofFinished(PlayerScreen screen, StageWords words) {
        return of(List.of(screen), screen.result(), List.of(), words);
    }

    /** Who won. Someone who has the keyboard to themselves is "you". */
    static String winnerOf(Board result, List<PlayerScreen> screens, StageWords words) {
        Optional<Integer> winner = result.leader().map(Board.Score::player);
        if (winner.isEmpty()) {
            return words.get(result.scores().isEmpty() ? "play.over" : "play.draw");
        }
        boolean isYou = screens.size() == 1 && screens.get(0).player() == winner.get();
        return isYou ? words.get("play.youWin") : words.get("play.wins", winner.get());
    }

    private static Debrief of(List<PlayerScreen> screens, Board result, List<String> notes, StageWords words) {
        List<Integer> points = result.scores().stream()
                .map(Board.Score::points)
                .sorted(Comparator.reverseOrder())
                .toList();
        String winner = winnerOf(result, screens, words);
        Scenario scenario = screens.get(0).scenario();
        // In the grid game it is always the other player who jumps. In another it may be a puck or a bullet.
        String jumper = Games.isGrid(scenario) ? "" : ".thing";
        List<Figure> figures = new ArrayList<>(List.of(
                figure("keys", screens, words, tally -> keyToScreenOf(tally, words)),
                figure("frozen", screens, words, tally -> words.get("debrief.seconds", tally.frozenMillis() / 1e3)),
                figure("pulls", screens, words, tally -> words.get("debrief.times", tally.pulls()))));
        if (Jumps.areKnownIn(scenario)) {
            figures.add(figure("jumps" + jumper, screens, words, tally -> words.get("debrief.times", tally.jumps())));
        }
        if (!Games.isGrid(scenario) && Games.of(scenario).kinds().stream().anyMatch(Kind::isEffect)) {
            figures.add(figure("denials", screens, words, tally -> words.get("debrief.times", tally.denials())));
        }
        return new Debrief(
                points.size() < 2 ? winner : words.get("debrief.verdict", winner, points.get(0), points.get(1)),
                notes,
                screens.stream()
                        .map(screen -> nameOf(screen.player(), screens, words))
                        .toList(),
                figures,
                worstOf(screens).stream()
                        .map(mishap -> new Moment(describe(mishap, screens.size() > 1, jumper, words), mishap))
                        .toList());
    }

    /** The worst of each kind comes before the second worst of any, since each kind has its own lesson. */
    private static List<Mishap> worstOf(List<PlayerScreen> screens) {
        List<Mishap> candidates = screens.stream()
                .flatMap(screen -> screen.tally().mishaps().stream())
                .sorted(Comparator.comparingLong(Mishap::lostMicros).reversed())
                .toList();
        List<Mishap> chosen = new ArrayList<>();
        for (boolean newKindsOnly : List.of(true, false)) {
            for (Mishap candidate : candidates) {
                boolean repeats = chosen.stream()
                        .anyMatch(other -> Math.abs(other.micros() - candidate.micros()) < APART_MICROS
                                || (newKindsOnly && other.kind() == candidate.kind()));
                if (!repeats && chosen.size() < MOST_MOMENTS) {
                    chosen.add(candidate);
                }
            }
        }
        chosen.sort(Comparator.comparingLong(Mishap::micros));
        return chosen;
    }

    private static String describe(Mishap mishap, boolean namesPlayer, String jumper, StageWords words) {
        String key = "debrief.moment." + StageWords.keyOf(mishap.kind())
                + (namesPlayer ? ".named" : mishap.kind() == Mishap.Kind.JUMP ? jumper : "");
        double amount = switch (mishap.kind()) {
            case FREEZE, DENIAL -> mishap.amount();
            case PULL, JUMP -> Playfield.cellsOf((int) mishap.amount());
        };
        return words.get(key, mishap.micros() / 1e6, amount, mishap.player());
    }

    private static List<String> reveal(Round round, Engine guess, StageWords words) {
        Engine engine = round.setup().engine();
        return List.of(
                words.get(
                        guess == engine ? "blind.right" : "blind.wrong",
                        words.get("blind." + engine.key()),
                        words.get("blind." + guess.key())),
                words.get("blind.tell." + engine.key() + tellOf(round.scenario())));
    }

    /** What gives an engine away depends on the game, and for state sync on what it predicts. */
    private static String tellOf(Scenario scenario) {
        Engine engine = scenario.get(Settings.ENGINE);
        if (Games.isGrid(scenario) || engine == Engine.LOCKSTEP) {
            return "";
        } else if (engine == Engine.ROLLBACK) {
            return ".any";
        }
        return ScreenRepairs.predictsTheWorld(scenario) ? ".world" : ".self";
    }

    private static Figure figure(
            String key, List<PlayerScreen> screens, StageWords words, Function<PlayerTally, String> value) {
        return new Figure(
                key,
                words.get("debrief." + key),
                words.get("debrief." + key + ".meaning"),
                screens.stream().map(PlayerScreen::tally).map(value).toList());
    }

    private static String keyToScreenOf(PlayerTally tally, StageWords words) {
        return tally.keyToScreenMillis().isPresent()
                ? words.get("debrief.millis", tally.keyToScreenMillis().getAsLong())
                : words.get("debrief.noKeys");
    }

    static String nameOf(int player, List<PlayerScreen> screens, StageWords words) {
        boolean isYou = screens.size() == 1 && screens.get(0).player() == player;
        return isYou ? words.get("play.you") : words.get("player", player);
    }
}
