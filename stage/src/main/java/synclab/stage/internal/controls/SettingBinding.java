package synclab.stage.internal.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import synclab.core.game.GameSetting;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.settings.SettingGroup;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.stage.internal.messages.Messages;

/**
 * Reads and writes the value that a control shows: one setting of the whole scenario, of a player or of a channel.
 *
 * @param name the prefix of the control's message keys. With hyphens for dots, it is also the control's id.
 */
public record SettingBinding<T>(
        Setting<?> setting, String name, Function<Scenario, T> read, BiFunction<Scenario, T, Scenario> write) {
    private static final String OF_A_GAME = "game_settings.";

    /** One of a game's own settings. */
    public static SettingBinding<Integer> ofGame(String game, GameSetting own) {
        return new SettingBinding<>(
                Games.setting(),
                OF_A_GAME + game + "." + own.name(),
                scenario -> Games.choiceOf(scenario).valueOf(own),
                (scenario, value) ->
                        scenario.with(Games.setting(), Games.choiceOf(scenario).with(own.name(), value)));
    }

    public static <T> SettingBinding<T> of(Setting<T> setting) {
        return new SettingBinding<>(
                setting,
                setting.path(),
                scenario -> scenario.get(setting),
                (scenario, value) -> scenario.with(setting, value));
    }

    /**
     * A setting of the chosen player. A missing key reads as {@code absent}, and choosing that value removes the key.
     */
    public static <T> SettingBinding<T> ofPlayer(IntSupplier player, Setting<T> setting, T absent) {
        return new SettingBinding<>(
                setting,
                setting.path(),
                scenario -> scenario.players()
                        .get(player.getAsInt() - 1)
                        .find(setting)
                        .orElse(absent),
                (scenario, value) -> scenario.withPlayer(
                        player.getAsInt(), setting, Optional.of(value).filter(given -> !given.equals(absent))));
    }

    /** Whether the setting has any effect on one of these engines. */
    public boolean affects(List<Engine> engines) {
        if (setting.path().startsWith("statesync.")) {
            return engines.contains(Engine.STATESYNC);
        }
        if (Declarations.of(setting)
                .control()
                .filter(control -> control.group() == SettingGroup.ROLLBACK)
                .isPresent()) {
            return engines.contains(Engine.ROLLBACK);
        }
        return !setting.path().startsWith("lockstep.") || engines.stream().anyMatch(Engine::hasPeers);
    }

    /** A game's own setting has no words but the name that the game gave it. */
    public String title() {
        return name.startsWith(OF_A_GAME)
                ? Messages.find(name).orElse(name.substring(name.lastIndexOf('.') + 1))
                : Messages.get(name);
    }

    public String id() {
        return name.replace('.', '-');
    }

    /** Why the scenario's game can have this setting only at its default, if that is so. */
    public Optional<String> whyUnsupportedIn(Scenario scenario) {
        return Declarations.of(setting).section().repeats()
                ? Optional.empty()
                : reasonAgainstOthers(scenario, Declarations.of(setting))
                        .map(reason -> Messages.find("unsupported." + Messages.keyOf(reason))
                                .orElse(Messages.get("unsupported")));
    }

    /** Tries every value that the setting's control offers, or for a slider its two ends. */
    @SuppressWarnings("unchecked") // Only a number has a span, only an enum has choices, and only a toggle is left.
    private static <V> Optional<ErrorCode> reasonAgainstOthers(Scenario scenario, Declaration<V> declaration) {
        if (declaration.control().isEmpty()) {
            return Optional.empty();
        }
        List<?> offered = declaration
                .control()
                .get()
                .span()
                .<List<?>>map(span -> List.of(span.from(), span.to()))
                .orElse(declaration.choices().isEmpty() ? List.of(true, false) : declaration.choices());
        List<Optional<ErrorCode>> reasons = offered.stream()
                .filter(value -> !declaration.defaultValue().equals(Optional.of(value)))
                .map(value -> ScenarioInternals.get().reasonAgainst(scenario, declaration.setting(), (V) value))
                .toList();
        return reasons.stream().allMatch(Optional::isPresent)
                ? reasons.stream().flatMap(Optional::stream).findFirst()
                : Optional.empty();
    }

    /** Whether a ping log or a capacity trace takes the place of a setting of the whole scenario. */
    public boolean isRecordedIn(Scenario scenario) {
        return !name.startsWith("player.")
                && RecordingSettings.replacing(setting, scenario.settings()).isPresent();
    }

    /** Whether a setting of the whole scenario has another value, or a recording, for some player, moment or direction. */
    public boolean isOverriddenIn(Scenario scenario) {
        if (name.startsWith("player.")) {
            return false;
        }
        List<Setting<?>> twins = Settings.LINK.contains(setting)
                ? List.of(Direction.UP.of(setting), Direction.DOWN.of(setting))
                : List.of();
        boolean forOneDirection = !isRecordedIn(scenario) && decidesAny(scenario.settings(), twins);
        return forOneDirection
                || twins.stream().anyMatch(scenario.settings()::has)
                || Stream.concat(scenario.players().stream(), scenario.changes().stream())
                        .anyMatch(table -> decidesAny(table, List.of(setting, Direction.bothWays(setting)))
                                || decidesAny(table, twins));
    }

    private static boolean decidesAny(Values table, List<Setting<?>> settings) {
        return settings.stream()
                .anyMatch(each -> table.has(each)
                        || RecordingSettings.replacing(each, table).isPresent());
    }
}
