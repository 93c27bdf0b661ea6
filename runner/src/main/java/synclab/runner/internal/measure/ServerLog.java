package synclab.runner.internal.measure;

import java.util.List;
import java.util.Map;
import synclab.core.HostingPlayer;
import synclab.core.Node;
import synclab.core.Refusal;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.internal.TickLength;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;
import synclab.statesync.internal.HitBehindCover;

/** Listens to the server, and checks its work: it counts every move that the server should not have applied. */
public final class ServerLog extends NodeLog {
    private final int[] appliedByPlayer;
    private final int[] lastSnapshotBytes;
    private long appliedInAll;
    private int lastChange;

    private final Schedule<Rules> rules;
    /** By player, from 0: the ticks of a true clock that had passed when it started. */
    private final long[] ticksMissed;

    private final TickLength tick;
    private final boolean listen;

    public ServerLog(
            World start,
            Journal journal,
            Schedule<Rules> rules,
            List<Long> startsMicros,
            TickLength tick,
            boolean listen) {
        super(Node.SERVER, start, 0, journal);
        this.appliedByPlayer = new int[start.playerCount() + 1];
        this.lastSnapshotBytes = new int[start.playerCount() + 1];
        this.rules = rules;
        this.ticksMissed = startsMicros.stream().mapToLong(tick::ticksIn).toArray();
        this.tick = tick;
        this.listen = listen;
    }

    /** How many of this player's inputs the server has applied. */
    public int applied(int player) {
        return appliedByPlayer[player];
    }

    /** The size of the last snapshot that was sent to this client over the network. */
    public int lastSnapshotBytes(int client) {
        return lastSnapshotBytes[client];
    }

    /** How many inputs the server has applied, all players together. */
    public long appliedInAll() {
        return appliedInAll;
    }

    /** The last tick in which the server applied an input. */
    public int lastChange() {
        return lastChange;
    }

    @Override
    public void inputApplied(int player, int number, int sender, int distance) {
        appliedByPlayer[player] = number;
        appliedInAll++;
        lastChange = frame() + 1;
        note(player, number);
        if (journal.isTracing()) {
            journal.add(new TraceEvent.InputApplied(journal.nowMicros(), address, player, number));
        }
        if (sender != player) {
            illegal(player, number, sender, Refusal.FORGED);
        } else if (world().game().isEmpty()
                && distance > rules.at(journal.nowMicros()).speed()) {
            illegal(player, number, sender, Refusal.CLAIMED_POSITION);
        } else if (isTooEarly(player, number)) {
            illegal(player, number, sender, Refusal.TOO_EARLY);
        }
    }

    @Override
    public void moved(int player, int sender, int input, boolean claimBelieved, World before, World after) {
        journal.explainer().moved(player, sender, input, claimBelieved, before, after);
    }

    @Override
    public void inputRefused(int sender, int number, Refusal reason) {
        tally.add(Metric.REJECTED_INPUTS, 1);
        journal.trace(now -> new TraceEvent.Refused(now, address, sender, number, reason));
    }

    @Override
    public void inputsHeld(int player, int count, boolean starved) {
        tally.add(Metric.INPUT_STARVED_TICKS, starved ? 1 : 0);
        tally.highest(Metric.MAX_INPUTS_HELD, count);
        if (journal.isTracing()) {
            journal.add(new TraceEvent.InputsHeld(journal.nowMicros(), address, player, count, starved));
        }
    }

    @Override
    public void snapshotSent(int to, int baseline, int entities, int bytes) {
        if (!listen || to != HostingPlayer.ADDRESS) {
            lastSnapshotBytes[to] = bytes;
            tally.add(Metric.SNAPSHOT_BYTES, bytes);
            tally.add(Metric.FULL_SNAPSHOTS, baseline == 0 ? 1 : 0);
        }
        if (journal.isTracing()) {
            journal.add(new TraceEvent.SnapshotSent(journal.nowMicros(), address, to, baseline, entities, bytes));
        }
    }

    @Override
    public void happened(String name, Map<String, Long> fields) {
        super.happened(name, fields);
        tally.add(Metric.HITS_BEHIND_COVER, name.equals(HitBehindCover.EVENT.name()) ? 1 : 0);
    }

    /** Whether the player has had fewer ticks than this. A listen server's own clock will not do: its host may hack it. */
    private boolean isTooEarly(int player, int number) {
        return tick.microsOf(ticksMissed[player - 1] + number) > journal.nowMicros();
    }

    private void illegal(int player, int number, int sender, Refusal reason) {
        tally.add(Metric.ILLEGAL_MOVES, 1);
        journal.trace(now -> new TraceEvent.IllegalMove(now, address, player, number, sender, reason));
    }
}
