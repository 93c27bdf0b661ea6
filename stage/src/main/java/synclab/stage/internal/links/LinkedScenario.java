package synclab.stage.internal.links;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tomlj.TomlParseResult;
import synclab.core.game.GameSetting;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.toml.TomlSyntax;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;

/** Turns a link into the scenario that it stands for, and a scenario into a link. Each method throws {@link BadInput}. */
public final class LinkedScenario {
    private LinkedScenario() {}

    /**
     * The scenario that the link names or holds, with the link's game and settings.
     *
     * @param unnamed is used if the link has no scenario of its own
     * @param ownGame the only code that a link can ask for, beside the built-in games
     */
    public static Scenario of(Link link, Supplier<Scenario> unnamed, Optional<GameChoice> ownGame) {
        try {
            return read(link, unnamed, ownGame);
        } catch (BadInput refusal) {
            throw forALink(refusal);
        }
    }

    private static Scenario read(Link link, Supplier<Scenario> unnamed, Optional<GameChoice> ownGame) {
        Scenario given = link.get(Field.TOML)
                .map(packed -> parse(PackedText.unpack(packed), ownGame))
                .or(() -> link.get(Field.SCENARIO).map(LinkedScenario::builtIn))
                .orElseGet(unnamed);
        Scenario played = link.get(Field.GAME)
                .map(name -> gameNamed(name, ownGame))
                .filter(game -> !game.name().equals(Games.choiceOf(given).name()))
                .map(game -> ScenarioInternals.get().withGame(given, game))
                .orElse(given);
        return link.has(Field.SET) ? played.with(link.assignments()) : played;
    }

    /** A link that gives the same run. It names a built-in and the differences if it can, since people can read that. */
    public static Link linkTo(Scenario scenario) {
        Link link = readableLinkTo(scenario)
                .orElseGet(() -> Link.EMPTY.with(Field.TOML, PackedText.pack(scenario.toToml())));
        if (link.fragment().length() > Link.MAX_CHARACTERS) {
            throw ErrorCode.LINK_TOO_LONG.errorAt(Link.PLACE, Link.MAX_CHARACTERS);
        }
        return link;
    }

    /** The link with the value that the scenario gives a setting, in place of any other. */
    public static Link withValueOf(Link link, Setting<?> setting, Scenario scenario) {
        return withValueOf(link, setting.path(), scenario);
    }

    /** The same for one of the game's own settings, which the scenario must give. */
    public static Link withValueOf(Link link, GameSetting own, Scenario scenario) {
        return withValueOf(link, pathOf(own), scenario);
    }

    /** The key by which a link sets one of a game's own settings. */
    public static String pathOf(GameSetting own) {
        return "game_settings." + own.name();
    }

    private static Link withValueOf(Link link, String path, Scenario scenario) {
        Link changed = link.without(Field.SET);
        for (Assignment other : link.assignments()) {
            if (!Words.fold(other.path()).equals(path)) {
                changed = changed.with(Field.SET, other.path() + "=" + other.value());
            }
        }
        if (changed.assignments().size() >= Link.MAX_SETTINGS) {
            return linkTo(scenario);
        }
        return changed.with(
                Field.SET,
                settingsOf(scenario).stream()
                        .filter(line -> line.startsWith(path + "="))
                        .findFirst()
                        .orElseThrow());
    }

    private static Optional<Link> readableLinkTo(Scenario scenario) {
        String name = scenario.get(Settings.NAME);
        if (!Scenarios.builtInNames().contains(name)) {
            return Optional.empty();
        }
        GameChoice game = Games.choiceOf(scenario);
        Optional<GameChoice> code = Optional.of(new GameChoice(game.name(), game.code()));
        Scenario builtIn = Scenarios.builtIn(name);
        Link link = Link.EMPTY.with(Field.SCENARIO, name);
        if (!game.name().equals(Games.choiceOf(builtIn).name())) {
            link = link.with(Field.GAME, game.name());
        }
        try {
            List<String> known = settingsOf(of(link, () -> builtIn, code));
            for (String setting : settingsOf(scenario)) {
                link = known.contains(setting) ? link : link.with(Field.SET, setting);
            }
            Scenario reopened = of(Link.parse(link.fragment()), () -> builtIn, code);
            return textOf(reopened).equals(textOf(scenario)) ? Optional.of(link) : Optional.empty();
        } catch (BadInput notBySettingsAlone) {
            return Optional.empty();
        }
    }

    /** Each line of the scenario's file that is outside a repeated table, as {@code --set} would give it. */
    private static List<String> settingsOf(Scenario scenario) {
        List<String> settings = new ArrayList<>();
        String table = "";
        for (String line : textOf(scenario).lines().toList()) {
            if (line.startsWith("[")) {
                table = line.substring(1, line.length() - 1) + ".";
            } else if (!table.startsWith("[") && line.contains(" = ")) {
                settings.add(table + line.replaceFirst(" = ", "=").replace("\"", ""));
            }
        }
        return settings;
    }

    private static String textOf(Scenario scenario) {
        return scenario.withoutDescription().withoutExpectations().toToml();
    }

    private static Scenario builtIn(String name) {
        List<String> names = Scenarios.builtInNames();
        if (!names.contains(Words.fold(name))) {
            throw ErrorCode.LINK_NO_SUCH_SCENARIO.errorAt(Link.PLACE, Words.brief(name), Words.nearest(name, names));
        }
        return Scenarios.builtIn(Words.fold(name));
    }

    private static Scenario parse(String toml, Optional<GameChoice> ownGame) {
        String source = Field.TOML.key();
        // Nobody types this text, so none of a browser's time goes into guessing what a mistake in it meant.
        TomlParseResult table = TomlSyntax.parseStrictly(toml).toml();
        if (table.hasErrors()) {
            throw ErrorCode.LINK_BAD_TOML.errorAt(Link.PLACE);
        }
        Optional<GameChoice> code = Optional.ofNullable(table.get("game"))
                .map(name -> gameNamed(name.toString(), ownGame))
                .filter(game -> !game.isBuiltIn());
        return ScenarioInternals.get().parseNaming(source, toml, code);
    }

    /** Says that the fault is in the link, and replaces any advice that is about files and flags. */
    private static BadInput forALink(BadInput refusal) {
        ErrorMessage message = ErrorMessage.of(refusal);
        return switch (message.code()) {
            case RECORDING_NEEDS_FOLDER, NEEDS_RECORDING -> ErrorCode.LINK_NAMES_FILE.errorAt(Link.PLACE);
            case GAME_NOT_LOADED, NOT_A_GAME_NAME ->
                ErrorCode.LINK_NEEDS_GAME.errorAt(
                        Link.PLACE, message.arguments().get(0));
            case LESSON_AS_SCENARIO, SAVED_RECORDING_DAMAGED -> ErrorCode.LINK_BAD_TOML.errorAt(Link.PLACE);
            default -> message.isIn(Link.PLACE.source()) ? refusal : Link.PLACE.addTo(refusal);
        };
    }

    private static GameChoice gameNamed(String name, Optional<GameChoice> ownGame) {
        return Stream.concat(GameChoice.BUILT_IN.stream(), ownGame.stream())
                .filter(game -> game.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> ErrorCode.LINK_NEEDS_GAME.errorAt(Link.PLACE, Words.brief(name)));
    }
}
