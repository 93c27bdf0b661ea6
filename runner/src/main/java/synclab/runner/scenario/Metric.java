package synclab.runner.scenario;

import static synclab.runner.internal.units.Unit.BYTES;
import static synclab.runner.internal.units.Unit.COUNT;
import static synclab.runner.internal.units.Unit.KILOBITS_PER_SECOND;
import static synclab.runner.internal.units.Unit.MILLICELLS;
import static synclab.runner.internal.units.Unit.MILLISECONDS;
import static synclab.runner.internal.units.Unit.PERCENT;
import static synclab.runner.internal.units.Unit.TICKS;

import synclab.runner.internal.units.Unit;

/** What a run measures. Every engine reports every metric, as 0 where it does not apply. */
public enum Metric {
    DURATION_MS(MILLISECONDS, "Virtual time until the run settled."),
    RESPONSE_MS(MILLISECONDS, "Mean time from giving an input to its effect on the player's own screen."),
    REMOTE_LAG_MS(MILLISECONDS, "Mean time from giving an input to its effect on the other players' screens."),
    KEY_TO_SCREEN_MS(
            MILLISECONDS,
            "Mean time from a change of key until the player's own screen follows it and keeps doing so."),
    KEY_TO_SCREEN_P95_MS(MILLISECONDS, "The time within which 95% of those changes were followed."),
    BEST_KEY_TO_SCREEN_MS(MILLISECONDS, "The lowest `key_to_screen_ms` of any one player."),
    WORST_KEY_TO_SCREEN_MS(MILLISECONDS, "The highest `key_to_screen_ms` of any one player."),
    KEY_CHANGES(COUNT, "The changes of key that were timed. With none, the four times above are 0 and mean nothing."),
    REMOTE_LAG_P95_MS(MILLISECONDS, "The 95th percentile of the times behind `remote_lag_ms`."),
    GAME_SPEED_PERCENT(PERCENT, "Frames that the players ran, against those that their time in play had room for."),
    VIEW_ERROR(
            MILLICELLS,
            "Mean distance between where a screen draws another player and where the finished game has it at that moment, in thousandths of a cell."),
    THING_ERROR(
            MILLICELLS,
            "Mean distance between where a screen draws a puck or the like and where it is when the player's newest input takes effect. Of several, the worst counts."),
    REPAIRS(
            COUNT,
            "Rollbacks, corrections and world repairs that moved a player, on all players' screens together. Outside the grid game, any thing counts."),
    MEAN_REPAIR(MILLICELLS, "How far those moved what they moved most, on average and before smoothing."),
    MAX_REPAIR(MILLICELLS, "The largest of those."),
    WORLD_REPAIRS(
            COUNT,
            "Snapshots that moved something by more than `threshold` on a screen that predicts the world, all clients together."),
    MEAN_WORLD_REPAIR(MILLICELLS, "How far those moved what they moved most, on average."),
    MAX_WORLD_REPAIR(MILLICELLS, "The largest of those."),
    PACKETS_SENT(COUNT, "Packets sent by all nodes, acknowledgements and resends included."),
    PACKETS_LOST(COUNT, "Packets that a link dropped."),
    BYTES_SENT(BYTES, "Bytes sent by all nodes, with every header, down to the 28 bytes of IP and UDP."),
    MAX_UPLOAD_KBPS(
            KILOBITS_PER_SECOND,
            "The busiest player's mean rate of sending, with headers. What its own full queue drops never leaves, and does not count."),
    MAX_DOWNLOAD_KBPS(KILOBITS_PER_SECOND, "The busiest player's mean rate of receiving, with headers."),
    HUB_UPLOAD_KBPS(
            KILOBITS_PER_SECOND,
            "The mean rate at which the server or relay sends, even if a player hosts it. A rendezvous for players behind NATs counts too."),
    STALL_TICKS(TICKS, "Ticks in which a player had inputs left to give and could not advance, all players together."),
    DESYNCS(COUNT, "Peers that noticed a hash mismatch."),
    FIRST_DESYNC_FRAME(COUNT, "The first frame whose hashes differed."),
    RESYNCS(COUNT, "Times that a peer took another's state to repair a desync, all peers together."),
    CORRECTIONS(COUNT, "Wrong predictions repaired, all clients together."),
    MAX_CORRECTION(MILLICELLS, "The longest jump that a correction caused, in thousandths of a cell."),
    UNCONVERGED(
            COUNT,
            "Clients that ended with some player further than both `threshold` and `quantum - 1` from the server's position."),
    BEST_RESPONSE_MS(MILLISECONDS, "The lowest `response_ms` of any one player."),
    WORST_RESPONSE_MS(MILLISECONDS, "The highest `response_ms` of any one player."),
    MAX_REMOTE_JUMP(
            MILLICELLS,
            "The furthest that another player moved on a player's screen in one tick, in thousandths of a cell."),
    LINKS(COUNT, "Pairs of machines that talk."),
    DEPARTURES(COUNT, "Players who left."),
    MIGRATIONS(COUNT, "Times that another player took over from a host who had left."),
    UNPLAYED_INPUTS(COUNT, "Inputs of the players who stayed that never took effect, as when the host leaves."),
    ROLLBACKS(COUNT, "Times that a peer went back and ran frames again, all peers together."),
    MAX_ROLLBACK(COUNT, "The most frames run again at once."),
    RESIMULATED_FRAMES(COUNT, "Whole frames that rollbacks ran again, all peers together."),
    REPLAYED_INPUTS(COUNT, "Moves of their own player that corrections ran again, all clients together."),
    SLOWED_TICKS(TICKS, "Ticks that rollback peers sat out for being ahead. They are not stalls."),
    SHOTS(COUNT, "Shots fired."),
    HITS(COUNT, "Shots that hit."),
    HITS_BEHIND_COVER(
            COUNT, "Hits that lag compensation gave although, in the server's present, a wall was between the two."),
    PEEKS(COUNT, "Times that two players came out of cover into each other's sight, on both their screens."),
    PEEKER_ADVANTAGE_MS(MILLISECONDS, "How much sooner one of the two screens showed that, on average."),
    SPAWNS_PREDICTED(COUNT, "Things of its own, such as projectiles, that a client drew before any snapshot had them."),
    SPAWNS_DENIED(COUNT, "Those that were taken back, because the snapshot that answered had no such thing."),
    HAND_OVER_MS(MILLISECONDS, "For the others, the mean time from drawing one until a snapshot had it."),
    EVENTS_PREDICTED(
            COUNT, "Effects, such as hits and pickups, that were shown before they were confirmed, on all screens."),
    EVENTS_DENIED(COUNT, "Those that were taken back, because the server or the real inputs did not bear them out."),
    SNAPSHOT_BYTES(BYTES, "Bytes of snapshots sent over the network, without headers."),
    FULL_SNAPSHOTS(COUNT, "Snapshots sent over the network whole, not as deltas."),
    STARVED_TICKS(
            TICKS,
            "Ticks in which an interpolating client had no later snapshot to move towards, all clients together."),
    INPUT_STARVED_TICKS(
            TICKS, "Ticks in which the server had no input from a player in mid-game, all players together."),
    MAX_INPUTS_HELD(COUNT, "The most inputs of one player that the server still held at the end of a tick."),
    MAX_DRAWN_CORRECTION(
            MILLICELLS, "The furthest that corrections moved a player on its own screen in one tick, after smoothing."),
    REJECTED_INPUTS(
            COUNT, "Inputs that the server did not take as sent: forged, claiming a position, or ahead of time."),
    ILLEGAL_MOVES(COUNT, "Moves that the server applied although they were forged, too long, or ahead of time."),
    MAPHACK_PERCENT(PERCENT, "The share of all players, coins and units that a map hack can read at the end."),
    CATCH_UP_MS(
            MILLISECONDS,
            "Time from the start of a spectator, or of a player who joins from a snapshot, until it shows the game as it stood then. The slowest counts."),
    CATCH_UP_FRAMES(COUNT, "Frames that such a latecomer had to run to get there."),
    CATCH_UP_BYTES(BYTES, "Bytes sent to such a latecomer until then, with headers."),
    PACKETS_CORRUPT(COUNT, "Packets thrown away for a wrong length or CRC."),
    PACKETS_REFUSED(COUNT, "Undamaged packets thrown away: forged, replayed, malformed or an old connection's."),
    FORGERIES_ACCEPTED(COUNT, "Rewritten or replayed packets that a node took for real."),
    QUEUE_DROPS(COUNT, "Those of `packets_lost` that found a capped link's queue full."),
    MESSAGES_DROPPED(COUNT, "Messages never sent, because too much was waiting ahead of them."),
    RESENDS(COUNT, "Segments that a transport sent again. The engines' own repeats do not count."),
    MAX_BLOCKED_MS(
            MILLISECONDS, "The longest that data which had arrived was held behind a gap: head-of-line blocking."),
    DISCONNECTS(COUNT, "Connections given up for dead. Each end counts."),
    FIRST_DISCONNECT_MS(MILLISECONDS, "When the first was."),
    RECONNECTS(COUNT, "Connections made again. Each end counts."),
    PAIRS_DIRECT(
            COUNT, "Of the pairs of machines that talk with a NAT between them, those on a direct path at the end."),
    PAIRS_RELAYED(COUNT, "Those that go by way of the relay at the end, because hole punching failed."),
    PAIRS_UNCONNECTED(COUNT, "Those that have no path at the end."),
    NAT_CONNECT_MS(MILLISECONDS, "When the last of those pairs to connect finished its first handshake."),
    NAT_DROPS(COUNT, "Packets that arrived at a NAT and were dropped there. They are not in `packets_lost`."),
    MAPPINGS_EXPIRED(COUNT, "Public ports that a NAT closed because nothing had left by them."),
    RTT_MEAN_MS(MILLISECONDS, "The mean round trip of the heartbeats; in the echo engine, of its messages."),
    RTT_MAX_MS(MILLISECONDS, "The longest of those."),
    ECHOES(COUNT, "The echo engine's messages that came back."),
    CALLS_RUN(COUNT, "Remote calls run, all machines together."),
    CALLS_REFUSED(COUNT, "Remote calls refused because their caller may not make them."),
    CHAT_MS(MILLISECONDS, "The longest that a chat took to reach someone."),
    FILE_MS(MILLISECONDS, "The longest that a file took."),
    STRANGER_PACKETS(COUNT, "In a real game, datagrams dropped for coming from nobody in it.");

    private final Unit unit;
    private final String help;

    Metric(Unit unit, String help) {
        this.unit = unit;
        this.help = help;
    }

    /** The name used in files and results. */
    public String key() {
        return Words.keyOf(this);
    }

    /** One or two sentences, with keys in backticks. */
    public String help() {
        return help;
    }

    Unit unit() {
        return unit;
    }
}
