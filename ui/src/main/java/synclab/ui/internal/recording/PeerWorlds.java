package synclab.ui.internal.recording;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.runner.TraceEvent;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.recording.Parting;
import synclab.stage.internal.things.Board;

/** The worlds that the watched players' peers computed, to show how far a desync has taken them apart. */
public final class PeerWorlds {
    /** The things that another peer has in other places, in one frame. */
    public record Overlay(int peer, List<Board.Difference> differences) {}

    /** How far one peer's world is from another's, frame by frame. */
    public record Gaps(int peer, int other, List<Parting.Gap> byFrame) {}

    private final HashLog hashes;
    private final Map<Integer, MachineRecord> peers = new LinkedHashMap<>();
    private final Map<List<Integer>, Parting> partings = new HashMap<>();

    PeerWorlds(HashLog hashes) {
        this.hashes = hashes;
    }

    void watch(MachineRecord peer) {
        peers.put(peer.address(), peer);
    }

    void add(TraceEvent event) {
        MachineRecord peer = peers.get(event.node());
        if (peer != null) {
            peer.add(event);
        }
    }

    /**
     * Compares the frame on a peer's screen with the same frame on the first watched peer that disagrees about it. Both
     * worlds are the confirmed ones, so a rollback peer's wrong guess never counts as a difference.
     */
    public Optional<Overlay> overlayAt(int peer, long micros) {
        MachineRecord own = peers.get(peer);
        if (own == null) {
            return Optional.empty();
        }
        for (MachineRecord other : peers.values()) {
            int frame = Math.min(
                    own.frameAt(micros), Math.min(own.confirmedAt(Long.MAX_VALUE), other.confirmedAt(Long.MAX_VALUE)));
            // A peer that has left stopped running frames, so its last world says nothing about this one.
            boolean gone = frame < own.frameAt(micros)
                    && other.boardOfFrame(frame).placeOf(other.address()).isEmpty();
            if (frame > 0 && !gone && hashes.differingFrom(peer, frame).contains(other.address())) {
                return Optional.of(new Overlay(
                        other.address(), own.boardOfFrame(frame).differencesFrom(other.boardOfFrame(frame))));
            }
        }
        return Optional.empty();
    }

    /** Compares the first watched peer with one that disagrees about this frame, or failing that with the next. */
    public Optional<Gaps> gapsAround(int frame) {
        List<MachineRecord> watched = List.copyOf(peers.values());
        if (watched.size() < 2) {
            return Optional.empty();
        }
        MachineRecord first = watched.get(0);
        List<Integer> differing = hashes.differingFrom(first.address(), frame);
        MachineRecord other = watched.stream()
                .filter(peer -> differing.contains(peer.address()))
                .findFirst()
                .orElse(watched.get(1));
        Parting parting = partings.computeIfAbsent(
                List.of(first.address(), other.address()), unused -> new Parting(first, other));
        return Optional.of(new Gaps(first.address(), other.address(), parting.gapsUpTo(Long.MAX_VALUE)));
    }
}
