package synclab.runner.scenario;

import static synclab.runner.scenario.Range.whole;
import static synclab.runner.scenario.Section.CALL;
import static synclab.runner.scenario.Section.CHANGE;
import static synclab.runner.scenario.Section.CHANNEL;
import static synclab.runner.scenario.Section.DROP;
import static synclab.runner.scenario.Section.LOCKSTEP;
import static synclab.runner.scenario.Section.NETWORK;
import static synclab.runner.scenario.Section.PLAYER;
import static synclab.runner.scenario.Section.STATESYNC;
import static synclab.runner.scenario.Section.TOP;
import static synclab.runner.scenario.Section.WORLD;
import static synclab.runner.scenario.ValueTypes.SWITCH;
import static synclab.runner.scenario.ValueTypes.choice;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.Cheat;
import synclab.core.Position;
import synclab.lockstep.Topology;
import synclab.lockstep.faults.Fault;
import synclab.net.Channel;
import synclab.net.Procedure;
import synclab.net.TransportKind;
import synclab.net.codec.WireFormat;
import synclab.statesync.Authority;
import synclab.statesync.Reconciliation;

/**
 * Every key of a scenario, declared once. The file reader and writer, {@code --set}, the dashboard's
 * controls and the reference page are all driven by this table.
 */
public final class Settings {
    /** The value of {@link #INPUT_DELAY} or {@link #TIMEOUT_MS} when it is "auto". */
    public static final int AUTO = -1;

    /** A run that gets nowhere for this long has failed. */
    public static final int PATIENCE_MS = 30_000;

    static final int MAX_TICKS = 10_000_000;
    static final int MAX_PLAYERS = 64;

    private static final List<Setting<?>> ALL = new ArrayList<>();
    private static final Range CHANCE = new Range(0, 100, 2, "%");
    private static final Range MOMENT = whole(0, 2_000_000_000, "ms");
    private static final Range RATE = whole(0, 10_000_000, "kbit/s");
    private static final String MILLICELLS = "thousandths of a cell";

    static final Setting<Integer> FORMAT = add(TOP, "format", whole(1, 1, ""), 1, "The version of the file format.");
    public static final Setting<String> NAME = add(TOP, "name", ValueTypes.NAME, "untitled", "Shown in results.");
    public static final Setting<Engine> ENGINE =
            add(TOP, "engine", choice(Engine.values()), Engine.LOCKSTEP, "The engine that `run` uses.");
    public static final Setting<Long> SEED =
            add(TOP, "seed", ValueTypes.SEED, 1L, "Decides the network's luck, the bots, the coins and free cells.");
    public static final Setting<Integer> TICKS =
            add(TOP, "ticks", whole(1, MAX_TICKS, "ticks"), 300, "How many inputs each player gives.");
    public static final Setting<Integer> TICK_MS =
            add(TOP, "tick_ms", whole(1, 1000, "ms"), 50, "The length of a tick.");
    static final Setting<Integer> BOTS = add(
            TOP,
            "bots",
            whole(0, MAX_PLAYERS, "players"),
            null,
            "Wandering players, added after the listed ones. By default 2 if none is listed, else 0.");

    public static final Setting<Integer> SIZE =
            add(WORLD, "size", whole(2, 256, "cells"), 10, "The side of the square grid.");
    public static final Setting<Integer> SPEED =
            add(WORLD, "speed", whole(0, 255_000, MILLICELLS), 200, "How far one move goes.");
    public static final Setting<Integer> SPEED_PERCENT = add(
            WORLD,
            "speed_percent",
            whole(0, 1000, "%"),
            100,
            "The speed mismatch: the server, or the last peer, moves everyone at this share of `speed`.");
    public static final Setting<Boolean> COLLISIONS = add(
            WORLD,
            "collisions",
            SWITCH,
            false,
            "Refuse a move that would end less than a cell from another player on both axes.");
    public static final Setting<Integer> COINS =
            add(WORLD, "coins", whole(0, 1000, "coins"), 0, "Coins on the grid at any time.");
    public static final Setting<Integer> UNITS = add(
            WORLD,
            "units",
            whole(0, 5000, "units"),
            0,
            "Non-player units. They touch nothing, but must be kept in sync.");
    public static final Setting<Integer> UNITS_MOVING_PERCENT = add(
            WORLD,
            "units_moving_percent",
            whole(0, 100, "%"),
            100,
            "The share of the units that wanders, rounded down. The rest stand.");

    public static final Setting<Position> START =
            add(PLAYER, "start", ValueTypes.CELL, null, "By default a free cell.");
    public static final Setting<Script> INPUTS =
            add(PLAYER, "inputs", ValueTypes.SCRIPT, null, "Inputs by number. After the last one the player stays.");
    public static final Setting<Keys> KEYS = add(
            PLAYER,
            "keys",
            ValueTypes.KEYS,
            null,
            "Inputs by time: each key is held from that millisecond on. A press that no tick read is given once, at the next input.");
    public static final Setting<Bot> BOT = add(
            PLAYER,
            "bot",
            choice(Bot.values()),
            null,
            "A wanderer walks as the seed says. A sniper stands, and fires when a shot would hit what it draws.");
    public static final Setting<Integer> START_MS =
            add(PLAYER, "start_ms", MOMENT, 0, "This player's node starts late, and hears nothing before then.");
    public static final Setting<Integer> CLOCK_PERCENT =
            add(PLAYER, "clock_percent", whole(10, 1000, "%"), 100, "This player's clock runs slow or fast.");
    public static final Setting<Integer> LEAVE_MS =
            add(PLAYER, "leave_ms", MOMENT, null, "The player's first input from this moment on is to leave the game.");
    public static final Setting<Role> ROLE = add(
            PLAYER,
            "role",
            choice(Role.values()),
            Role.PLAYER,
            "A spectator has no place in the world and gives no inputs.");
    public static final Setting<Cheat> CHEAT = add(
            PLAYER,
            "cheat",
            choice(Cheat.values()),
            Cheat.NONE,
            "Claim five cells further at every tenth input; give two inputs a tick; send inputs as the next player too; or read everything received.");

    public static final Setting<Preset> PRESET = add(
            NETWORK,
            "preset",
            ValueTypes.PRESET,
            Preset.NONE,
            "A typical connection's latency, jitter and loss. Keys beside it override it.");
    public static final Setting<Integer> LATENCY_MS = add(NETWORK, "latency_ms", whole(0, 5000, "ms"), 100, "One way.");
    public static final Setting<Integer> JITTER_MS = add(
            NETWORK,
            "jitter_ms",
            whole(0, 5000, "ms"),
            0,
            "Each packet takes the latency plus or minus up to this, uniformly, and never less than 0.");
    public static final Setting<Integer> LOSS_PERCENT =
            add(NETWORK, "loss_percent", CHANCE, 0, "The chance that a packet is dropped.");
    public static final Setting<Integer> DUPLICATE_PERCENT =
            add(NETWORK, "duplicate_percent", CHANCE, 0, "The chance that a packet arrives twice.");
    public static final Setting<Boolean> REORDER =
            add(NETWORK, "reorder", SWITCH, true, "If false, a packet never overtakes an earlier one.");
    public static final Setting<Integer> LOSS_BURST = add(
            NETWORK,
            "loss_burst",
            whole(1, 1000, "packets"),
            1,
            "The mean number of packets lost in a row. The share lost stays the same.");
    public static final Setting<Integer> CORRUPT_PERCENT =
            add(NETWORK, "corrupt_percent", CHANCE, 0, "The chance that a packet arrives with one bit flipped.");
    public static final Setting<Integer> BANDWIDTH_KBPS = add(
            NETWORK,
            "bandwidth_kbps",
            RATE,
            0,
            "The most that a link carries each way, headers included. 0 is no cap.");
    public static final Setting<Integer> QUEUE_MS = add(
            NETWORK,
            "queue_ms",
            whole(0, 5000, "ms"),
            500,
            "Under a cap, a packet that would wait longer than this is dropped.");
    public static final Setting<Integer> TAMPER_PERCENT = add(
            NETWORK,
            "tamper_percent",
            CHANCE,
            0,
            "The chance that someone on the path reverses a packet's moves, and mends its CRC.");
    public static final Setting<Integer> REPLAY_PERCENT = add(
            NETWORK,
            "replay_percent",
            CHANCE,
            0,
            "The chance that someone on the path sends a packet again, 500 ms later.");

    /** The settings above, which a player or a change can have too. Those below hold for the whole game. */
    public static final List<Setting<?>> LINK = declaredIn(NETWORK);

    public static final Setting<TransportKind> TRANSPORT = add(
            NETWORK,
            "transport",
            choice(TransportKind.values()),
            TransportKind.UDP,
            "Plain datagrams with channels, a TCP-like stream, or a KCP-like one.");
    public static final Setting<WireFormat> CODEC =
            add(NETWORK, "codec", choice(WireFormat.values()), WireFormat.BINARY, "How messages become bytes.");
    public static final Setting<Boolean> DEFLATE =
            add(NETWORK, "deflate", SWITCH, false, "Compress each message by itself.");
    public static final Setting<Boolean> HMAC = add(
            NETWORK,
            "hmac",
            SWITCH,
            false,
            "Sign every packet, and refuse any that is forged or has been seen before.");
    public static final Setting<Integer> SEND_KBPS = add(
            NETWORK,
            "send_kbps",
            RATE,
            0,
            "Over UDP, the most that a connection's channels send together; priority decides who goes first. 0 is no limit.");
    public static final Setting<Integer> HEARTBEAT_MS =
            add(NETWORK, "heartbeat_ms", whole(50, 600_000, "ms"), 2000, "The time between heartbeats.");
    public static final Setting<Integer> TIMEOUT_MS = add(
            NETWORK,
            "timeout_ms",
            new RangeOrAuto(whole(100, 2_000_000_000, "ms")),
            6000,
            "A peer is dead after this much silence. With auto: a heartbeat interval, then three pings timed by the sampled round trip.");

    public static final Setting<Integer> INPUT_DELAY = add(
            LOCKSTEP,
            "input_delay",
            new RangeOrAuto(whole(0, 1000, "ticks")),
            2,
            "Input k runs in frame k + `input_delay`. With auto it runs in frame k + 2, and each peer gives it as early as its measured round trip needs.");
    public static final Setting<Topology> TOPOLOGY = add(
            LOCKSTEP,
            "topology",
            choice(Topology.values()),
            Topology.MESH,
            "Peers talk to each other, to a relay, or to player 1, who runs the relay.");
    public static final Setting<Fault> FAULT =
            add(LOCKSTEP, "fault", choice(Fault.values()), Fault.NONE, "A determinism bug for every peer to run.");
    public static final Setting<Integer> MAX_PREDICTION = add(
            LOCKSTEP,
            "max_prediction",
            whole(0, 128, "ticks"),
            8,
            "Rollback: the most frames that a peer runs on guesses before it stalls.");
    public static final Setting<Boolean> TIME_SYNC =
            add(LOCKSTEP, "time_sync", SWITCH, true, "Rollback: a peer that runs ahead skips a tick now and then.");
    public static final Setting<Boolean> SELF_TEST = add(
            LOCKSTEP,
            "self_test",
            SWITCH,
            false,
            "Rollback: go back in every tick, and report a desync if the same inputs give another world.");

    public static final Setting<Boolean> PREDICTION = add(
            STATESYNC, "prediction", SWITCH, true, "Move the local player at once, without waiting for the server.");
    public static final Setting<Reconciliation> RECONCILIATION = add(
            STATESYNC,
            "reconciliation",
            choice(Reconciliation.values()),
            Reconciliation.REPLAY,
            "After a wrong prediction: take the server's position and replay later inputs, take it with no replay, or do nothing.");
    public static final Setting<Integer> THRESHOLD =
            add(STATESYNC, "threshold", whole(0, 255_000, MILLICELLS), 10, "An error up to this is left alone.");
    public static final Setting<Integer> SNAPSHOT_EVERY =
            add(STATESYNC, "snapshot_every", whole(1, 1000, "ticks"), 1, "How often the server sends snapshots.");
    public static final Setting<Integer> SMOOTHING_PERCENT = add(
            STATESYNC,
            "smoothing_percent",
            whole(0, 100, "%"),
            0,
            "The share of a correction's remaining distance that the drawing covers each tick. 0 is no smoothing.");
    public static final Setting<Integer> INTERPOLATION_MS = add(
            STATESYNC,
            "interpolation_ms",
            whole(0, 2000, "ms"),
            0,
            "How far behind the arriving snapshots the others are drawn.");
    public static final Setting<Integer> EXTRAPOLATION_MS = add(
            STATESYNC,
            "extrapolation_ms",
            whole(0, 2000, "ms"),
            0,
            "How long the others carry on past the newest snapshot before they freeze.");
    public static final Setting<Integer> INPUT_BUFFER = add(
            STATESYNC,
            "input_buffer",
            whole(0, 100, "ticks"),
            0,
            "How long the server holds inputs back, against jitter.");
    public static final Setting<Boolean> LAG_COMPENSATION =
            add(STATESYNC, "lag_compensation", SWITCH, false, "Judge a shot against what the shooter saw.");
    public static final Setting<Integer> MAX_REWIND_MS = add(
            STATESYNC, "max_rewind_ms", whole(0, 15_000, "ms"), 1000, "The furthest that lag compensation goes back.");
    public static final Setting<Boolean> DELTA = add(
            STATESYNC,
            "delta",
            SWITCH,
            false,
            "Send only what has changed since the snapshot that the client last acknowledged.");
    public static final Setting<Integer> QUANTUM = add(
            STATESYNC,
            "quantum",
            whole(1, 10_000, MILLICELLS),
            1,
            "Positions are sent in steps of this, rounded down. A client's own is sent exactly.");
    public static final Setting<Integer> INTEREST_RADIUS = add(
            STATESYNC,
            "interest_radius",
            whole(0, 256, "cells"),
            0,
            "A client is sent only what is this near on both axes. 0 is everything.");
    public static final Setting<Authority> AUTHORITY = add(
            STATESYNC,
            "authority",
            choice(Authority.values()),
            Authority.SERVER,
            "The server works positions out from inputs, or believes what clients say.");
    public static final Setting<ServerTopology> SERVER_TOPOLOGY = add(
            STATESYNC,
            "topology",
            choice(ServerTopology.values()),
            ServerTopology.DEDICATED,
            "The server has a machine of its own, or runs on player 1's.");

    public static final Setting<Integer> AT_MS =
            add(CHANGE, "at_ms", MOMENT, 0, "The change holds from this moment on.");
    public static final Setting<Integer> CHANGED_PLAYER = add(
            CHANGE,
            "player",
            whole(1, MAX_PLAYERS, ""),
            null,
            "Change only this player's links. By default everyone's change.");

    public static final Setting<Integer> CHANNEL_NUMBER =
            add(CHANNEL, "number", whole(0, Channel.COUNT - 1, ""), 0, "The game uses channel 0.");
    public static final Setting<Channel.Mode> CHANNEL_MODE = add(
            CHANNEL,
            "mode",
            choice(Channel.Mode.values()),
            null,
            "By default channel 0 is unreliable, and the others are reliable.");
    public static final Setting<Integer> PRIORITY = add(
            CHANNEL,
            "priority",
            whole(0, 100, ""),
            0,
            "Under `send_kbps` the highest goes first, and among equals the lowest number.");
    public static final Setting<Integer> CAP_KBPS =
            add(CHANNEL, "cap_kbps", RATE, 0, "The most that this channel sends on one connection. 0 is no cap.");

    public static final Setting<Integer> CALL_AT_MS =
            add(CALL, "at_ms", MOMENT, 0, "When the call is made. The run does not wait for it.");
    public static final Setting<Integer> CALLER = add(
            CALL,
            "player",
            whole(1, MAX_PLAYERS, ""),
            null,
            "Who calls. By default the authority: the server, the relay, or else the first player.");
    public static final Setting<Procedure> PROCEDURE = add(
            CALL,
            "procedure",
            choice(new Procedure[] {Procedure.CHAT, Procedure.FILE, Procedure.MATCH_START}),
            Procedure.CHAT,
            "Only the authority may start the match. If it does, each node is idle until that call reaches it.");
    public static final Setting<String> CHAT_TEXT = add(CALL, "text", ValueTypes.NAME, null, "What a chat says.");
    public static final Setting<Integer> FILE_BYTES =
            add(CALL, "bytes", whole(0, 1_000_000, "bytes"), 50_000, "A file's size.");
    public static final Setting<Integer> CALL_CHANNEL =
            add(CALL, "channel", whole(1, Channel.COUNT - 1, ""), 1, "The channel that carries it.");

    static final Setting<Engine> DROP_ENGINE = add(
            DROP, "engine", choice(Engine.values()), null, "Drop it in this engine's run alone. By default in any.");
    static final Setting<Integer> DROP_FROM = add(
            DROP,
            "from",
            whole(0, MAX_PLAYERS, ""),
            null,
            "The packet's sender: a player, or 0 for the server or relay.");
    static final Setting<Integer> DROP_TO = add(DROP, "to", whole(0, MAX_PLAYERS, ""), null, "Its receiver.");
    static final Setting<Integer> DROP_AT_MS = add(
            DROP,
            "at_ms",
            MOMENT,
            null,
            "The millisecond in which it is sent. If none is sent then, nothing is dropped.");
    static final Setting<Integer> DROP_INDEX =
            add(DROP, "index", whole(0, 1_000_000, ""), 0, "Which of that link's packets in that millisecond, from 0.");

    /** The ways to give a player inputs. A player has at most one. */
    static final List<Setting<?>> CONTROLLERS = List.of(INPUTS, KEYS, BOT);

    private Settings() {}

    /** One outside the tables that repeat, by its name in {@code --set}. Throws {@link BadInput}. */
    public static Setting<?> named(String path) {
        return ALL.stream()
                .filter(setting ->
                        !setting.section().repeats() && setting.path().equals(Words.fold(path)))
                .findFirst()
                .orElseThrow(() -> Keyword.unknownInFlag(Words.fold(path)));
    }

    static List<Setting<?>> declaredIn(Section section) {
        return ALL.stream().filter(setting -> setting.section() == section).toList();
    }

    private static <T> Setting<T> add(
            Section section, String key, ValueType<T> type, @Nullable T defaultValue, String help) {
        Setting<T> setting = new Setting<>(section, key, type, defaultValue, help);
        ALL.add(setting);
        return setting;
    }
}
