package synclab.runner;

import java.io.Closeable;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import synclab.core.HostingPlayer;
import synclab.core.game.Playable;
import synclab.lockstep.Topology;
import synclab.net.Channel;
import synclab.net.LinkModel;
import synclab.net.TransportKind;
import synclab.net.internal.link.LinkPlan;
import synclab.net.socket.Lobby;
import synclab.net.socket.UdpPort;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.match.GameStamp;
import synclab.runner.internal.match.LiveSite;
import synclab.runner.internal.nat.NatSettings;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.saving.SavedScenario;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.Timetable;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Preset;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** A real game before it begins: a host waiting for its players, or a player waiting for the host's word. */
public final class Meeting implements Closeable {
    /** The longest countdown. It leaves the other processes most of the 15 seconds that they allow for connecting. */
    private static final int LONGEST_COUNTDOWN_MILLIS = 5000;

    /** A game that everyone is ready for, in which this process plays that seat. */
    public record Countdown(Scenario scenario, int seat, long millisLeft) {}

    private final UdpPort port;
    private final Lobby lobby;
    private final String place;
    private final int wanted;

    /** The code that this process has, if the game is not a built-in one. */
    private final Optional<GameChoice> ownGame;

    /** The host's text that was last found playable here. */
    private String checkedText = "";

    private boolean polled;
    private boolean begun;
    private int countdownMillis;

    /** Once everyone is ready: the game, and when it is to begin. */
    private @Nullable Scenario agreed;

    private long beginNanos;
    private long heardNanos = System.nanoTime();

    private Meeting(UdpPort port, Lobby lobby, InetSocketAddress host, int wanted, Optional<GameChoice> ownGame) {
        this.ownGame = ownGame;
        this.wanted = wanted;
        this.port = port;
        this.lobby = lobby;
        this.place = describe(host);
    }

    /** The host is player 1. The scenario is first put through {@link #adapt}. */
    public static Meeting host(Scenario scenario, InetSocketAddress address) throws IOException {
        Scenario adapted = adapt(scenario);
        if (!RecordingSettings.usesIn(adapted).isEmpty() && adapted.toToml().length() > SavedScenario.LONGEST_TEXT) {
            throw ErrorCode.GAME_RECORDING_TOO_LONG.error();
        }
        String text = GameStamp.textOf(adapted);
        UdpPort port = open(address);
        return new Meeting(
                port,
                Lobby.host(port, text, adapted.cast().size()),
                port.address(),
                adapted.cast().size() - 1,
                Optional.of(Games.choiceOf(adapted)).filter(game -> !game.isGrid()));
    }

    /** Joins a game of the grid game, or of another that is built in. */
    public static Meeting join(InetSocketAddress host) throws IOException {
        return join(host, Optional.empty());
    }

    /**
     * Joins a game of a user's game. A host sends its scenario and never code, so each guest brings its own copy. If the
     * host plays a game of another name, or another version of this one, {@link #poll} refuses it.
     */
    public static Meeting join(InetSocketAddress host, String name, Playable<?> code) throws IOException {
        return join(host, Optional.of(GameChoice.of(name, code)));
    }

    private static Meeting join(InetSocketAddress host, Optional<GameChoice> ownGame) throws IOException {
        InetAddress to = host.getAddress();
        // To reach this machine itself, nothing need listen beyond it.
        InetAddress local = to.isLoopbackAddress() ? to : InetAddress.getByAddress(new byte[to.getAddress().length]);
        UdpPort port = open(new InetSocketAddress(local, 0));
        return new Meeting(port, Lobby.guest(port, host), host, 0, ownGame);
    }

    /**
     * The scenario as a real game runs it. No latency is added unless it asks for some. Guests know only
     * the host's address, so more than two peers talk through a relay there.
     */
    public static Scenario adapt(Scenario scenario) {
        if (scenario.get(Settings.ENGINE) == Engine.ECHO) {
            throw ErrorCode.ECHO_IS_NO_GAME.error();
        }
        if (scenario.players().stream().filter(Values::plays).count() < 2) {
            throw ErrorCode.GAME_NEEDS_TWO_PLAYERS.error();
        }
        if (scenario.players().stream()
                .anyMatch(player -> player.has(Settings.LEAVE_MS) || player.get(Settings.START_MS) > 0)) {
            throw ErrorCode.GAME_STARTS_TOGETHER.error();
        }
        if (RecoverySettings.migrates(scenario)) {
            throw ErrorCode.GAME_HAS_NO_MIGRATION.error();
        }
        if (NatSettings.of(scenario).hasNat()) {
            throw ErrorCode.GAME_HAS_NO_NAT.error();
        }
        if (scenario.get(Settings.TRANSPORT) == TransportKind.UDP
                && scenario.channels().get(LiveSite.CHANNEL).mode() != Channel.Mode.RELIABLE) {
            throw ErrorCode.GAME_NEEDS_RELIABLE_CHANNEL.error(LiveSite.CHANNEL);
        }
        if (sharesHostsDownlink(scenario)) {
            throw ErrorCode.GAME_CANNOT_SHARE_DOWNLINK.error();
        }
        boolean asksForLatency = scenario.settings().has(Settings.LATENCY_MS)
                || scenario.get(Settings.PRESET) != Preset.NONE
                || scenario.get(RecordingSettings.PING_LOG).isPresent();
        // The processes have no common clock to stop by, so a real game always plays all of its ticks.
        Scenario whole = ScenarioInternals.get().without(scenario, Settings.STOP_MS);
        Scenario timed = asksForLatency ? whole : whole.with(Settings.LATENCY_MS, 0);
        return !Layout.of(timed).star() && timed.cast().size() > 2
                ? timed.with(Settings.TOPOLOGY, Topology.RELAY)
                : timed;
    }

    /**
     * Each process simulates the whole path of the packets that it sends. So no process sees all that goes into a
     * hosting player's downlink, if several guests send to it.
     */
    private static boolean sharesHostsDownlink(Scenario scenario) {
        Layout layout = Layout.of(scenario);
        LinkPlan links = Timetable.linksOf(scenario);
        return links.model() == LinkModel.ACCESS
                && layout.star()
                && layout.authority() == HostingPlayer.ADDRESS
                && scenario.cast().size() > 2
                && Timetable.momentsOfChange(scenario)
                        .anyMatch(micros ->
                                links.downlink(HostingPlayer.ADDRESS, micros).bandwidthKbps() > 0);
    }

    /** The address as text, in the form that {@code synclab join} takes. */
    public static String describe(InetSocketAddress address) {
        String host = address.getAddress().getHostAddress();
        return (address.getAddress() instanceof Inet6Address ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    /** Where this process listens. */
    public InetSocketAddress address() throws IOException {
        return port.address();
    }

    /** The host's address, as {@code join} takes it. */
    public String place() {
        return place;
    }

    /** How many others the host needs. For a guest it is 0. */
    public int wanted() {
        return wanted;
    }

    /** Whether the game is a user's, of which each guest needs a copy. */
    public boolean needsGuestsCode() {
        return ownGame.filter(game -> !GameChoice.builtInNames().contains(game.name()))
                .isPresent();
    }

    /** At the host: how many others are ready. */
    public int guests() {
        return lobby.remotes().size();
    }

    /** For a guest: how long the host has not answered for. */
    public long silentMillis() {
        return (System.nanoTime() - heardNanos) / 1_000_000;
    }

    /**
     * Makes {@link #poll} wait this long after everyone is ready, up to 5 seconds. The others need not know: a match
     * starts only once every process has connected.
     */
    public void countDownFrom(int millis) {
        if (millis < 0 || millis > LONGEST_COUNTDOWN_MILLIS) {
            throw new IllegalArgumentException("A countdown takes 0 to " + LONGEST_COUNTDOWN_MILLIS + " ms");
        }
        countdownMillis = millis;
    }

    /** Empty until everyone is ready. */
    public Optional<Countdown> countdown() {
        return Optional.ofNullable(agreed)
                .map(scenario -> new Countdown(
                        scenario, lobby.seat(), Math.max(0, (beginNanos - System.nanoTime()) / 1_000_000)));
    }

    /** Waits a moment, and gives the game once everyone is ready. Its clock starts then. */
    public Optional<LiveGame> poll(@Nullable Consumer<TraceEvent> trace) throws IOException {
        Lobby.Status status = lobby.poll();
        // Silence counts from the first poll, since the host is asked nothing before it.
        heardNanos = polled && status == Lobby.Status.SILENT ? heardNanos : System.nanoTime();
        polled = true;
        if (wanted == 0) {
            checkGame();
        }
        return switch (status) {
            case WAITING, SILENT -> Optional.empty();
            case FULL -> throw ErrorCode.GAME_FULL.errorAt(Place.of(place));
            case OTHER_VERSION -> throw ErrorCode.HOST_HAS_OTHER_VERSION.errorAt(Place.of(place));
            case CLOSED -> throw ErrorCode.HOST_LEFT.errorAt(Place.of(place));
            case GO -> beginIfDue(trace);
        };
    }

    /** A guest who cannot play the host's game leaves before it has said that it is ready, so the host waits on. */
    private void checkGame() {
        String text = lobby.scenario();
        Optional<GameStamp> stamp = text.equals(checkedText) ? Optional.empty() : GameStamp.in(text);
        if (stamp.isPresent()) {
            Scenario scenario = parseHostsScenario();
            if (!stamp.get().fits(scenario)) {
                throw ErrorCode.HOST_HAS_OTHER_CODE.errorAt(
                        Place.of(place), Games.choiceOf(scenario).name());
            }
            checkedText = text;
        }
    }

    private Optional<LiveGame> beginIfDue(@Nullable Consumer<TraceEvent> trace) {
        if (agreed == null) {
            agreed = agreedScenario();
            beginNanos = System.nanoTime() + 1_000_000L * countdownMillis;
        }
        // If someone has left there is nothing to count down to, and the game says who it was.
        if (System.nanoTime() - beginNanos < 0 && lobby.departed().isEmpty()) {
            return Optional.empty();
        }
        LiveGame game = new LiveGame(agreed, lobby, port, trace);
        begun = true;
        return Optional.of(game);
    }

    /** Frees the port. If the game has not begun, it first says goodbye; otherwise call {@link LiveGame#leave} for that. */
    @Override
    public void close() throws IOException {
        if (!begun) {
            lobby.sayGoodbye();
        }
        port.close();
    }

    /** The host's scenario, checked as a file would be. */
    private Scenario agreedScenario() {
        Scenario scenario = adapt(parseHostsScenario());
        int seat = lobby.seat();
        if (seat < 1 || seat > scenario.cast().size() || lobby.remotes().get(0).seat() == seat) {
            throw ErrorCode.HOST_GAVE_BAD_SEAT.errorAt(Place.of(place));
        }
        return scenario;
    }

    private Scenario parseHostsScenario() {
        try {
            return ScenarioInternals.get().parseNaming(place, lobby.scenario(), ownGame);
        } catch (BadInput e) {
            throw ErrorMessage.of(e)
                    .from(ErrorCode.SCENARIO_FROM_HOST.with(place))
                    .toBadInput();
        }
    }

    private static UdpPort open(InetSocketAddress address) {
        try {
            return new UdpPort(address);
        } catch (IOException | UnsupportedOperationException e) {
            throw ErrorCode.CANNOT_LISTEN.errorAt(Place.of(describe(address)), String.valueOf(e.getMessage()));
        }
    }
}
