package synclab.ui.internal.controls;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.VBox;
import synclab.core.game.GameSetting;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioModel;

/** The choice of game, and under it a slider for each of that game's own settings. */
final class GameControl extends SettingControl<GameChoice> {
    private final ScenarioModel model;

    private final VBox own = Widgets.styled(new VBox(), "further");
    private List<SettingControl<?>> sliders = List.of();
    private Optional<GameChoice> slidersFor = Optional.empty();

    GameControl(ScenarioModel model) {
        super(model, SettingBinding.of(Games.setting()));
        this.model = model;
        Picker<String> picker = GamePicker.of(binding.id(), model);
        picker.setMaxWidth(Double.MAX_VALUE);

        setSpacing(3);
        getChildren().addAll(picker, hint, own);
    }

    @Override
    void show(Scenario scenario, GameChoice game) {
        // A slider that is being dragged must stay in the scene, so they are built again only for other code.
        Optional<GameChoice> code = Optional.of(new GameChoice(game.name(), game.code()));
        if (!code.equals(slidersFor)) {
            slidersFor = code;
            sliders = game.declaredSettings().stream()
                    .<SettingControl<?>>map(setting -> new OwnSlider(model, game.name(), setting))
                    .toList();
            own.getChildren().setAll(sliders);
        }
        sliders.forEach(SettingControl::refresh);
    }

    @Override
    String describe(GameChoice game) {
        return Messages.nameOfGame(game.name());
    }

    /** A built-in game's settings are translated, and any other's are shown in their author's words. */
    private static final class OwnSlider extends SettingSlider {
        private final GameSetting setting;

        OwnSlider(ScenarioModel model, String game, GameSetting setting) {
            super(
                    model,
                    SettingBinding.ofGame(game, setting),
                    new Limits(setting.min(), setting.max(), 0, Unit.COUNT),
                    setting.min(),
                    scenario -> setting.max(),
                    1);
            this.setting = setting;
            title.setMnemonicParsing(false);
        }

        @Override
        String help(Scenario scenario, Integer value) {
            return Messages.find(binding.name() + ".hint").orElse(setting.meaning());
        }
    }
}
