package synclab.ui.internal.controls;

import java.util.stream.Stream;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioModel;

/** The menu of games, on the stage and in Details. It follows the scenario by itself. */
public final class GamePicker {
    private GamePicker() {}

    public static Picker<String> of(String id, ScenarioModel model) {
        Picker<String> picker = new Picker<>(id, name -> name, Messages::nameOfGame, name -> choose(name, model));
        Runnable refresh = () -> {
            GameChoice game = Games.choiceOf(model.scenario());
            picker.show(
                    Stream.concat(model.games().stream(), Stream.of(game))
                            .map(GameChoice::name)
                            .distinct()
                            .toList(),
                    game.name());
        };
        model.current().addListener((property, old, entry) -> refresh.run());
        refresh.run();
        picker.setAccessibleHelp(Messages.get("game"));
        picker.setTooltip(Widgets.tooltip(Messages.get("game.hint")));
        return picker;
    }

    private static void choose(String name, ScenarioModel model) {
        model.games().stream()
                .filter(game -> game.name().equals(name)
                        && !name.equals(Games.choiceOf(model.scenario()).name()))
                .findFirst()
                .ifPresent(
                        game -> model.edit(scenario -> ScenarioInternals.get().withGame(scenario, game)));
    }
}
