package synclab.exercises.internal.labs.brief;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.internal.brief.Brief;
import synclab.exercises.internal.brief.Budget;
import synclab.exercises.internal.brief.Freedom;
import synclab.exercises.internal.brief.Goal;
import synclab.exercises.internal.brief.Rule;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Mark;
import synclab.runner.Result;
import synclab.runner.scenario.Metric;

/**
 * One client's game and budgets.
 *
 * @param limits the most that each of the client's figures may be, in the order of {@link Figure}
 */
record ClientBrief(Client client, Game game, Map<Figure, Long> limits) {
    static final Criterion CLOSE = new Criterion("close", 4, "No figure is more than 15% over its budget");
    static final List<Criterion> CRITERIA = Stream.concat(
                    Stream.of(Concern.values()).map(Concern::check), Stream.of(CLOSE))
            .toList();
    static final String CRAWLS = "crawls";
    static final String FAR_OVER = "far-over";

    /** Without this, a game that stalls all the time would pass for one that sends little and never guesses wrongly. */
    private static final Budget FULL_SPEED = Budget.atLeast(
                    Metric.GAME_SPEED_PERCENT,
                    90,
                    "Rule 2: no budget counts while the game crawls. Peers wait whenever an input takes longer to arrive than"
                            + " the design allows for. Between two players it crosses both of their links.")
            .withMistake(CRAWLS);

    /** The brief whose budgets this run of the game just meets. */
    static ClientBrief around(Client client, Game game, Result run) {
        Map<Figure, Long> limits = new EnumMap<>(Figure.class);
        client.figures().forEach(figure -> limits.put(figure, figure.limitAbove(run)));
        return new ClientBrief(client, game, limits);
    }

    Brief toBrief() {
        Freedom freedom = new Freedom(
                game.playedOn(Design.STARTER).orElseThrow(),
                Stream.of(Knob.values()).map(Knob::setting).toList(),
                "Rule 1: change only the settings in the README's table. The rest must be as in your own starter, since each"
                        + " student has another game and network.");
        List<Goal> goals = new ArrayList<>();
        for (Concern concern : Concern.values()) {
            goals.add(new Goal(
                    concern.check(),
                    Stream.concat(budgetsFor(concern), budgetsFor(concern.partner()))
                            .toList()));
        }
        goals.add(new Goal(
                CLOSE,
                limits.entrySet().stream()
                        .map(limit -> Budget.atMost(
                                        limit.getKey().metric(),
                                        limit.getValue() * 115 / 100,
                                        "The budget is " + limit.getValue()
                                                + ", and this check allows 15% more, rounded down.")
                                .withMistake(FAR_OVER))
                        .toList()));
        List<Rule> rules = List.of(FULL_SPEED::missedBy, Rule.inSync("Rule 3: no budget counts until the game works."));
        return new Brief(freedom, rules, goals, List.of(game.seed()));
    }

    /** Empty if the design meets the brief. */
    Set<String> mistakesOf(Design design) {
        return marksOf(design).stream()
                .flatMap(mark -> mark.failure().stream())
                .map(Failure::mistake)
                .collect(toSet());
    }

    boolean isMetBy(Design design) {
        return mistakesOf(design).isEmpty();
    }

    int scoreOf(Design design) {
        return marksOf(design).stream().mapToInt(Mark::score).sum();
    }

    /** The budgets are written as expectations, so that every run of the file shows how it stands. */
    String fileWith(Design design) {
        return game.fileWith(design)
                + "\n# The budgets, for \"synclab run\". The grader has its own copy.\n[expect]\n"
                + expectation(Metric.GAME_SPEED_PERCENT, ">= " + FULL_SPEED.limit())
                + limits.entrySet().stream()
                        .map(limit -> expectation(limit.getKey().metric(), "<= " + limit.getValue()))
                        .collect(joining());
    }

    private List<Mark> marksOf(Design design) {
        return toBrief().mark(new Source(Game.NAME, game.fileWith(design)));
    }

    private static String expectation(Metric metric, String condition) {
        return metric.key() + " = \"" + condition + "\"\n";
    }

    private Stream<Budget> budgetsFor(Concern concern) {
        return limits.entrySet().stream()
                .filter(limit -> limit.getKey().concern() == concern)
                .map(limit -> limit.getKey().atMost(limit.getValue()));
    }
}
