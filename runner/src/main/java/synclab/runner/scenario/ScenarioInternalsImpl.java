package synclab.runner.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import synclab.core.game.Playable;
import synclab.core.internal.inputs.ButtonController;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.recorded.RecordingFolder;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.settings.ScenarioInternals.InputRun;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.settings.SettingTable;
import synclab.runner.internal.units.Unit;

/** Gives the rest of SyncLab what this package does not make public: a scenario's typed contents, and units. */
final class ScenarioInternalsImpl extends ScenarioInternals {
    /** Where an error says that a value came from, since the hunter's scenarios have no file. */
    private static final Place HUNTER = Place.of("explore");

    @Override
    public List<SettingTable> tablesOf(Scenario scenario) {
        ScenarioDraft draft = scenario.draft();
        Values settings =
                draft.settings.without(List.of(Settings.FORMAT, Settings.NAME, Settings.BOTS, Settings.BOTS_PLAY));
        List<SettingTable> tables = new ArrayList<>();
        for (Section section : Section.values()) {
            for (Values values : section.repeats() ? draft.tablesOf(section) : List.of(settings)) {
                SettingTable table = new SettingTable(section);
                section.settings().forEach(setting -> copy(setting, values, table));
                if (section == Section.EXPECT) {
                    draft.expectations.stream()
                            .sorted(Comparator.comparing(expected -> expected.engine()
                                    .map(scope -> List.of(Engine.values()).indexOf(scope))
                                    .orElse(-1)))
                            .forEach(expected -> table.lines().add(new SettingTable.Expected(expected)));
                }
                tables.add(table);
            }
        }
        return tables;
    }

    @Override
    public Scenario scenarioOf(List<SettingTable> tables, List<Assignment> assignments) {
        ScenarioDraft draft = new ScenarioDraft(new Values(HUNTER));
        for (SettingTable table : tables) {
            Values values = new Values(HUNTER);
            for (SettingTable.Line line : table.lines()) {
                if (line instanceof SettingTable.Given<?> given) {
                    values = with(values, given);
                } else if (line instanceof SettingTable.Expected expected) {
                    draft.expectations.add(expected.expectation());
                }
            }
            if (table.section().repeats()) {
                draft.tablesOf(table.section()).add(values);
            } else {
                draft.settings = draft.settings.plus(values);
            }
        }
        Scenario scenario = Scenarios.finish(draft, assignments);
        // If an assignment added bots, they get a table each, like all the other players.
        return scenario.settings().has(Settings.BOTS)
                ? scenario.withPlayerCount(scenario.players().size())
                : scenario;
    }

    @Override
    public Scenario parseWithCode(String source, String toml, Playable<?> code) {
        ScenarioDraft draft = ScenarioReader.read(source, toml, RecordingFolder.refusing());
        GameChoice named = GameChoice.of(draft.settings.get(Settings.GAME).name(), code);
        return new Scenario(playing(draft, named, Place.of(source)));
    }

    @Override
    public Function<List<Assignment>, Scenario> loader(String fileOrName, GameChoice game) {
        return Scenarios.loaderOf(playing(Scenarios.draftOf(fileOrName), game, Place.of(fileOrName)));
    }

    @Override
    public Scenario parse(String source, String toml, GameChoice game, List<Assignment> assignments) {
        ScenarioDraft draft = ScenarioReader.read(source, toml, RecordingFolder.refusing());
        return Scenarios.finish(playing(draft, game, Place.of(source)), assignments);
    }

    @Override
    public Scenario parseNaming(String source, String toml, Optional<GameChoice> offered) {
        ScenarioDraft draft = ScenarioReader.read(source, toml, RecordingFolder.refusing());
        String named = draft.settings.get(Settings.GAME).name();
        if (offered.isPresent() && !offered.get().name().equals(named)) {
            throw ErrorCode.ANOTHER_GAME.errorAt(
                    Place.of(source), named, offered.get().name());
        }
        offered.ifPresent(game -> playing(draft, game, Place.of(source)));
        return Scenarios.finish(draft, List.of());
    }

    private static ScenarioDraft playing(ScenarioDraft draft, GameChoice game, Place source) {
        draft.settings = draft.settings.with(Settings.GAME, game, source);
        return draft;
    }

    @Override
    public Scenario without(Scenario scenario, Setting<?> setting) {
        ScenarioDraft edited = scenario.draft().copy();
        edited.settings = edited.settings.without(List.of(setting));
        return new Scenario(edited);
    }

    @Override
    public Scenario withGame(Scenario scenario, GameChoice game) {
        return GameFitting.withGame(scenario, game);
    }

    @Override
    public <T> Optional<ErrorCode> reasonAgainst(Scenario scenario, Setting<T> setting, T value) {
        return GameFitting.reasonAgainst(scenario, setting, value);
    }

    @Override
    public Scenario withoutValue(Scenario scenario, Object value) {
        ScenarioDraft edited = scenario.draft().copy();
        edited.settings = edited.settings.withoutValue(value);
        edited.players.replaceAll(player -> player.withoutValue(value));
        edited.changes.replaceAll(change -> change.withoutValue(value));
        edited.changes.removeIf(change ->
                Section.CHANGE.settings().stream().noneMatch(change.without(Section.CHANGE.ownSettings())::has));
        return new Scenario(edited);
    }

    @Override
    public List<Path> recordingFilesOf(Scenario scenario) {
        return scenario.draft().recordingFiles;
    }

    @Override
    public <T> Scenario withChange(Scenario scenario, int atMillis, Setting<T> setting, T value) {
        Scenario.checkRange(setting, value);
        ScenarioDraft edited = scenario.draft().copy();
        List<Values> changes = edited.changes;
        Values last = changes.isEmpty() ? null : changes.get(changes.size() - 1);
        Values table = last != null && isForEveryone(last) && last.get(Settings.AT_MS) == atMillis
                ? changes.remove(changes.size() - 1)
                : new Values(Scenario.EDITED).with(Settings.AT_MS, atMillis, Scenario.EDITED);
        changes.add(table.with(setting, value, Scenario.EDITED));
        return new Scenario(edited);
    }

    @Override
    public Scenario inForceAt(Scenario scenario, int millis) {
        ScenarioDraft edited = scenario.draft().copy();
        for (Values change : scenario.changes()) {
            if (isForEveryone(change) && change.get(Settings.AT_MS) <= millis) {
                edited.settings = edited.settings.plus(change.without(List.of(Settings.AT_MS)));
                edited.changes.remove(change);
            }
        }
        return new Scenario(edited);
    }

    @Override
    public Values toward(Direction direction, Values values) {
        return values.toward(direction);
    }

    @Override
    public Unit unitOf(Metric metric) {
        return metric.unit();
    }

    @Override
    public Expectation anyValueOf(Metric metric) {
        return new Expectation(metric, null, ">= 0");
    }

    @Override
    public Setting<Engine> dropEngine() {
        return Settings.DROP_ENGINE;
    }

    @Override
    public Setting<Integer> dropMoment() {
        return Settings.DROP_AT_MS;
    }

    @Override
    public List<InputRun> runsOf(Script script) {
        return script.runs();
    }

    @Override
    public Script scriptOf(List<InputRun> runs) {
        return Script.of(runs);
    }

    @Override
    public ButtonController buttonsOf(Script script) {
        return (number, nowMicros, drawn) -> script.buttonsOf(number);
    }

    @Override
    public Keys holding(Keys keys, int buttons, long fromMillis) {
        return keys.holdingButtons(buttons, fromMillis);
    }

    @Override
    public NavigableMap<Long, Integer> pressesOf(Keys keys) {
        return keys.presses();
    }

    @Override
    public Keys keysOf(SortedMap<Long, Integer> presses) {
        return new Keys(new TreeMap<>(presses));
    }

    private static boolean isForEveryone(Values change) {
        return !change.has(Settings.CHANGED_PLAYER);
    }

    private static <T> void copy(Setting<T> setting, Values from, SettingTable to) {
        from.find(setting).ifPresent(value -> to.put(setting, value));
    }

    private static <T> Values with(Values values, SettingTable.Given<T> given) {
        try {
            Scenario.checkRange(given.setting(), given.value());
        } catch (BadInput e) {
            throw HUNTER.addTo(e);
        }
        return values.with(given.setting(), given.value(), HUNTER);
    }
}
