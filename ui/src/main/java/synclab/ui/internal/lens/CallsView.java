package synclab.ui.internal.lens;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import synclab.net.Channel;
import synclab.net.NetEvent;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.NetIncidents;
import synclab.ui.internal.recording.Recording;

/** Each remote call as a bar in time: from when it was made, to when it reached the last machine that got it. */
final class CallsView implements Lens.View {
    static final Lens LENS = Lens.of("calls", Lens.ALL_ENGINES, CallsView::new)
            .following(Settings.SEND_KBPS)
            .followingIf(Settings.CHANNEL_MODE, CallsView::usesChannels)
            .followingIf(Settings.PRIORITY, CallsView::usesChannels)
            .followingIf(Settings.CAP_KBPS, CallsView::usesChannels)
            .explaining(Incident.Kind.CALL, Incident.Kind.FORBIDDEN, Incident.Kind.OVERFLOW)
            .scoring(Metric.CHAT_MS, Metric.FILE_MS, Metric.MESSAGES_DROPPED);

    private static final int MOST_CALLS = 7;

    private final Label caption = Widgets.styled(new Label(), "hint");
    private final Label nothing = Widgets.styled(Widgets.hint(Messages.get("calls.none")), "nothing");
    private final BarList bars;
    private final StackPane root;

    CallsView(Lens.Context context) {
        bars = new BarList(context.id() + "-bars");
        root = new StackPane(new VBox(caption, Widgets.growing(bars)), nothing);
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public void showRun(ShownRun run) {
        Recording recording = run.recording();
        int count = recording.scenario().calls().size();
        List<BarList.Bar> shown = IntStream.rangeClosed(Math.max(1, count - MOST_CALLS + 1), count)
                .mapToObj(number -> bar(recording, number))
                .toList();
        bars.show(shown);
        nothing.setVisible(count == 0);
        caption.setText(
                count == 0
                        ? ""
                        : Messages.get(
                                count > MOST_CALLS ? "calls.last" : "calls.caption",
                                Units.seconds((long) shown.stream()
                                        .mapToDouble(BarList.Bar::from)
                                        .min()
                                        .orElseThrow()),
                                Units.seconds((long) shown.stream()
                                        .mapToDouble(BarList.Bar::to)
                                        .max()
                                        .orElseThrow()),
                                MOST_CALLS,
                                count));
    }

    private static BarList.Bar bar(Recording recording, int number) {
        Values call = recording.scenario().calls().get(number - 1);
        long made = 1000L * call.get(Settings.CALL_AT_MS);
        String name = Messages.get(
                "calls.name",
                call.find(Settings.CALLER)
                        .map(player -> Units.machine(player, false))
                        .orElse(Messages.get("calls.authority")),
                NetIncidents.nameOf(call.get(Settings.PROCEDURE)),
                call.get(Settings.CALL_CHANNEL));
        BarList.Bar bar = new BarList.Bar(
                name, Messages.get("calls.missing"), (double) made, (double) made, Palette.of(Ink.BAD), false);
        for (TraceEvent.Net net : recording.wire().events(NetEvent.Called.class)) {
            if (net.event() instanceof NetEvent.Called called
                    && called.call().number() == number
                    && called.peer() != net.node()) {
                String value = called.ran()
                        ? Messages.get("unit.ms", (net.micros() - made) / 1000)
                        : Messages.get("mark.refused");
                Color color = called.ran() ? Palette.engine(recording.engine()) : Palette.of(Ink.BAD);
                bar = new BarList.Bar(name, value, (double) made, (double) net.micros(), color, called.ran());
            }
        }
        return bar;
    }

    private static boolean usesChannels(Scenario scenario) {
        return !scenario.calls().isEmpty()
                || IntStream.range(0, Channel.COUNT)
                        .anyMatch(number -> !scenario.channels().get(number).equals(Channel.standard(number)));
    }
}
