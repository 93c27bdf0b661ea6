package synclab.lockstep.internal.exchange;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.NumberedQueue;
import synclab.core.Run;
import synclab.core.wire.HashReport;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.FrameTable;
import synclab.lockstep.internal.roster.PlayerRoster;

/** Collects the players' hashes of each batch of frames, and keeps only the distinct ones. */
public final class HashRows {
    /** Says whose hashes count. */
    public interface Voters {
        boolean includes(int player, int batch);
    }

    private final FrameTable<Long> hashes;
    private final Voters voters;
    private final boolean mostVotesFirst;
    private int batchesTaken;

    /**
     * @param mostVotesFirst whether each row begins with the agreed hash: the one that most players report, and of those
     *     that tie, the lowest-numbered player's
     */
    public HashRows(int players, int batchesSkipped, Voters voters, boolean mostVotesFirst) {
        this.hashes = new FrameTable<>(players, batchesSkipped);
        this.batchesTaken = batchesSkipped;
        this.voters = voters;
        this.mostVotesFirst = mostVotesFirst;
    }

    /**
     * For the players of a game. A late one's hashes count from the batch in which it enters, and nobody's once it has
     * left.
     *
     * @param ignored a player whose hashes never count, or 0
     */
    public static HashRows ofPlayers(MatchPlan plan, PlayerRoster roster, int framesSkipped, int ignored) {
        return new HashRows(
                plan.seats(),
                plan.batchesThrough(framesSkipped),
                (player, batch) -> player != ignored
                        && roster.isPlaying(player)
                        && roster.joinedIn(player) <= plan.lastFrameOf(batch),
                plan.resyncs());
    }

    public void offer(int player, Run<Long> run) {
        NumberedQueue<Long> column = hashes.column(player);
        boolean beginsHere = run.first() > column.last() + 1
                && voters.includes(player, run.first())
                && !voters.includes(player, run.first() - 1);
        if (beginsHere) {
            column.skipThrough(run.first() - 1);
        }
        column.offer(run.first(), run.items());
    }

    public int heldThrough(int player) {
        return hashes.column(player).last();
    }

    /** The distinct hashes of the next batch, or empty if someone's hash of it is still on the way. */
    public Optional<List<HashReport>> takeNext() {
        int batch = batchesTaken + 1;
        for (int player = 1; player <= hashes.players(); player++) {
            if (voters.includes(player, batch) && !hashes.column(player).holds(batch)) {
                return Optional.empty();
            }
        }
        List<HashReport> different = List.of();
        for (int player = 1; player <= hashes.players(); player++) {
            if (voters.includes(player, batch)) {
                different = withIfNew(different, player, hashes.column(player).get(batch));
            }
        }
        if (mostVotesFirst && different.size() > 1) {
            // The sort is stable, so hashes that tie stay in the order of their players.
            different = different.stream()
                    .sorted(Comparator.comparingLong(report -> -votesFor(report.hash(), batch)))
                    .toList();
        }
        for (int player = 1; player <= hashes.players(); player++) {
            hashes.column(player).discardThrough(batch);
        }
        batchesTaken = batch;
        return Optional.of(different);
    }

    private long votesFor(long hash, int batch) {
        return IntStream.rangeClosed(1, hashes.players())
                .filter(player ->
                        voters.includes(player, batch) && hashes.column(player).get(batch) == hash)
                .count();
    }

    /** A healthy game has one hash in each row, so the list is copied only after a desync. */
    private static List<HashReport> withIfNew(List<HashReport> reports, int player, long hash) {
        for (int index = 0; index < reports.size(); index++) {
            if (reports.get(index).hash() == hash) {
                return reports;
            }
        }
        HashReport added = new HashReport(player, hash);
        return reports.isEmpty()
                ? List.of(added)
                : Stream.concat(reports.stream(), Stream.of(added)).toList();
    }
}
