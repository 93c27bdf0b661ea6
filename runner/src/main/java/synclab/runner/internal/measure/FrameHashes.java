package synclab.runner.internal.measure;

import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import synclab.core.NumberedQueue;

/**
 * Each peer's own log of its latest frames' hashes. When peers exchange one hash for many frames, reading two logs side
 * by side shows which frame differed first.
 */
final class FrameHashes {
    private final int framesKept;
    private final Map<Integer, NumberedQueue<Long>> byPeer = new TreeMap<>();

    FrameHashes(int framesKept) {
        this.framesKept = framesKept;
    }

    /** Each peer must report its frames in order. A latecomer's begin after the state that it started from. */
    void add(int peer, int frame, long hash) {
        NumberedQueue<Long> log = byPeer.computeIfAbsent(peer, unused -> new NumberedQueue<>(framesKept));
        if (log.isEmpty()) {
            log.skipThrough(frame - 1);
        }
        log.push(hash);
    }

    /** Empty if the frame is too old, or if the peer is on another computer. */
    OptionalLong of(int peer, int frame) {
        NumberedQueue<Long> log = byPeer.get(peer);
        return log != null && log.holds(frame) ? OptionalLong.of(log.get(frame)) : OptionalLong.empty();
    }
}
