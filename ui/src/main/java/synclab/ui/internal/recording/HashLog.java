package synclab.ui.internal.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import synclab.runner.TraceEvent;

/** Every peer's hash of each frame, watched or not, so that a failed comparison can name the other side. */
public final class HashLog {
    private final Map<Integer, List<Long>> byPeer = new TreeMap<>();

    /** A peer confirms its frames in order, from frame 1. */
    void add(TraceEvent.Confirmed confirmed) {
        byPeer.computeIfAbsent(confirmed.node(), unused -> new ArrayList<>()).add(confirmed.hash());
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
        List<Long> hashes = byPeer.getOrDefault(peer, List.of());
        return frame <= hashes.size() ? Optional.of(hashes.get(frame - 1)) : Optional.empty();
    }
}
