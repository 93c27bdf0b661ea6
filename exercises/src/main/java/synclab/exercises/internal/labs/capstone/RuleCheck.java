package synclab.exercises.internal.labs.capstone;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import synclab.core.game.Kind;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.labs.Failure;

/** Compares a game with the four rules of its brief: first what it declares, and then how it plays. */
record RuleCheck(Brief brief, GameServices game, Map<Goal, Failure> failures) {
    private static final int RANDOM_TICKS = 150;
    private static final int STAGED_TICKS = 400;

    /** Records a rule's failure. Scores follow from shots and prizes, so they cannot be judged without both. */
    static void fail(Map<Goal, Failure> failures, Goal rule, Failure failure) {
        failures.putIfAbsent(rule, failure);
        if (rule == Goal.SHOTS || rule == Goal.PRIZES) {
            failures.putIfAbsent(Goal.SCORES, GameMarker.notCounted("shots and prizes pass"));
        }
    }

    /** Adds each rule's first failure to {@code failures}. Throws {@link StudentFault} if the game breaks down. */
    void run(long seed) {
        GameServices.GameDeclaration declared = game.load();
        if (declared.minPlayers() > Brief.FEWEST_PLAYERS || declared.maxPlayers() < Brief.MOST_PLAYERS) {
            Failure failure = Failure.of(
                    "wrong-players",
                    "a game for " + Brief.FEWEST_PLAYERS + " to " + Brief.MOST_PLAYERS + " players",
                    "one for " + declared.minPlayers() + " to " + declared.maxPlayers(),
                    "Correct minPlayers() or maxPlayers().");
            Goal.RULES.forEach(rule -> failures.put(rule, failure));
            return;
        }
        Field field = brief.field();
        if (declared.width() != field.across() || declared.height() != field.down()) {
            fail(
                    failures,
                    Goal.MOVES,
                    Failure.of(
                            "wrong-field",
                            field.across() + " by " + field.down() + " cells",
                            declared.width() + " by " + declared.height(),
                            "Correct width() and height(). If this is the starter of another student, its rules differ too."));
        }
        List<Kind> kinds = List.of(
                kindFor(Goal.MOVES, declared, Movement.KIND, brief.movement().fields()),
                kindFor(
                        Goal.SHOTS,
                        declared,
                        brief.weapon().name(),
                        brief.weapon().fields()),
                kindFor(
                        Goal.PRIZES,
                        declared,
                        brief.prize().name(),
                        List.of(brief.prize().field())));
        Luck luck = new Luck(seed, "rules");
        Supplier<RefereedRound> round = () -> new RefereedRound(brief, game, kinds, luck, failures);
        round.get().play(RefereedRound.Play.SCRIPTED, Brief.FEWEST_PLAYERS, RoundInputs.SCRIPT_TICKS);
        round.get().play(RefereedRound.Play.RANDOM, Brief.MOST_PLAYERS, RANDOM_TICKS);
        // A rule about who comes first needs a crowd, so the largest game is staged twice.
        for (int players : List.of(Brief.FEWEST_PLAYERS + 1, Brief.MOST_PLAYERS, Brief.MOST_PLAYERS)) {
            round.get().play(RefereedRound.Play.STAGED, players, STAGED_TICKS);
        }
    }

    /** The kind as the brief has it. If the game's is not like that, the rule fails, and only places are watched. */
    private Kind kindFor(Goal rule, GameServices.GameDeclaration declared, String name, List<String> fields) {
        List<GameServices.DeclaredKind> named = declared.kinds().stream()
                .filter(kind -> kind.name().equals(name))
                .toList();
        if (!named.isEmpty()
                && named.stream()
                        .allMatch(kind -> kind.isDrawn() && kind.fields().containsAll(fields))) {
            return Kind.named(name, fields.toArray(String[]::new));
        }
        fail(
                failures,
                rule,
                Failure.of(
                        "missing-kind",
                        "a kind \"" + name + "\" that is drawn, with the fields " + fields,
                        (named.isEmpty() ? declared.kinds() : named)
                                .stream()
                                        .map(kind -> kind.name() + " " + kind.fields()
                                                + (kind.isDrawn() ? "" : " (placeless)"))
                                        .collect(joining(", ")),
                        "The grader finds things by the names in rule " + (Goal.RULES.indexOf(rule) + 1)
                                + ". Declare the kind with Kind.named, and list it in kinds()."));
        return Kind.named(name);
    }
}
