package synclab.ui.internal.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.internal.settings.SettingGroup;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.tracks.RecordingLimit;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.ScenarioModel;

/** The settings of one player at a time, and the way to add and remove players. */
final class PlayerControls {
    /** What gives a player's inputs: whatever the file says, or a bot in its place. */
    private enum Driver {
        NONE,
        WANDER,
        ROAM,
        SNIPER,
        CHASE
    }

    private static final int STEP_MS = 50;

    private final ScenarioModel model;
    private final ComboBox<Integer> picker = Widgets.styled(new ComboBox<>(), "watch");
    private final ControlGroup group;
    private int player = 1;

    PlayerControls(ScenarioModel model) {
        this.model = model;
        IntSupplier chosen = () -> Math.min(player, model.scenario().players().size());
        picker.setId("player");
        picker.setConverter(Widgets.converter(number -> Messages.get("player", number)));
        picker.setMaxWidth(Double.MAX_VALUE);
        Widgets.explain(picker, "player");

        HBox header = Widgets.styled(
                new HBox(
                        Widgets.growing(picker),
                        Widgets.button("addPlayer", this::add),
                        Widgets.button("removePlayer", this::remove)),
                "roster");
        ToIntFunction<Scenario> length = scenario -> (int) Clocks.tickOf(scenario)
                .millisOf(Math.min(scenario.get(Settings.TICKS), RecordingLimit.ticksOf(scenario)));
        List<SettingControl<?>> controls =
                DeclaredControls.in(SettingGroup.PLAYERS, model, declaration -> bind(chosen, declaration));
        controls.add(1, new SettingChoice<>(model, driver(chosen), List.of(Driver.values())));
        for (Setting<Integer> moment : List.of(Settings.START_MS, Settings.LEAVE_MS)) {
            controls.add(new SettingSlider(model, SettingBinding.ofPlayer(chosen, moment, 0), 0, length, STEP_MS));
        }
        group = new ControlGroup("players", watchList -> watchList.following(player), List.of(header), controls);
        group.controls().forEach(control -> control.setBrief(true));

        picker.valueProperty().addListener((property, old, number) -> {
            if (number != null && number != player) {
                select(number);
            }
        });
        model.current().addListener((property, old, entry) -> showRoster());
        model.onOpen(() -> {
            List<Values> players = model.scenario().players();
            player = IntStream.rangeClosed(1, players.size())
                    .filter(number -> players.get(number - 1).has(Settings.LEAVE_MS))
                    .findFirst()
                    .orElse(model.watchList().subject());
            showRoster();
        });
    }

    ControlGroup group() {
        return group;
    }

    private void select(int number) {
        player = number;
        showRoster();
        model.changeWatchList(watchList -> watchList.following(number));
    }

    private void showRoster() {
        int count = model.scenario().players().size();
        player = Math.min(player, count);
        if (picker.getItems().size() != count) {
            picker.setValue(null);
            picker.getItems().setAll(IntStream.rangeClosed(1, count).boxed().toList());
        }
        picker.setValue(player);
        group.controls().forEach(SettingControl::refresh);
    }

    private void add() {
        int number = model.scenario().players().size() + 1;
        if (model.edit(scenario -> scenario.withPlayerCount(number))) {
            select(number);
        }
    }

    private void remove() {
        int count = model.scenario().players().size();
        if (count > 1) {
            model.edit(scenario -> scenario.withPlayerCount(count - 1));
        }
    }

    private static <T> SettingBinding<T> bind(IntSupplier player, Declaration<T> declaration) {
        return SettingBinding.ofPlayer(
                player, declaration.setting(), declaration.defaultValue().orElseThrow());
    }

    private static SettingBinding<Driver> driver(IntSupplier player) {
        return new SettingBinding<>(
                Settings.BOT,
                Settings.BOT.path(),
                scenario -> scenario.players()
                        .get(player.getAsInt() - 1)
                        .find(Settings.BOT)
                        .map(bot -> Driver.valueOf(bot.name()))
                        .orElse(Driver.NONE),
                (scenario, driver) -> scenario.withPlayer(
                        player.getAsInt(),
                        Settings.BOT,
                        driver == Driver.NONE ? Optional.empty() : Optional.of(Bot.valueOf(driver.name()))));
    }
}
