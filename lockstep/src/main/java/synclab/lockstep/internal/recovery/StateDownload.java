package synclab.lockstep.internal.recovery;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import synclab.core.Host;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryMessage.StateRequest;
import synclab.core.internal.recovery.RecoveryProbe;

/**
 * Fetches one state, piece by piece. It asks the possible donors in turn for the first piece, and then stays with the
 * one that answered. Only a few pieces are asked for at a time, so a thin link slows the download and is not flooded by
 * it. A lost piece is asked for again, and no other with it.
 */
public final class StateDownload {
    private static final int MOST_UNDER_WAY = 4;
    private static final long SHORTEST_WAIT_MICROS = 250_000;
    /** Silence is as likely to be loss as congestion, and a congested donor drops repeats itself, so waits stay short. */
    private static final long LONGEST_WAIT_MICROS = 1_000_000;
    /** If nobody has answered for this long, all the players may have left. */
    private static final long LAST_RESORT_AFTER_MICROS = 3_000_000;

    private record Asked(long micros, boolean again) {}

    private final int self;
    private final List<Integer> donors;
    private final int since;
    private final StatePacker packer;
    private final long beganMicros;
    private final NavigableMap<Integer, StatePiece> held = new TreeMap<>();
    private final SortedMap<Integer, Asked> underWay = new TreeMap<>();

    private long waitMicros = SHORTEST_WAIT_MICROS;
    private long nextTryMicros;
    private int tries;
    /** Every piece before this one is held or under way. */
    private int nextPiece;

    /** @param since the state must be of this frame or a later one */
    public StateDownload(int self, List<Integer> donors, int since, StatePacker packer, long nowMicros) {
        this.self = self;
        this.donors = donors;
        this.since = since;
        this.packer = packer;
        this.beganMicros = nowMicros;
    }

    public void receive(Host host, StatePiece piece) {
        if (piece.frame() < since || !donors.contains(piece.from()) || !packer.isWellFormed(piece) || !fits(piece)) {
            return;
        }
        if (held.putIfAbsent(piece.piece(), piece) == null) {
            RecoveryProbe.of(host.probe()).pieceReceived();
        }
        Asked asked = underWay.remove(piece.piece());
        // The answer to a repeated request may be that to the first, so it says nothing about the round trip.
        if (asked != null && !asked.again()) {
            waitMicros = withinLimits(2 * (host.nowMicros() - asked.micros()));
        }
    }

    /** Passes on the requests that are due now. */
    public void ask(long nowMicros, Consumer<StateRequest> post) {
        if (held.isEmpty()) {
            lookForDonor(nowMicros, post);
            return;
        }
        List<Integer> overdue = underWay.entrySet().stream()
                .filter(entry -> nowMicros - entry.getValue().micros() >= waitMicros)
                .map(Map.Entry::getKey)
                .toList();
        for (int piece : overdue) {
            underWay.put(piece, new Asked(nowMicros, true));
            post.accept(new StateRequest(self, donor(), since, piece, true));
        }
        waitMicros = overdue.isEmpty() ? waitMicros : withinLimits(waitMicros + waitMicros / 2);
        for (; underWay.size() < MOST_UNDER_WAY && nextPiece < pieces(); nextPiece++) {
            if (!held.containsKey(nextPiece)) {
                underWay.put(nextPiece, new Asked(nowMicros, false));
                post.accept(new StateRequest(self, donor(), since, nextPiece, true));
            }
        }
    }

    public boolean isComplete() {
        return !held.isEmpty() && held.size() == pieces();
    }

    /** The one that answered first. Until then it is the first to be asked. */
    public int donor() {
        return held.isEmpty() ? donors.get(0) : anyPiece().from();
    }

    // These need a piece to have arrived.

    public int pieces() {
        return anyPiece().pieces();
    }

    public int frame() {
        return anyPiece().frame();
    }

    /** The download must be complete. */
    public Checkpoint state() {
        return packer.assemble(List.copyOf(held.values()));
    }

    private void lookForDonor(long nowMicros, Consumer<StateRequest> post) {
        if (nowMicros < nextTryMicros) {
            return;
        }
        boolean lastResort = nowMicros - beganMicros >= LAST_RESORT_AFTER_MICROS;
        post.accept(new StateRequest(self, donors.get(tries % donors.size()), since, 0, lastResort));
        tries++;
        nextTryMicros = nowMicros + SHORTEST_WAIT_MICROS;
    }

    private boolean fits(StatePiece piece) {
        return held.isEmpty() || (piece.from() == donor() && piece.frame() == frame() && piece.pieces() == pieces());
    }

    private StatePiece anyPiece() {
        return held.firstEntry().getValue();
    }

    private static long withinLimits(long micros) {
        return Math.max(SHORTEST_WAIT_MICROS, Math.min(micros, LONGEST_WAIT_MICROS));
    }
}
