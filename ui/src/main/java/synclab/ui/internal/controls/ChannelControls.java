package synclab.ui.internal.controls;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import synclab.net.Channel;
import synclab.net.Procedure;
import synclab.net.TransportKind;
import synclab.runner.internal.settings.SettingGroup;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.ScenarioModel;

/** The settings of one channel at a time, and a menu that sends something on it. */
final class ChannelControls {
    private static final int FILE_BYTES = 20_000;

    private final ScenarioModel model;
    private final LensSelection selection;
    private final Picker<Integer> picker;
    private final List<SettingControl<?>> controls;
    private int channel;

    ChannelControls(ScenarioModel model, LensSelection selection) {
        this.model = model;
        this.selection = selection;
        picker = new Picker<>("channel", String::valueOf, number -> Messages.get("channel.name", number), this::select);
        controls = DeclaredControls.in(SettingGroup.CHANNELS, model);
        controls.addAll(
                0,
                List.of(
                        new SettingChoice<>(
                                        model,
                                        ofChannel(Settings.CHANNEL_MODE, Channel::mode),
                                        List.of(Channel.Mode.values()))
                                .onlyIf(ChannelControls::isUdp),
                        slider(ofChannel(Settings.PRIORITY, Channel::priority), 10, 1)
                                .onlyIf(ChannelControls::isUdp),
                        slider(ofChannel(Settings.CAP_KBPS, Channel::capKbps), 400, 10)
                                .onlyIf(ChannelControls::isUdp)));
        controls.forEach(control -> control.setBrief(true));
        model.onOpen(() -> select(model.scenario().calls().stream()
                .map(call -> call.get(Settings.CALL_CHANNEL))
                .findFirst()
                .orElse(Channel.GAME)));
    }

    ControlGroup group() {
        picker.setMaxWidth(Double.MAX_VALUE);
        HBox header =
                Widgets.styled(new HBox(Widgets.growing(Widgets.explain(picker, "channel")), callMenu()), "roster");
        return new ControlGroup("channels", UnaryOperator.identity(), List.of(header), controls);
    }

    private void select(int number) {
        channel = number;
        picker.show(IntStream.range(0, Channel.COUNT).boxed().toList(), number);
        controls.forEach(SettingControl::refresh);
    }

    /** A channel has nothing to show until something is sent on it. */
    private MenuButton callMenu() {
        MenuButton menu = Widgets.styled(new MenuButton(Messages.get("addCall")), "picker");
        menu.setId("addCall");
        for (Procedure procedure : List.of(Procedure.CHAT, Procedure.FILE)) {
            MenuItem item = new MenuItem(Messages.get("addCall." + Messages.keyOf(procedure), Units.bytes(FILE_BYTES)));
            item.setId("addCall-" + Messages.keyOf(procedure));
            item.setOnAction(event -> call(procedure));
            menu.getItems().add(item);
        }
        return Widgets.explain(Widgets.rigid(menu), "addCall");
    }

    private void call(Procedure procedure) {
        // Channel 0 is reserved for the game, so a call goes on channel 1 at the lowest.
        select(Math.max(1, channel));
        int millis = (int) (selection.nowMicros() / 1000);
        if (model.edit(scenario -> procedure == Procedure.FILE
                ? scenario.withFile(millis, channel, FILE_BYTES)
                : scenario.withChat(millis, channel, Messages.get("addCall.text")))) {
            selection.follow(Settings.PRIORITY);
        }
    }

    private SettingControl<Integer> slider(SettingBinding<Integer> binding, int to, double step) {
        return new SettingSlider(model, binding, 0, scenario -> to, step);
    }

    private <T> SettingBinding<T> ofChannel(Setting<T> setting, Function<Channel, T> read) {
        return new SettingBinding<>(
                setting,
                setting.path(),
                scenario -> read.apply(scenario.channels().get(channel)),
                (scenario, value) -> scenario.withChannel(channel, setting, value));
    }

    private static boolean isUdp(Scenario scenario) {
        return scenario.get(Settings.TRANSPORT) == TransportKind.UDP;
    }
}
