package synclab.ui.internal.lens;

import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.runner.CodecSizes;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.tracks.RecordingLimit;
import synclab.ui.internal.kit.LatestRequest;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.recording.Recording;

/**
 * Shows the size of the run's messages in each codec. Measuring reruns the scenario, so it is done in the background.
 */
final class CodecsView implements Lens.View {
    static final Lens LENS = Lens.of("codecs", Lens.GAME_ENGINES, CodecsView::new)
            .following(Settings.CODEC, Settings.DEFLATE)
            .scoring(Metric.BYTES_SENT);

    private static final int MOST_TICKS = 200;

    private final LatestRequest<CodecSizes> weighing = new LatestRequest<>("codecs");
    private final Label caption = Widgets.styled(new Label(), "hint");
    private final BarList bars;
    private final VBox root;
    private @Nullable Scenario weighed;

    CodecsView(Lens.Context context) {
        bars = new BarList(context.id() + "-bars");
        root = new VBox(caption, Widgets.growing(bars));
        root.setMinSize(0, 0);
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public void showRun(ShownRun run) {
        Recording recording = run.recording();
        Scenario scenario = recording.scenario();
        if (scenario.equals(weighed)) {
            return;
        }
        weighed = scenario;
        // Each message is encoded and deflated in three codecs, which is slow, so run far fewer ticks than a recording
        // may.
        int ticks =
                Math.min(scenario.get(Settings.TICKS), Math.min(MOST_TICKS, RecordingLimit.ticksOf(scenario) / 20 + 1));
        caption.setText(Messages.get("codecs.weighing"));
        weighing.ask(cancelled -> CodecSizes.of(scenario.with(Settings.TICKS, ticks)), sizes -> {
            caption.setText(Messages.get("codecs.caption", sizes.messages(), ticks));
            bars.show(sizes.sizes().stream()
                    .flatMap(size -> Stream.of(bar(scenario, size, false), bar(scenario, size, true)))
                    .toList());
        });
    }

    private static BarList.Bar bar(Scenario scenario, CodecSizes.Size size, boolean deflated) {
        boolean used = size.codec().equals(Messages.keyOf(scenario.get(Settings.CODEC)))
                && deflated == scenario.get(Settings.DEFLATE);
        String codec = Messages.get("network.codec." + size.codec());
        String name = deflated ? Messages.get("codecs.deflated", codec) : codec;
        long bytes = deflated ? size.deflatedBytes() : size.bytes();
        return new BarList.Bar(
                used ? Messages.get("codecs.used", name) : name,
                Units.bytes(bytes),
                0,
                (double) bytes,
                Palette.engine(scenario.get(Settings.ENGINE)),
                used);
    }
}
