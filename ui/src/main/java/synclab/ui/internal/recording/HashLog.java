package synclab.ui.internal.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import synclab.core.Run;
import synclab.runner.TraceEvent;

/** Every peer's hash of each frame, watched or not, so that a failed comparison can name the other side. */
public final class HashLog {
    private final Map<Integer, Run<Long>> byPeer = new TreeMap<>();

    /** A peer confirms its frames in order. A latecomer's begin after the state that it started from. */
    void add(TraceEvent.Confirmed confirmed) {
        byPeer.computeIfAbsent(confirmed.node(), unused -> new Run<>(confirmed.frame(), new ArrayList<>()))
                .items()
                .add(confirmed.hash());
    }

    /** Returns the peers that got another hash for a frame than this peer did, in order. */
    public List<Integer> differingFrom(int peer, int frame) {
        return hashOf(peer, frame).stream()
                .flatMap(own -> byPeer.keySet().stream()
                        .filter(other -> hashOf(other, frame)
                                .filter(hash -> !hash.equals(own))
                                .isPresent()))
                .toList();
    }

    private Optional<Long> hashOf(int peer, int frame) {
        return Optional.ofNullable(byPeer.get(peer))
                .filter(hashes -> hashes.first() <= frame && frame <= hashes.last())
                .map(hashes -> hashes.get(frame));
    }
}
