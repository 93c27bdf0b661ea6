package synclab.runner.scenario;

import static synclab.runner.internal.settings.Section.CALL;
import static synclab.runner.internal.settings.Section.CHANGE;
import static synclab.runner.internal.settings.Section.CHANNEL;
import static synclab.runner.internal.settings.Section.DROP;
import static synclab.runner.internal.settings.Section.LOCKSTEP;
import static synclab.runner.internal.settings.Section.NETWORK;
import static synclab.runner.internal.settings.Section.PLAYER;
import static synclab.runner.internal.settings.Section.STATESYNC;
import static synclab.runner.internal.settings.Section.TOP;
import static synclab.runner.internal.settings.Section.WORLD;
import static synclab.runner.internal.units.Unit.BYTES;
import static synclab.runner.internal.units.Unit.CELLS;
import static synclab.runner.internal.units.Unit.COUNT;
import static synclab.runner.internal.units.Unit.KILOBITS_PER_SECOND;
import static synclab.runner.internal.units.Unit.MILLICELLS;
import static synclab.runner.internal.units.Unit.MILLISECONDS;
import static synclab.runner.internal.units.Unit.PACKETS;
import static synclab.runner.internal.units.Unit.PERCENT;
import static synclab.runner.scenario.SettingBuilder.chance;
import static synclab.runner.scenario.SettingBuilder.choice;
import static synclab.runner.scenario.SettingBuilder.number;
import static synclab.runner.scenario.SettingBuilder.numberOrAuto;
import static synclab.runner.scenario.SettingBuilder.toggle;
import static synclab.runner.scenario.SettingBuilder.value;

import java.util.List;
import java.util.Optional;
import synclab.core.Cheat;
import synclab.core.Position;
import synclab.lockstep.Topology;
import synclab.lockstep.faults.Fault;
import synclab.lockstep.internal.JoinMode;
import synclab.lockstep.internal.RecoveryMode;
import synclab.net.Channel;
import synclab.net.LinkModel;
import synclab.net.NatKind;
import synclab.net.Procedure;
import synclab.net.TcpRecovery;
import synclab.net.TransportKind;
import synclab.net.codec.WireFormat;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.recorded.CapacityTrace;
import synclab.runner.internal.recorded.PingLog;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.settings.SettingGroup;
import synclab.runner.internal.units.Unit;
import synclab.statesync.Authority;
import synclab.statesync.Reconciliation;
import synclab.statesync.internal.PredictionScope;

/**
 * Every key of a scenario, declared once. The file reader and writer, {@code --set}, the dashboard's controls, the
 * hunter and the reference page all follow these declarations, whose steps {@link SettingBuilder} explains. Within a
 * section, keys are written to a file in the order in which they stand here.
 */
public final class Settings {
    /** The value of {@link #INPUT_DELAY}, {@link #INTERPOLATION_MS} or {@link #TIMEOUT_MS} when it is "auto". */
    public static final int AUTO = -1;

    /** A run that gets nowhere for this long has failed. */
    public static final int PATIENCE_MS = 30_000;

    static final int MAX_TICKS = 10_000_000;
    static final int MAX_PLAYERS = 64;
    static final int LARGEST_GRID = 256;

    private static final int LAST_MOMENT_MS = 2_000_000_000;
    private static final int MAX_KBPS = 10_000_000;

    static final Setting<Integer> FORMAT =
            number(TOP, "format", 1, 1, COUNT).byDefault(1).meaning("The version of the file format.");
    public static final Setting<String> NAME =
            value(TOP, "name", ValueTypes.NAME).byDefault("untitled").meaning("Shown in results.");
    public static final Setting<Engine> ENGINE =
            choice(TOP, "engine", Engine.values()).byDefault(Engine.LOCKSTEP).meaning("The engine that `run` uses.");
    static final Setting<GameChoice> GAME = value(TOP, "game", new GameType())
            .byDefault(GameChoice.GRID)
            .meaning("The [game](games.md) that is played. Your own needs `--game` too: a file never loads code.");
    public static final Setting<Long> SEED = value(TOP, "seed", ValueTypes.SEED)
            .byDefault(1L)
            .meaning("Decides the network's luck, the bots, the coins and free cells.");
    public static final Setting<Integer> TICKS = number(TOP, "ticks", 1, MAX_TICKS, Unit.TICKS)
            .byDefault(300)
            .meaning(
                    "How many inputs each player gives. One who joins from a snapshot gives only those that are left.");
    /** If the scenario gives {@link #TICK_HZ}, this reads as the nearest whole number of milliseconds. */
    public static final Setting<Integer> TICK_MS =
            number(TOP, "tick_ms", 1, 1000, MILLISECONDS).byDefault(50).meaning("The length of a tick.");
    /** If the scenario does not give it, this reads as the whole rate that is nearest to {@link #TICK_MS}. */
    public static final Setting<Integer> TICK_HZ = number(TOP, "tick_hz", 1, 1000, Unit.HERTZ)
            .sliderIn(SettingGroup.CLOCKS, 10, 128, 1)
            .meaning("Ticks a second, in place of `tick_ms`. Tick k starts at exactly k / `tick_hz` seconds.");

    public static final Setting<Integer> STOP_MS = number(TOP, "stop_ms", 1, LAST_MOMENT_MS, MILLISECONDS)
            .meaning(
                    "The run is stopped at this moment, wherever the game has got to. By default it plays to its end.");
    static final Setting<Integer> BOTS = number(TOP, "bots", 0, MAX_PLAYERS, Unit.PLAYERS)
            .meaning("Bots, added after the listed players. By default 2 if none is listed, else 0.");
    public static final Setting<Bot> BOTS_PLAY = choice(TOP, "bots_play", new Bot[] {Bot.WANDER, Bot.ROAM, Bot.CHASE})
            .byDefault(Bot.WANDER)
            .shownIn(SettingGroup.WORLD)
            .enabledIf(Scenario::hasAddedBots)
            .meaning("The kind of `bot` that `bots` adds.");

    public static final Setting<Integer> SIZE = number(WORLD, "size", 2, LARGEST_GRID, CELLS)
            .byDefault(10)
            .sliderIn(SettingGroup.WORLD, 4, 64, 1)
            .meaning("The side of the square grid.");
    public static final Setting<Integer> SPEED =
            number(WORLD, "speed", 0, 255_000, MILLICELLS).byDefault(200).meaning("How far one move goes.");
    public static final Setting<Integer> SPEED_PERCENT = number(WORLD, "speed_percent", 0, 1000, PERCENT)
            .byDefault(100)
            .sliderIn(SettingGroup.BOTH, 50, 150, 1)
            .meaning("The speed mismatch: the server, or the last peer, moves everyone at this share of `speed`.");
    public static final Setting<Boolean> COLLISIONS = toggle(WORLD, "collisions")
            .byDefault(false)
            .shownIn(SettingGroup.FAULTS)
            .huntedWith(true, false)
            .meaning("Refuse a move that would end less than a cell from another player on both axes.");
    public static final Setting<Integer> COINS = number(WORLD, "coins", 0, 1000, Unit.COINS)
            .byDefault(0)
            .sliderIn(SettingGroup.FAULTS, 0, 20, 1)
            .meaning("Coins on the grid at any time.");
    public static final Setting<Integer> UNITS = number(WORLD, "units", 0, 5000, Unit.UNITS)
            .byDefault(0)
            .sliderIn(SettingGroup.WORLD, 0, 2000, 10)
            .meaning("Non-player units. They touch nothing, but must be kept in sync.");
    public static final Setting<Integer> UNITS_MOVING_PERCENT = number(WORLD, "units_moving_percent", 0, 100, PERCENT)
            .byDefault(100)
            .sliderIn(SettingGroup.WORLD, 0, 100, 5)
            .enabledIf(scenario -> scenario.get(UNITS) > 0)
            .huntedWith(0, 30, 100)
            .meaning("The share of the units that wanders, rounded down. The rest stand.");

    public static final Setting<Position> START =
            value(PLAYER, "start", ValueTypes.CELL).meaning("Where the player starts. By default a free cell.");
    public static final Setting<Script> INPUTS = value(PLAYER, "inputs", ValueTypes.SCRIPT)
            .meaning("Inputs by number. After the last one the player stays.");
    public static final Setting<Keys> KEYS = value(PLAYER, "keys", ValueTypes.KEYS)
            .meaning(
                    "Inputs by time: each key is held from that millisecond on. A press between two ticks still counts once.");
    public static final Setting<Bot> BOT = choice(PLAYER, "bot", Bot.values())
            .meaning(
                    "`wander` walks at random, as the seed decides. `roam` does so at a person's uneven times, between ticks. `sniper` stands, and fires when a shot would hit on its own screen. `chase` goes for the coins.");
    public static final Setting<Integer> START_MS = number(PLAYER, "start_ms", 0, LAST_MOMENT_MS, MILLISECONDS)
            .byDefault(0)
            .meaning("This player's node starts late, and hears nothing before then.");
    public static final Setting<Integer> CLOCK_PERCENT = number(PLAYER, "clock_percent", 10, 1000, PERCENT)
            .byDefault(100)
            .meaning("This player's clock runs slow or fast.");
    public static final Setting<Integer> CLOCK_PPM = number(
                    PLAYER, "clock_ppm", -100_000, 100_000, Unit.PARTS_PER_MILLION)
            .byDefault(0)
            .meaning("This player's clock drifts, on top of `clock_percent`. At 100 it gains 0.1 ms a second.");
    public static final Setting<Integer> LEAVE_MS = number(PLAYER, "leave_ms", 0, LAST_MOMENT_MS, MILLISECONDS)
            .meaning("The player's first input from this moment on is to leave the game.");
    public static final Setting<Role> ROLE = choice(PLAYER, "role", Role.values())
            .byDefault(Role.PLAYER)
            .shownIn(SettingGroup.PLAYERS)
            .meaning("A spectator has no place in the world and gives no inputs.");
    public static final Setting<NatKind> NAT = choice(PLAYER, "nat", NatKind.values())
            .byDefault(NatKind.NONE)
            .shownIn(SettingGroup.PLAYERS)
            .meaning(
                    "The player's router. `cone` has one public port, open only to the addresses and ports that it has sent to. `symmetric` has another port for each of those. Both need `network.model = \"access\"`.");
    public static final Setting<Cheat> CHEAT = choice(PLAYER, "cheat", Cheat.values())
            .byDefault(Cheat.NONE)
            .shownIn(SettingGroup.PLAYERS)
            .meaning(
                    "`teleport` claims to be five cells further on at every tenth input. `speed` gives two inputs a tick. `impersonate` also sends its inputs as the next player's. `maphack` reads everything that it receives.");

    public static final Setting<Preset> PRESET = choice(NETWORK, "preset", Preset.values(), ValueTypes.PRESET)
            .byDefault(Preset.NONE)
            .shownIn(SettingGroup.LINK)
            .meaning("A typical connection's latency, jitter and loss. Keys beside it override it.");
    public static final Setting<Integer> LATENCY_MS = number(NETWORK, "latency_ms", 0, 5000, MILLISECONDS)
            .byDefault(100)
            .sliderIn(SettingGroup.BOTH, 0, 600, 5)
            .meaning("How long a packet takes, one way.");
    public static final Setting<Integer> JITTER_MS = number(NETWORK, "jitter_ms", 0, 5000, MILLISECONDS)
            .byDefault(0)
            .sliderIn(SettingGroup.BOTH, 0, 200, 5)
            .meaning("Each packet takes the latency plus or minus up to this, uniformly, and never less than 0.");
    public static final Setting<Integer> LOSS_PERCENT = chance(NETWORK, "loss_percent")
            .byDefault(0)
            .sliderIn(SettingGroup.BOTH, 0, 60, 0.5)
            .meaning("The chance that a packet is dropped.");
    public static final Setting<Integer> DUPLICATE_PERCENT = chance(NETWORK, "duplicate_percent")
            .byDefault(0)
            .sliderIn(SettingGroup.NETWORK, 0, 50, 0.5)
            .meaning("The chance that a packet arrives twice.");
    public static final Setting<Boolean> REORDER = toggle(NETWORK, "reorder")
            .byDefault(true)
            .shownIn(SettingGroup.NETWORK)
            .meaning("If false, a packet never overtakes an earlier one.");
    public static final Setting<Integer> LOSS_BURST = number(NETWORK, "loss_burst", 1, 1000, PACKETS)
            .byDefault(1)
            .sliderIn(SettingGroup.NETWORK, 1, 20, 1)
            .meaning("The mean number of packets lost in a row. The share lost stays the same.");
    public static final Setting<Integer> CORRUPT_PERCENT = chance(NETWORK, "corrupt_percent")
            .byDefault(0)
            .sliderIn(SettingGroup.NETWORK, 0, 50, 0.5)
            .meaning("The chance that a packet arrives with one bit flipped.");
    public static final Setting<Integer> BANDWIDTH_KBPS = number(
                    NETWORK, "bandwidth_kbps", 0, MAX_KBPS, KILOBITS_PER_SECOND)
            .byDefault(0)
            .sliderIn(SettingGroup.LINK, 0, 400, 4)
            .meaning("The most that a link carries each way, headers included. 0 is no cap.");
    public static final Setting<Integer> QUEUE_MS = number(NETWORK, "queue_ms", 0, 5000, MILLISECONDS)
            .byDefault(500)
            .sliderIn(SettingGroup.LINK, 0, 2000, 25)
            .enabledIf(scenario -> Direction.bothIn(scenario.settings()).anyMatch(link -> link.get(BANDWIDTH_KBPS) > 0)
                    || RecordingSettings.hasTrace(scenario))
            .meaning("Under a cap, a packet that would wait longer than this is dropped.");
    public static final Setting<Integer> TAMPER_PERCENT = chance(NETWORK, "tamper_percent")
            .byDefault(0)
            .meaning("The chance that someone on the path reverses a packet's moves, and mends its CRC.");
    public static final Setting<Integer> REPLAY_PERCENT = chance(NETWORK, "replay_percent")
            .byDefault(0)
            .meaning("The chance that someone on the path sends a packet again, 500 ms later.");

    static final Setting<Optional<PingLog>> PING_LOG = value(NETWORK, "ping_log", RecordingType.PING_LOG)
            .byDefault(Optional.empty())
            .meaning(
                    "Latency and loss come from this [recording](recordings.md) of `ping`, or CSV of round trips. It loops.");
    static final Setting<Optional<CapacityTrace>> CAPACITY_TRACE = value(
                    NETWORK, "capacity_trace", RecordingType.CAPACITY_TRACE)
            .byDefault(Optional.empty())
            .meaning(
                    "The cap follows this [Mahimahi trace](recordings.md#capacity-traces), in place of `bandwidth_kbps`. It loops.");

    /** The network settings above this line describe one link, so a player or a change can override them. Those below
     * hold for the whole game. */
    public static final List<Setting<?>> LINK = NETWORK.ownSettings();

    static {
        for (Direction direction : Direction.values()) {
            LINK.forEach(setting -> SettingBuilder.declareTwin(
                    direction,
                    setting,
                    setting == BANDWIDTH_KBPS ? Optional.of(SettingGroup.ACCESS) : Optional.empty()));
        }
    }

    public static final Setting<LinkModel> LINK_MODEL = choice(NETWORK, "model", LinkModel.values())
            .byDefault(LinkModel.PAIR)
            .shownIn(SettingGroup.ACCESS)
            .meaning(
                    "`pair` gives each pair of machines a link, with the worse of its two ends' settings. `access` gives each player one uplink and one downlink, which all its traffic shares: a packet crosses two of them between players, and one to or from a server or relay.");

    public static final Setting<TransportKind> TRANSPORT = choice(NETWORK, "transport", TransportKind.values())
            .byDefault(TransportKind.UDP)
            .shownIn(SettingGroup.TRANSPORT)
            .meaning("Plain datagrams with channels, a TCP-like stream, or a KCP-like one.");
    public static final Setting<TcpRecovery> TCP_RECOVERY = choice(NETWORK, "tcp_recovery", TcpRecovery.values())
            .byDefault(TcpRecovery.CLASSIC)
            .shownIn(SettingGroup.TRANSPORT)
            .enabledIf(scenario -> scenario.get(TRANSPORT) == TransportKind.TCP)
            .meaning(
                    "How TCP finds a loss: by three repeated acknowledgements, or as Linux does, with selective acknowledgements, RACK and tail-loss probes.");
    public static final Setting<WireFormat> CODEC = choice(NETWORK, "codec", WireFormat.values())
            .byDefault(WireFormat.BINARY)
            .shownIn(SettingGroup.TRANSPORT)
            .meaning("How messages become bytes.");
    public static final Setting<Boolean> DEFLATE = toggle(NETWORK, "deflate")
            .byDefault(false)
            .shownIn(SettingGroup.TRANSPORT)
            .meaning("Compress each message by itself.");
    public static final Setting<Boolean> HMAC = toggle(NETWORK, "hmac")
            .byDefault(false)
            .shownIn(SettingGroup.FORGERY)
            .meaning("Sign every packet, and refuse any that is forged or has been seen before.");
    public static final Setting<Integer> SEND_KBPS = number(NETWORK, "send_kbps", 0, MAX_KBPS, KILOBITS_PER_SECOND)
            .byDefault(0)
            .sliderIn(SettingGroup.CHANNELS, 0, 1000, 10)
            .enabledIf(scenario -> scenario.get(TRANSPORT) == TransportKind.UDP)
            .meaning(
                    "Over UDP, the most that a connection's channels send together; priority decides who goes first. 0 is no limit.");
    public static final Setting<Integer> HEARTBEAT_MS = number(NETWORK, "heartbeat_ms", 50, 600_000, MILLISECONDS)
            .byDefault(2000)
            .sliderIn(SettingGroup.CONNECTION, 50, 5000, 50)
            .meaning("The time between heartbeats.");
    public static final Setting<Integer> TIMEOUT_MS = numberOrAuto(
                    NETWORK, "timeout_ms", 100, 2_000_000_000, MILLISECONDS)
            .byDefault(6000)
            .sliderIn(SettingGroup.CONNECTION, 100, 10_000, 100)
            .meaning(
                    "A connection is given up after this much silence. With `auto`, it is given up after one heartbeat interval and three unanswered pings, which are timed by the measured round trip.");
    public static final Setting<Integer> NAT_LIFETIME_MS = number(
                    NETWORK, "nat_lifetime_ms", 100, 600_000, MILLISECONDS)
            .byDefault(30_000)
            .sliderIn(SettingGroup.NAT, 500, 30_000, 500)
            .enabledIf(Settings::hasNat)
            .meaning("A NAT closes a public port that no packet has left by for this long.");
    public static final Setting<Boolean> RELAY_FALLBACK = toggle(NETWORK, "relay_fallback")
            .byDefault(true)
            .shownIn(SettingGroup.NAT)
            .enabledIf(Settings::hasNat)
            .meaning("Two players whose hole punching fails send by way of a relay. If false, they never connect.");
    public static final Setting<Integer> RELAY_DETOUR_MS = number(NETWORK, "relay_detour_ms", 0, 1000, MILLISECONDS)
            .byDefault(30)
            .sliderIn(SettingGroup.NAT, 0, 200, 5)
            .enabledIf(scenario -> hasNat(scenario) && scenario.get(RELAY_FALLBACK))
            .meaning("What going by way of that relay adds to each trip, one way.");

    public static final Setting<Integer> INPUT_DELAY = numberOrAuto(LOCKSTEP, "input_delay", 0, 1000, Unit.TICKS)
            .byDefault(2)
            .sliderIn(SettingGroup.LOCKSTEP, 0, 16, 1)
            .meaning(
                    "Input k runs in frame k + `input_delay`. With `auto` it runs in frame k + 2, but each peer reads its keys as far ahead of that frame as its measured round trip requires.");
    public static final Setting<Topology> TOPOLOGY = choice(LOCKSTEP, "topology", Topology.values())
            .byDefault(Topology.MESH)
            .shownIn(SettingGroup.PEERS)
            .huntedWith(Topology.values())
            .meaning("Peers talk to each other, to a relay, or to player 1, who runs the relay.");
    public static final Setting<Fault> FAULT = choice(LOCKSTEP, "fault", Fault.values())
            .byDefault(Fault.NONE)
            .shownIn(SettingGroup.FAULTS)
            .meaning("A determinism bug for every peer to run.");
    public static final Setting<Integer> HASH_EVERY = number(LOCKSTEP, "hash_every", 1, 240, Unit.TICKS)
            .byDefault(1)
            .sliderIn(SettingGroup.PEERS, 1, 60, 1)
            .huntedWith(1, 1, 2, 7, 30)
            .andRarely(240)
            .meaning("Peers exchange one hash for this many frames. Forensics still finds the first that differed.");
    static final Setting<RecoveryMode> RECOVERY = choice(LOCKSTEP, "recovery", RecoveryMode.values())
            .byDefault(RecoveryMode.NONE)
            .shownIn(SettingGroup.RECOVERY)
            .meaning(
                    "With `resync`, a peer whose hash is outvoted takes the state of one whose hash won, and plays on.");
    static final Setting<JoinMode> JOIN = choice(LOCKSTEP, "join", JoinMode.values())
            .byDefault(JoinMode.REPLAY)
            .shownIn(SettingGroup.RECOVERY)
            .meaning(
                    "A late peer runs every frame from the first, or starts from a `snapshot`. Nobody then waits for a late player.");
    public static final Setting<Boolean> HOST_MIGRATION = toggle(LOCKSTEP, "host_migration")
            .byDefault(false)
            .shownIn(SettingGroup.RECOVERY)
            .enabledIf(scenario -> scenario.get(TOPOLOGY) == Topology.HOST)
            .meaning("Under the host topology, the lowest-numbered player takes over when the host leaves.");
    public static final Setting<Integer> MAX_PREDICTION = number(LOCKSTEP, "max_prediction", 0, 128, Unit.TICKS)
            .byDefault(8)
            .sliderIn(SettingGroup.ROLLBACK, 0, 20, 1)
            .meaning("Rollback: the most frames that a peer runs on guesses before it stalls.");
    public static final Setting<Boolean> TIME_SYNC = toggle(LOCKSTEP, "time_sync")
            .byDefault(true)
            .shownIn(SettingGroup.ROLLBACK)
            .meaning("Rollback: a peer that runs ahead skips a tick now and then.");
    public static final Setting<Boolean> SELF_TEST = toggle(LOCKSTEP, "self_test")
            .byDefault(false)
            .shownIn(SettingGroup.ROLLBACK)
            .meaning("Rollback: go back in every tick, and report a desync if the same inputs give another world.");

    public static final Setting<Boolean> PREDICTION = toggle(STATESYNC, "prediction")
            .byDefault(true)
            .shownIn(SettingGroup.STATESYNC)
            .huntedWith(false, true, true, true, true)
            .meaning("Move the local player at once, without waiting for the server.");
    static final Setting<PredictionScope> PREDICT = choice(STATESYNC, "predict", PredictionScope.values())
            .byDefault(PredictionScope.SELF)
            .shownIn(SettingGroup.CORRECTIONS)
            .meaning(
                    "`self` predicts the client's own player alone. `world` runs everything forward, with the others' last known inputs.");
    public static final Setting<Reconciliation> RECONCILIATION = choice(
                    STATESYNC, "reconciliation", Reconciliation.values())
            .byDefault(Reconciliation.REPLAY)
            .shownIn(SettingGroup.STATESYNC)
            .enabledIf(scenario -> scenario.get(PREDICTION))
            .huntedWith(Reconciliation.SNAP, Reconciliation.REPLAY, Reconciliation.REPLAY)
            .meaning(
                    "What a client does after a wrong prediction. `replay` takes the server's position and applies the later inputs again. `snap` only takes the position. `off` does nothing.");
    public static final Setting<Integer> THRESHOLD = number(STATESYNC, "threshold", 0, 255_000, MILLICELLS)
            .byDefault(10)
            .sliderIn(SettingGroup.CORRECTIONS, 0, 1000, 10)
            .enabledIf(Settings::corrects)
            .huntedWith(0, 10, 300)
            .andRarely(255_000)
            .meaning("A prediction error up to this size is not corrected.");
    public static final Setting<Integer> SNAPSHOT_EVERY = number(STATESYNC, "snapshot_every", 1, 1000, Unit.TICKS)
            .byDefault(1)
            .sliderIn(SettingGroup.BUFFERS, 1, 10, 1)
            .huntedWith(1, 1, 2, 5)
            .andRarely(20)
            .meaning("How often the server sends snapshots.");
    public static final Setting<Integer> SMOOTHING_PERCENT = number(STATESYNC, "smoothing_percent", 0, 100, PERCENT)
            .byDefault(0)
            .sliderIn(SettingGroup.CORRECTIONS, 0, 100, 5)
            .enabledIf(Settings::corrects)
            .huntedWith(0, 1, 30, 100)
            .meaning(
                    "The share of a correction's remaining distance that the drawing covers each tick. 0 is no smoothing.");
    public static final Setting<Integer> INTERPOLATION_MS = numberOrAuto(
                    STATESYNC, "interpolation_ms", 0, 2000, MILLISECONDS)
            .byDefault(0)
            .sliderIn(SettingGroup.BUFFERS, 0, 500, 5)
            .meaning(
                    "How far behind the arriving snapshots a client draws the other players. With `auto` it follows the snapshot interval and the measured jitter and loss.");
    public static final Setting<Integer> EXTRAPOLATION_MS = number(STATESYNC, "extrapolation_ms", 0, 2000, MILLISECONDS)
            .byDefault(0)
            .sliderIn(SettingGroup.BUFFERS, 0, 500, 5)
            .meaning("How long a client keeps the other players moving past the newest snapshot before they freeze.");
    public static final Setting<Integer> INPUT_BUFFER = number(STATESYNC, "input_buffer", 0, 100, Unit.TICKS)
            .byDefault(0)
            .sliderIn(SettingGroup.BUFFERS, 0, 10, 1)
            .huntedWith(0, 0, 1, 5)
            .andRarely(20)
            .meaning("How long the server holds inputs back, to absorb jitter.");
    public static final Setting<Boolean> CLOCK_STEERING = toggle(STATESYNC, "clock_steering")
            .byDefault(false)
            .shownIn(SettingGroup.CLOCKS)
            .huntedWith(true, false)
            .meaning(
                    "The server tells each client to tick up to 15% faster or slower, to hold its input buffer steady.");
    public static final Setting<Boolean> LAG_COMPENSATION = toggle(STATESYNC, "lag_compensation")
            .byDefault(false)
            .shownIn(SettingGroup.SHOTS)
            .huntedWith(true, false)
            .meaning("Judge a shot against what the shooter saw.");
    public static final Setting<Integer> MAX_REWIND_MS = number(STATESYNC, "max_rewind_ms", 0, 15_000, MILLISECONDS)
            .byDefault(1000)
            .sliderIn(SettingGroup.SHOTS, 50, 1500, 25)
            .enabledIf(scenario -> scenario.get(LAG_COMPENSATION))
            .meaning("The furthest that lag compensation goes back.");
    static final Setting<Boolean> PREDICT_SPAWNS = toggle(STATESYNC, "predict_spawns")
            .byDefault(false)
            .shownIn(SettingGroup.SHOTS)
            .enabledIf(Settings::predictsOnlyItself)
            .meaning("Show the player's own projectile at once, and hand it over to the server's.");
    static final Setting<Boolean> PREDICT_EVENTS = toggle(STATESYNC, "predict_events")
            .byDefault(false)
            .shownIn(SettingGroup.SHOTS)
            .enabledIf(Settings::predictsOnlyItself)
            .meaning("Show the player's own hit or pickup at once, and take it back if the server denies it.");
    public static final Setting<Boolean> DELTA = toggle(STATESYNC, "delta")
            .byDefault(false)
            .shownIn(SettingGroup.SNAPSHOTS)
            .huntedWith(true, false)
            .meaning("Send only what has changed since the snapshot that the client last acknowledged.");
    public static final Setting<Integer> QUANTUM = number(STATESYNC, "quantum", 1, 10_000, MILLICELLS)
            .byDefault(1)
            .sliderIn(SettingGroup.SNAPSHOTS, 1, 1000, 10)
            .huntedWith(1, 1, 7, 1000)
            .andRarely(10_000)
            .meaning("Positions are sent in steps of this, rounded down. A client's own is sent exactly.");
    public static final Setting<Integer> INTEREST_RADIUS = number(STATESYNC, "interest_radius", 0, 256, CELLS)
            .byDefault(0)
            .sliderIn(SettingGroup.SNAPSHOTS, 0, 20, 1)
            .huntedWith(0, 0, 1, 4)
            .andRarely(256)
            .meaning("A client is sent only what is this near on both axes. 0 is everything.");
    public static final Setting<Authority> AUTHORITY = choice(STATESYNC, "authority", Authority.values())
            .byDefault(Authority.SERVER)
            .shownIn(SettingGroup.SERVER)
            .huntedWith(Authority.CLIENT, Authority.SERVER, Authority.SERVER, Authority.SERVER, Authority.SERVER)
            .meaning("The server works positions out from inputs, or believes what clients say.");
    public static final Setting<ServerTopology> SERVER_TOPOLOGY = choice(STATESYNC, "topology", ServerTopology.values())
            .byDefault(ServerTopology.DEDICATED)
            .shownIn(SettingGroup.SERVER)
            .huntedWith(ServerTopology.values())
            .meaning("The server has a machine of its own, or runs on player 1's.");

    public static final Setting<Integer> AT_MS = number(CHANGE, "at_ms", 0, LAST_MOMENT_MS, MILLISECONDS)
            .byDefault(0)
            .meaning("The change holds from this moment on.");
    public static final Setting<Integer> CHANGED_PLAYER = number(CHANGE, "player", 1, MAX_PLAYERS, COUNT)
            .meaning("Change only this player's links. By default everyone's change.");

    public static final Setting<Integer> CHANNEL_NUMBER =
            number(CHANNEL, "number", 0, Channel.COUNT - 1, COUNT).byDefault(0).meaning("The game uses channel 0.");
    public static final Setting<Channel.Mode> CHANNEL_MODE = choice(CHANNEL, "mode", Channel.Mode.values())
            .meaning("By default channel 0 is unreliable, and the others are reliable.");
    public static final Setting<Integer> PRIORITY = number(CHANNEL, "priority", 0, 100, COUNT)
            .byDefault(0)
            .meaning("Under `send_kbps` the highest goes first, and among equals the lowest number.");
    public static final Setting<Integer> CAP_KBPS = number(CHANNEL, "cap_kbps", 0, MAX_KBPS, KILOBITS_PER_SECOND)
            .byDefault(0)
            .meaning("The most that this channel sends on one connection. 0 is no cap.");

    public static final Setting<Integer> CALL_AT_MS = number(CALL, "at_ms", 0, LAST_MOMENT_MS, MILLISECONDS)
            .byDefault(0)
            .meaning("When the call is made. The run does not wait for it.");
    public static final Setting<Integer> CALLER = number(CALL, "player", 1, MAX_PLAYERS, COUNT)
            .meaning("Who calls. By default the authority: the server, the relay, or else the first player.");
    public static final Setting<Procedure> PROCEDURE = choice(
                    CALL, "procedure", new Procedure[] {Procedure.CHAT, Procedure.FILE, Procedure.MATCH_START})
            .byDefault(Procedure.CHAT)
            .meaning(
                    "Only the authority may call `match_start`. If the scenario has that call, each node is idle until the call reaches it.");
    public static final Setting<String> CHAT_TEXT =
            value(CALL, "text", ValueTypes.NAME).meaning("What a chat says.");
    public static final Setting<Integer> FILE_BYTES =
            number(CALL, "bytes", 0, 1_000_000, BYTES).byDefault(50_000).meaning("A file's size.");
    public static final Setting<Integer> CALL_CHANNEL = number(CALL, "channel", 1, Channel.COUNT - 1, COUNT)
            .byDefault(1)
            .meaning("The channel that carries the call.");

    static final Setting<Engine> DROP_ENGINE = choice(DROP, "engine", Engine.values())
            .meaning("Drop the packet only when this engine runs. By default it is dropped under every engine.");
    static final Setting<Integer> DROP_FROM = number(DROP, "from", 0, MAX_PLAYERS, COUNT)
            .meaning("The packet's sender: a player, or 0 for the server or relay.");
    static final Setting<Integer> DROP_TO =
            number(DROP, "to", 0, MAX_PLAYERS, COUNT).meaning("The packet's receiver.");
    static final Setting<Integer> DROP_AT_MS = number(DROP, "at_ms", 0, LAST_MOMENT_MS, MILLISECONDS)
            .meaning("The millisecond in which it is sent. If none is sent then, nothing is dropped.");
    static final Setting<Integer> DROP_INDEX = number(DROP, "index", 0, 1_000_000, COUNT)
            .byDefault(0)
            .meaning("Which of that link's packets in that millisecond, from 0.");

    /** The ways to give a player inputs. A player has at most one. */
    static final List<Setting<?>> CONTROLLERS = List.of(INPUTS, KEYS, BOT);

    /** The ways to give a tick's length. A scenario has at most one. */
    static final List<Setting<?>> TICK_LENGTHS = List.of(TICK_MS, TICK_HZ);

    static {
        ScenarioInternals.install(new ScenarioInternalsImpl());
    }

    private Settings() {}

    /** Whether a state-sync client ever corrects its player. */
    private static boolean hasNat(Scenario scenario) {
        return scenario.players().stream().anyMatch(player -> player.get(NAT) != NatKind.NONE);
    }

    private static boolean predictsOnlyItself(Scenario scenario) {
        return scenario.get(PREDICTION) && scenario.get(PREDICT) == PredictionScope.SELF;
    }

    private static boolean corrects(Scenario scenario) {
        return scenario.get(PREDICTION) && scenario.get(RECONCILIATION) != Reconciliation.OFF;
    }

    /**
     * Finds a setting by its name in {@code --set}. Throws {@link BadInput} if there is none, or if it belongs to a
     * table that repeats.
     */
    public static Setting<?> named(String path) {
        return Declarations.all().stream()
                .<Setting<?>>map(Declaration::setting)
                .filter(setting ->
                        !setting.section().repeats() && setting.path().equals(Words.fold(path)))
                .findFirst()
                .orElseThrow(() -> UnknownKeys.inFlag(Words.fold(path)));
    }
}
