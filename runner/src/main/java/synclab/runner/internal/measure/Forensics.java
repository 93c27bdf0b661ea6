package synclab.runner.internal.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import synclab.core.NumberedQueue;
import synclab.core.World;
import synclab.runner.Diagnosis;

/**
 * Does what an engineer does after a desync: collects the world that each peer dumped for the first frame
 * that differed, and compares two of them field by field.
 */
public final class Forensics {
    /** Bounds the memory that recent frames take: about 15 MB. */
    private static final int MOST_ENTITIES_KEPT = 500_000;

    private static final int MOST_FRAMES_KEPT = 4096;

    private record Dump(int node, int frame, World world, long hash) {}

    /**
     * Each version of the world that some peer confirmed, for the latest frames. These stand in for missing dumps: a
     * peer dumps its world only if it notices the desync, and nobody checks the hashes of a spectator or of a player
     * who has left.
     */
    private final NumberedQueue<List<Dump>> recent;

    private final List<Dump> dumps = new ArrayList<>();
    private Optional<Diagnosis> diagnosis = Optional.empty();

    /** Not kept if the peers exchange every frame's hash, since the message then names the frame. */
    private final Optional<FrameHashes> hashes;

    public Forensics(World start, int hashEvery) {
        int entities =
                start.playerCount() + start.coins().size() + start.units().size();
        this.recent = new NumberedQueue<>(Math.min(MOST_FRAMES_KEPT, MOST_ENTITIES_KEPT / entities) + hashEvery - 1);
        this.hashes = hashEvery == 1 ? Optional.empty() : Optional.of(new FrameHashes(MOST_FRAMES_KEPT + hashEvery));
    }

    /** Remembers a confirmed world. Each peer must report its frames in order. */
    void confirmed(int node, int frame, World world, long hash) {
        if (hashes.isPresent()) {
            hashes.get().add(node, frame, hash);
        }
        if (diagnosis.isPresent() && frame >= diagnosis.get().frame()) {
            return;
        }
        if (frame > recent.last()) {
            recent.push(List.of());
        }
        if (recent.holds(frame) && !hasHash(recent.get(frame), hash)) {
            recent.set(frame, plus(recent.get(frame), new Dump(node, frame, world, hash)));
        }
    }

    /** The peer's hash of a frame, if its log still has it. */
    OptionalLong hashOf(int node, int frame) {
        return hashes.map(logs -> logs.of(node, frame)).orElse(OptionalLong.empty());
    }

    public Optional<Diagnosis> diagnosis() {
        return diagnosis;
    }

    /** Gives the diagnosis if this dump leads to one for an earlier frame than any so far. */
    Optional<Diagnosis> add(int node, int frame, World world) {
        Dump added = new Dump(node, frame, world, world.hash());
        Stream<Dump> kept = recent.holds(frame) ? recent.get(frame).stream() : Stream.empty();
        Optional<Diagnosis> found = Stream.concat(dumps.stream(), kept)
                .filter(dump -> dump.frame() == frame && !dump.world().equals(world))
                .filter(dump -> diagnosis.map(known -> frame < known.frame()).orElse(true))
                .findFirst()
                .map(dump -> dump.node() <= node ? compare(dump, added) : compare(added, dump));
        dumps.add(added);
        diagnosis = found.isPresent() ? found : diagnosis;
        return found;
    }

    /** A healthy game has one version of each frame, so the list is copied only after a desync. */
    private static List<Dump> plus(List<Dump> versions, Dump added) {
        return versions.isEmpty()
                ? List.of(added)
                : Stream.concat(versions.stream(), Stream.of(added)).toList();
    }

    private static boolean hasHash(List<Dump> worlds, long hash) {
        for (int index = 0; index < worlds.size(); index++) {
            if (worlds.get(index).hash() == hash) {
                return true;
            }
        }
        return false;
    }

    private static Diagnosis compare(Dump first, Dump second) {
        List<WorldFields.Difference> differing = WorldFields.differences(first.world(), second.world());
        WorldFields.Difference found = differing.get(0);
        return new Diagnosis(
                first.frame(),
                found.field(),
                new Diagnosis.Side(first.node(), found.first()),
                new Diagnosis.Side(second.node(), found.second()),
                differing.size());
    }
}
