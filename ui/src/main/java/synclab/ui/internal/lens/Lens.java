package synclab.ui.internal.lens;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import synclab.runner.scenario.Engine;
import synclab.ui.internal.chart.ChartSpec;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.Incident.Kind;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.recording.WatchList;
import synclab.ui.internal.words.Messages;

/**
 * The views that a column can show under its screens, such as a stack of charts. Each constant gives the view's key,
 * the engines that offer it, how it is built, and the kinds of incident that it explains. Its words are the messages
 * {@code lens.KEY} and {@code lens.KEY.hint}.
 *
 * <p>The order is that of the menu. An engine's first lens is its default, and where a scenario calls for several, the
 * earliest wins. {@link LensRelevance} says which settings and metrics call for each.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable, and the functions hold no state.
public enum Lens {
    ROLLBACKS("rollbacks", Engines.ROLLBACK, charts(PeerCharts::rollbacks), Kind.ROLLBACK, Kind.STALL),
    STALLS("stalls", Engines.PEERS, charts(PeerCharts::progress), Kind.STALL),
    PREDICTION("prediction", Engines.CLIENTS, ChartStack::ofPrediction, Kind.CORRECTION, Kind.STALL),
    FORENSICS("forensics", Engines.PEERS, ForensicsView::new, Kind.DESYNC, Kind.DIAGNOSIS),
    TIME_SYNC("timeSync", Engines.ROLLBACK, charts(PeerCharts::timeSync), Kind.SKIP),
    SHOTS("shots", Engines.GAMES, ShotView::new, Kind.HIT, Kind.MISS),
    CATCH_UP("catchUp", Engines.GAMES, charts(SharedCharts::catchUp), Kind.CAUGHT_UP),
    SMOOTHING("smoothing", Engines.CLIENTS, charts(ClientCharts::smoothing), Kind.CORRECTION),
    INPUT_BUFFER("inputBuffer", Engines.CLIENTS, charts(ClientCharts::inputBuffer), Kind.NO_INPUT),
    PIECES("pieces", Engines.CLIENTS, charts(NetCharts::pieces)),
    OTHERS("others", Engines.CLIENTS, charts(ClientCharts::others), Kind.STARVED),
    SIGHT("sight", Engines.GAMES, charts(SharedCharts::sight)),
    AUTHORITY("authority", Engines.CLIENTS, charts(ClientCharts::authority), Kind.REFUSED, Kind.ILLEGAL),
    PRESENCE("presence", Engines.GAMES, charts(SharedCharts::presence), Kind.JOIN, Kind.LEAVE),
    SNAPSHOTS("snapshots", Engines.CLIENTS, charts(ClientCharts::snapshots)),
    LINKS("links", Engines.GAMES, LinksView::new),
    DELAY("delay", Engines.PEERS, charts(PeerCharts::delay), Kind.DELAY, Kind.STALL),
    BLOCKING("blocking", Engines.ALL, charts(NetCharts::blocking), Kind.BLOCKED, Kind.RESEND, Kind.DROPPED, Kind.STALL),
    CONNECTION("connection", Engines.ALL, charts(NetCharts::connection), Kind.DOWN, Kind.UP),
    CALLS("calls", Engines.ALL, CallsView::new, Kind.CALL, Kind.FORBIDDEN, Kind.OVERFLOW),
    FORGERIES("forgeries", Engines.ALL, charts(NetCharts::forgeries), Kind.FOOLED, Kind.REJECTED),
    CODECS("codecs", Engines.GAMES, CodecsView::new),
    LINK("link", Engines.ALL, charts(NetCharts::link), Kind.QUEUE_FULL, Kind.CORRUPT),
    TRAFFIC("traffic", Engines.ALL, charts(SharedCharts::traffic));

    /**
     * What a view is built with.
     *
     * @param id the prefix for the ids of the view's nodes
     * @param name the lens's name in the menu
     * @param jumpTo moves the playhead to an incident
     */
    public record Context(String id, String name, Playback playback, Consumer<Incident> jumpTo) {}

    /** What a lens puts on screen. */
    interface View {
        Region node();

        /** Draws what does not depend on the playhead. */
        void showRun(Recording recording, long spanMicros);

        /** Called for every frame of playback, so it must be quick. */
        default void showMoment(Recording recording, long micros) {}
    }

    /** The engines that offer a lens. */
    private static final class Engines {
        /** Includes the echo engine, which has a network but no game. */
        static final List<Engine> ALL = List.of(Engine.values());

        static final List<Engine> GAMES = WatchList.ENGINES;
        static final List<Engine> PEERS = List.of(Engine.LOCKSTEP, Engine.ROLLBACK);
        static final List<Engine> ROLLBACK = List.of(Engine.ROLLBACK);
        static final List<Engine> CLIENTS = List.of(Engine.STATESYNC);
    }

    private final String key;
    private final List<Engine> engines;
    private final Function<Context, View> view;
    private final List<Kind> kinds;

    Lens(String key, List<Engine> engines, Function<Context, View> view, Kind... kinds) {
        this.key = key;
        this.engines = engines;
        this.view = view;
        this.kinds = List.of(kinds);
    }

    /** The lenses that an engine offers, in the order of its menu. */
    static List<Lens> of(Engine engine) {
        return Stream.of(values()).filter(lens -> lens.engines.contains(engine)).toList();
    }

    public String key() {
        return key;
    }

    public List<Engine> engines() {
        return engines;
    }

    String title() {
        return Messages.get("lens." + key);
    }

    /** The kinds of incident that this lens explains. */
    public List<Kind> kinds() {
        return kinds;
    }

    View newView(Context context) {
        return view.apply(context);
    }

    private static Function<Context, View> charts(Function<Recording, List<ChartSpec>> specs) {
        return context -> new ChartStack(context, specs);
    }
}
