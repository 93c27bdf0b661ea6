package synclab.ui.internal.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import synclab.net.Channel;
import synclab.net.Procedure;
import synclab.net.TransportKind;
import synclab.net.codec.WireFormat;
import synclab.runner.scenario.Preset;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.words.Messages;
import synclab.ui.internal.words.Units;

/** The controls of the network under the engines. Those of a channel act on one channel at a time. */
public final class NetControls {
    private static final int FILE_BYTES = 20_000;

    private final ScenarioModel model;
    private final LensSelection selection;
    private final ControlGroups make;
    private final Picker<Integer> picker;
    private final List<SettingControl<?>> ofChannel;
    private int channel;

    public NetControls(ScenarioModel model, LensSelection selection, ControlGroups make) {
        this.model = model;
        this.selection = selection;
        this.make = make;
        picker = new Picker<>("channel", String::valueOf, number -> Messages.get("channel.name", number), this::select);
        ofChannel = List.of(
                new SettingChoice<>(
                                model, ofChannel(Settings.CHANNEL_MODE, Channel::mode), List.of(Channel.Mode.values()))
                        .onlyIf(NetControls::isUdp),
                slider(ofChannel(Settings.PRIORITY, Channel::priority), 10, 1).onlyIf(NetControls::isUdp),
                slider(ofChannel(Settings.CAP_KBPS, Channel::capKbps), 400, 10).onlyIf(NetControls::isUdp),
                make.slider(Settings.SEND_KBPS, 0, 1000, 10).onlyIf(NetControls::isUdp));
        ofChannel.forEach(control -> control.setBrief(true));
        model.onOpen(() -> select(model.scenario().calls().stream()
                .map(call -> call.get(Settings.CALL_CHANNEL))
                .findFirst()
                .orElse(Channel.GAME)));
    }

    public List<ControlGroup> groups() {
        picker.setMaxWidth(Double.MAX_VALUE);
        HBox header =
                Widgets.styled(new HBox(Widgets.growing(Widgets.explain(picker, "channel")), callMenu()), "roster");
        return List.of(
                ControlGroup.of(
                        "link",
                        make.choice(Settings.PRESET, Preset.values()),
                        make.slider(Settings.BANDWIDTH_KBPS, 0, 400, 4),
                        make.slider(Settings.QUEUE_MS, 0, 2000, 25)
                                .onlyIf(scenario -> scenario.get(Settings.BANDWIDTH_KBPS) > 0)),
                ControlGroup.of(
                        "transport",
                        make.choice(Settings.TRANSPORT, TransportKind.values()),
                        make.choice(Settings.CODEC, WireFormat.values()),
                        make.toggle(Settings.DEFLATE)),
                new ControlGroup("channels", UnaryOperator.identity(), List.of(header), ofChannel),
                ControlGroup.of(
                        "connection",
                        make.slider(Settings.HEARTBEAT_MS, 50, 5000, 50),
                        make.slider(Settings.TIMEOUT_MS, 100, 10_000, 100),
                        adaptiveTimeout()),
                new ControlGroup(
                        "forgery",
                        watchList -> watchList.following(1),
                        List.of(),
                        List.of(
                                slider(onFirstLink(Settings.TAMPER_PERCENT), 50, 1),
                                slider(onFirstLink(Settings.REPLAY_PERCENT), 50, 1),
                                make.toggle(Settings.HMAC))));
    }

    private void select(int number) {
        channel = number;
        picker.show(IntStream.range(0, Channel.COUNT).boxed().toList(), number);
        ofChannel.forEach(SettingControl::refresh);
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
        // Channel 0 is the game's alone.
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

    /** The tamperer sits on player 1's link. */
    private static SettingBinding<Integer> onFirstLink(Setting<Integer> setting) {
        return new SettingBinding<>(
                setting,
                "player." + setting.key(),
                scenario -> scenario.settings().plus(scenario.players().get(0)).get(setting),
                (scenario, value) -> scenario.withPlayer(1, setting, Optional.of(value)));
    }

    private SettingControl<Boolean> adaptiveTimeout() {
        Setting<Integer> timeout = Settings.TIMEOUT_MS;
        return new SettingSwitch(
                model,
                new SettingBinding<>(
                        timeout,
                        timeout.path() + ".auto",
                        scenario -> scenario.get(timeout) == Settings.AUTO,
                        (scenario, auto) -> scenario.with(
                                timeout, auto ? Settings.AUTO : 3 * scenario.get(Settings.HEARTBEAT_MS))));
    }

    private static boolean isUdp(Scenario scenario) {
        return scenario.get(Settings.TRANSPORT) == TransportKind.UDP;
    }
}
