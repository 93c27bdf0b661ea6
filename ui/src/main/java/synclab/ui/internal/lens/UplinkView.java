package synclab.ui.internal.lens;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import synclab.net.LinkModel;
import synclab.net.internal.link.LinkPlan;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.recording.Recording;

/** Who talks to whom, beside how full that makes each player's uplink. */
final class UplinkView implements Lens.View {
    static final Lens LENS = Lens.of("uplinks", Lens.GAME_ENGINES, UplinkView::new)
            .followingIf(Settings.LINK_MODEL, UplinkView::sharesACap)
            .followingIf(Direction.UP.of(Settings.BANDWIDTH_KBPS), UplinkView::sharesACap)
            .followingIf(Settings.TOPOLOGY, UplinkView::sharesACap)
            .followingIf(Settings.SERVER_TOPOLOGY, UplinkView::sharesACap)
            .scoring(Metric.MAX_UPLOAD_KBPS, Metric.HUB_UPLOAD_KBPS);

    private final TopologyDiagram diagram = new TopologyDiagram();
    private final UplinkBars bars = new UplinkBars();
    private final Label busiest = new Label();
    private final VBox root;
    private double peakKbps;

    UplinkView(Lens.Context context) {
        bars.setId(context.id() + "-bars");
        busiest.setId(context.id() + "-busiest");
        Region pictures = Widgets.evenColumns(List.of(diagram, bars));
        VBox.setVgrow(pictures, Priority.ALWAYS);
        root = new VBox(2, pictures, busiest);
        root.setMinSize(0, 0);
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public void showRun(ShownRun run) {
        peakKbps = run.recording().traffic().playersPeakKbps();
    }

    @Override
    public void showMoment(Recording recording, long micros) {
        TopologyDiagram.LinksPicture links = TopologyDiagram.LinksPicture.of(recording, micros);
        List<UplinkBars.Upload> uploads = uploadsAt(recording, micros);
        diagram.show(links);
        bars.show(new UplinkBars.UploadPicture(uploads, peakKbps));

        UplinkBars.Upload most = uploads.stream()
                .max(Comparator.comparingLong(UplinkView::percentOfCap).thenComparingLong(UplinkBars.Upload::kbps))
                .orElseThrow();
        long peers = links.links().stream()
                .filter(link -> link.lower() == most.player() || link.higher() == most.player())
                .count();
        String sentence = Messages.get(
                most.capKbps() > 0 ? "uplinks.capped" : "uplinks.uncapped",
                Units.players(List.of(most.player())),
                most.kbps(),
                peers,
                percentOfCap(most));
        busiest.setText(peers == 0 ? "" : sentence);
        bars.setAccessibleText(busiest.getText());
    }

    /** Under the pair model a cap is on each of a player's links, so their sum has none to be held against. */
    static List<UplinkBars.Upload> uploadsAt(Recording recording, long micros) {
        LinkPlan links = recording.links();
        return IntStream.rangeClosed(1, recording.seats())
                .mapToObj(player -> new UplinkBars.Upload(
                        player,
                        Math.round(recording.traffic().recentKbpsFrom(player, micros)),
                        links.model() == LinkModel.ACCESS
                                ? links.uplink(player, micros).bandwidthKbps()
                                : 0))
                .toList();
    }

    private static long percentOfCap(UplinkBars.Upload upload) {
        return upload.capKbps() == 0 ? 0 : Math.round(100.0 * upload.kbps() / upload.capKbps());
    }

    private static boolean sharesACap(Scenario scenario) {
        return scenario.get(Settings.LINK_MODEL) == LinkModel.ACCESS
                && Timetable.linksOf(scenario).uplinks().stream()
                        .anyMatch(uplink -> uplink.at(0).bandwidthKbps() > 0);
    }
}
