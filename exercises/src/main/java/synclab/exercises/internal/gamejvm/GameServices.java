package synclab.exercises.internal.gamejvm;

import java.util.List;
import java.util.Optional;
import synclab.exercises.child.Source;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.runner.scenario.Metric;

/** What a game's child JVM does for the grader. Any method may throw {@link StudentFault}. */
public interface GameServices {
    /** One of the kinds that a game declares. */
    record DeclaredKind(String name, List<String> fields, boolean isDrawn) {}

    /** What a game says about itself. Its size is in cells. */
    record GameDeclaration(int width, int height, int minPlayers, int maxPlayers, List<DeclaredKind> kinds) {}

    /** The things to report, and which of their fields. An empty {@code kind} stands for the players, of any kind. */
    record Selection(String kind, List<String> fields) {}

    /**
     * The selected part of one state.
     *
     * @param things for each selection, the id, x, y and fields of one thing after another, in rising order of id
     * @param scores each player's, as a screen would show it
     */
    record Sighting(List<List<Integer>> things, List<Integer> scores) {}

    /** One input of one player. */
    record Turn(int player, int input) {}

    /** Where to put the thing with this id. */
    record Placement(int id, int x, int y) {}

    /** The first error that {@code game check} found. */
    record CheckError(String problem, String place, String cause, String fix) {}

    /** A run's failed checks, and the metrics that were asked for. */
    record RunFigures(List<String> failedChecks, List<Long> metrics) {}

    /** Compiles a game for the other methods to use. Returns the reason if that fails. */
    Optional<String> compile(List<Source> sources);

    /** Makes the game, with its default settings. */
    GameDeclaration load();

    /** Begins a round. Each sighting in it has these selections. */
    Sighting start(int players, long seed, List<Selection> selections);

    /** Returns a sighting after each turn. */
    List<Sighting> act(List<Turn> turns);

    Sighting advance();

    /** Takes the state's things, moves these, and assembles the state again. */
    Sighting rearrange(List<Placement> placements);

    /** Does what {@code game check} does with these two flags, and no other. */
    Optional<CheckError> check(int frames, int scenarios);

    /** Plays the game in a scenario, with settings as {@code --set} takes them. */
    RunFigures run(String scenario, List<String> settings, List<Metric> metrics);

    /** What the games so far may have done to this JVM. */
    Condition condition();

    /** From best to worst. */
    enum Condition {
        CLEAN,
        /** A game used a part of the JDK with which it could have left something behind. */
        SUSPECT,
        /** A game was stopped by an error, such as a lack of memory, which may strike in the middle of anything. */
        SHAKEN
    }
}
