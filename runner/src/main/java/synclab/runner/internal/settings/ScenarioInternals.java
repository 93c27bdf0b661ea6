package synclab.runner.internal.settings;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Playable;
import synclab.core.internal.inputs.ButtonController;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Expectation;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Script;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/**
 * Takes the released scenario classes apart, and puts them together again. They cannot have public methods for this,
 * since a released signature may not name an internal type. So their package implements this class, and
 * {@link Settings} installs that implementation as it is loaded.
 */
public abstract class ScenarioInternals {
    /** One packed input given this many times in a row, which a script writes as {@code R*20}. */
    public record InputRun(int input, long count) {}

    private static @Nullable ScenarioInternals installed;

    public static void install(ScenarioInternals implementation) {
        installed = implementation;
    }

    public static ScenarioInternals get() {
        // Reading any constant of Settings loads that class.
        requireNonNull(Settings.NAME);
        return requireNonNull(installed);
    }

    /** What the scenario gives, in the order of its file. The format, the name and the keys that add bots are left out. */
    public abstract List<SettingTable> tablesOf(Scenario scenario);

    /** The assignments apply last. Throws {@link BadInput}. */
    public abstract Scenario scenarioOf(List<SettingTable> tables, List<Assignment> assignments);

    /** Reads a scenario that names a game, and gives that game this code. Throws {@link BadInput}. */
    public abstract Scenario parseWithCode(String source, String toml, Playable<?> code);

    /** As {@link Scenarios#loader}, but playing this game, whichever the file names. */
    public abstract Function<List<Assignment>, Scenario> loader(String fileOrName, GameChoice game);

    /** As {@link Scenarios#parse}, but playing this game, whichever the text names. */
    public abstract Scenario parse(String source, String toml, GameChoice game, List<Assignment> assignments);

    /**
     * Reads text that must be played with the game that it names, such as a replay's or a host's. The game that is
     * offered supplies the code if it has that name, and is refused if it has another.
     */
    public abstract Scenario parseNaming(String source, String toml, Optional<GameChoice> offered);

    /** The scenario with no value for a setting of the whole game. */
    public abstract Scenario without(Scenario scenario, Setting<?> setting);

    /** The scenario with another game, or with new code for its own, and without whatever that game cannot have. */
    public abstract Scenario withGame(Scenario scenario, GameChoice game);

    /** Why the scenario's game cannot have a setting of the whole scenario at this value, if it cannot. */
    public abstract <T> Optional<ErrorCode> reasonAgainst(Scenario scenario, Setting<T> setting, T value);

    /** The scenario without any setting that has this value, in any table. A change that is left empty goes too. */
    public abstract Scenario withoutValue(Scenario scenario, Object value);

    /** The files that its recordings were read from. */
    public abstract List<Path> recordingFilesOf(Scenario scenario);

    /** The scenario with a {@code [[change]]} for everyone. It joins any other such change at that moment. */
    public abstract <T> Scenario withChange(Scenario scenario, int atMillis, Setting<T> setting, T value);

    /** The scenario with the changes for everyone up to a moment taken out, and made its settings from the start. */
    public abstract Scenario inForceAt(Scenario scenario, int millis);

    /** See {@link Direction#in}. */
    public abstract Values toward(Direction direction, Values values);

    public abstract Unit unitOf(Metric metric);

    /** An expectation that every run meets. */
    public abstract Expectation anyValueOf(Metric metric);

    /** The {@code engine} of a {@code [[drop]]}, which has no public constant. */
    public abstract Setting<Engine> dropEngine();

    /** The {@code at_ms} of a {@code [[drop]]}, which has no public constant. */
    public abstract Setting<Integer> dropMoment();

    public abstract List<InputRun> runsOf(Script script);

    public abstract Script scriptOf(List<InputRun> runs);

    /** The script as a controller that gives its chords whole. */
    public abstract ButtonController buttonsOf(Script script);

    /** By millisecond, the packed buttons that are held from then on. */
    public abstract NavigableMap<Long, Integer> pressesOf(Keys keys);

    public abstract Keys keysOf(SortedMap<Long, Integer> presses);

    /** {@link Keys#holding} for packed buttons. */
    public abstract Keys holding(Keys keys, int buttons, long fromMillis);
}
