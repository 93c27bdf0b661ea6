package synclab.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import synclab.runner.scenario.Engine;
import synclab.ui.Incident.Kind;

/**
 * The views that a column can show under its screens, such as a stack of charts. Each constant gives the view's key,
 * the engines that offer it, how it is built, and the kinds of incident that it explains. Its words are the messages
 * {@code lens.KEY} and {@code lens.KEY.hint}.
 *
 * <p>The order is that of the menu. An engine's first lens is its default, and where a scenario calls for several, the
 * earliest wins. {@link LensRelevance} says which settings and metrics call for each.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable, and the functions hold no state.
enum Lens {
    ROLLBACKS("rollbacks", Engines.ROLLBACK, charts(PeerFigures::rollbacks), Kind.ROLLBACK, Kind.STALL),
    STALLS("stalls", Engines.PEERS, charts(PeerFigures::progress), Kind.STALL),
    PREDICTION("prediction", Engines.CLIENTS, Charts::ofPrediction, Kind.CORRECTION, Kind.STALL),
    FORENSICS("forensics", Engines.PEERS, ForensicsView::new, Kind.DESYNC, Kind.DIAGNOSIS),
    TIME_SYNC("timeSync", Engines.ROLLBACK, charts(PeerFigures::timeSync), Kind.SKIP),
    SHOTS("shots", Engines.GAMES, ShotView::new, Kind.HIT, Kind.MISS),
    CATCH_UP("catchUp", Engines.GAMES, charts(SharedFigures::catchUp), Kind.CAUGHT_UP),
    SMOOTHING("smoothing", Engines.CLIENTS, charts(ClientFigures::smoothing), Kind.CORRECTION),
    INPUT_BUFFER("inputBuffer", Engines.CLIENTS, charts(ClientFigures::inputBuffer), Kind.NO_INPUT),
    PIECES("pieces", Engines.CLIENTS, charts(NetFigures::pieces)),
    OTHERS("others", Engines.CLIENTS, charts(ClientFigures::others), Kind.STARVED),
    SIGHT("sight", Engines.GAMES, charts(SharedFigures::sight)),
    AUTHORITY("authority", Engines.CLIENTS, charts(ClientFigures::authority), Kind.REFUSED, Kind.ILLEGAL),
    PRESENCE("presence", Engines.GAMES, charts(SharedFigures::presence), Kind.JOIN, Kind.LEAVE),
    SNAPSHOTS("snapshots", Engines.CLIENTS, charts(ClientFigures::snapshots)),
    LINKS("links", Engines.GAMES, LinksView::new),
    DELAY("delay", Engines.PEERS, charts(PeerFigures::delay), Kind.DELAY, Kind.STALL),
    BLOCKING(
            "blocking", Engines.ALL, charts(NetFigures::blocking), Kind.BLOCKED, Kind.RESEND, Kind.DROPPED, Kind.STALL),
    CONNECTION("connection", Engines.ALL, charts(NetFigures::connection), Kind.DOWN, Kind.UP),
    CALLS("calls", Engines.ALL, CallsView::new, Kind.CALL, Kind.FORBIDDEN, Kind.OVERFLOW),
    FORGERIES("forgeries", Engines.ALL, charts(NetFigures::forgeries), Kind.FOOLED, Kind.REJECTED),
    CODECS("codecs", Engines.GAMES, CodecsView::new),
    LINK("link", Engines.ALL, charts(NetFigures::link), Kind.QUEUE_FULL, Kind.CORRUPT),
    TRAFFIC("traffic", Engines.ALL, charts(SharedFigures::traffic));

    /**
     * What a view is built with.
     *
     * @param id the prefix for the ids of the view's nodes
     * @param name the lens's name in the menu
     * @param jumpTo moves the playhead to an incident
     */
    record Context(String id, String name, Playback playback, Consumer<Incident> jumpTo) {}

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

        static final List<Engine> GAMES = Watch.ENGINES;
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

    String key() {
        return key;
    }

    List<Engine> engines() {
        return engines;
    }

    String title() {
        return Messages.get("lens." + key);
    }

    /** The kinds of incident that this lens explains. */
    List<Kind> kinds() {
        return kinds;
    }

    View newView(Context context) {
        return view.apply(context);
    }

    private static Function<Context, View> charts(Function<Recording, List<Figure>> specs) {
        return context -> new Charts(context, specs);
    }
}
