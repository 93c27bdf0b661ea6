package synclab.ui.internal.lens;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import synclab.core.Node;
import synclab.net.NatKind;
import synclab.net.NetEvent;
import synclab.net.NetEvent.Route;
import synclab.runner.internal.nat.NatSettings;
import synclab.runner.internal.nat.PairRoutes;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.tracks.EventSeries;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.NatHistory;
import synclab.ui.internal.recording.Recording;

/** Each player's NAT with its open ports, and which pairs are direct or relayed at the playhead. */
final class NatView implements Lens.View {
    static final Lens LENS = lens();

    private static final int MOST_NATS_LISTED = 3;
    private static final int MOST_PORTS_LISTED = 3;

    private final NatDiagram diagram = new NatDiagram();
    private final Label count = Widgets.styled(new Label(), "name");
    private final Label ports = Widgets.hint("");
    private final GridPane root;

    NatView(Lens.Context context) {
        diagram.setId(context.id() + "-diagram");
        count.setId(context.id() + "-count");
        count.setWrapText(true);
        ports.setId(context.id() + "-ports");
        VBox words = new VBox(4, count, ports);
        words.setAlignment(Pos.CENTER_LEFT);
        words.setMinSize(0, 0);
        words.setPadding(new Insets(0, 0, 0, 6));
        root = Widgets.evenColumns(List.of(diagram, words));
    }

    private static Lens lens() {
        Lens lens = Lens.of("nat", Lens.GAME_ENGINES, NatView::new)
                .explaining(Incident.Kind.MAPPED, Incident.Kind.EXPIRED, Incident.Kind.NAT_DROP, Incident.Kind.ROUTE)
                .scoring(Metric.PAIRS_RELAYED, Metric.NAT_DROPS, Metric.NAT_CONNECT_MS);
        for (Setting<?> setting :
                List.of(Settings.NAT, Settings.NAT_LIFETIME_MS, Settings.RELAY_FALLBACK, Settings.RELAY_DETOUR_MS)) {
            lens = lens.followingIf(
                    setting, scenario -> NatSettings.of(scenario).hasNat());
        }
        return lens;
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public void showRun(ShownRun run) {
        // Everything in this view follows the playhead.
    }

    @Override
    public void showMoment(Recording recording, long micros) {
        NatHistory nats = recording.nats();
        PairRoutes routes = nats.routesAt(micros);
        Map<Integer, List<NetEvent.Mapped>> open = nats.mappingsAt(micros);
        List<Integer> machines = new ArrayList<>();
        if (nats.hasRendezvous()) {
            machines.add(Node.RELAY);
        }
        recording.hub().stream().filter(hub -> hub < 1).forEach(machines::add);
        IntStream.rangeClosed(1, recording.seats()).forEach(machines::add);
        List<NatDiagram.Line> lines = nats.pairs().stream()
                .map(pair -> new NatDiagram.Line(pair, nats.trueRouteOf(pair, routes, open)))
                .toList();
        diagram.show(new NatDiagram.NatPicture(
                machines,
                nats.setup(),
                lines,
                nats.droppingBetween(micros - EventSeries.AFTERGLOW_MICROS, micros),
                nats.hasRendezvous()));
        count.setText(Messages.get(
                "nat.count", count(lines, Route.DIRECT), count(lines, Route.RELAYED), count(lines, Route.NONE)));
        ports.setText(nats.setup().hasNat() ? portsOf(recording, open) : Messages.get("nat.none"));
    }

    private static long count(List<NatDiagram.Line> lines, Route route) {
        return lines.stream().filter(line -> line.route() == route).count();
    }

    /** The watched players come first. */
    private static String portsOf(Recording recording, Map<Integer, List<NetEvent.Mapped>> open) {
        return IntStream.concat(
                        recording.watched().stream().mapToInt(node -> node),
                        IntStream.rangeClosed(1, recording.seats()))
                .distinct()
                .filter(player -> recording.nats().setup().kindAt(player) != NatKind.NONE)
                .limit(MOST_NATS_LISTED)
                .sorted()
                .mapToObj(player -> portsOf(recording.nats(), player, open.getOrDefault(player, List.of())))
                .collect(Collectors.joining("\n"));
    }

    private static String portsOf(NatHistory nats, int player, List<NetEvent.Mapped> open) {
        if (open.isEmpty()) {
            return Messages.get("nat.ports.closed", player);
        } else if (nats.setup().kindAt(player) == NatKind.CONE) {
            return Messages.get("nat.ports.cone", player, open.get(0).port());
        }
        String list = open.stream()
                .limit(MOST_PORTS_LISTED)
                .map(mapped -> Messages.get("nat.port", mapped.port(), Units.machine(mapped.peer(), false)))
                .collect(Collectors.joining(Messages.get("nat.separator") + " "));
        return Messages.get("nat.ports.symmetric", player, open.size() > MOST_PORTS_LISTED ? list + "…" : list);
    }
}
