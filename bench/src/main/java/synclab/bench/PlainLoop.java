package synclab.bench;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;

/**
 * The yardstick: lockstep with no features. Two peers each encode an input to bytes every tick, a priority
 * queue delivers it three ticks later, and each steps its world and hashes it. There is no loss, and so no
 * acknowledgement, resend, checksum or exchange of hashes; and nothing is measured.
 */
final class PlainLoop {
    private static final int DELAY = 3;
    private static final int WALL = 9000;
    private static final int[] DX = {0, 0, 0, -200, 200};
    private static final int[] DY = {0, -200, 200, 0, 0};

    private record PlainPacket(int arrival, int to, ByteBuffer bytes) {}

    private static final class PlainPeer {
        final int[] positions = new int[4];
        final Map<Integer, Integer> ownInputs = new HashMap<>();
        final Map<Integer, Integer> otherInputs = new HashMap<>();
    }

    private PlainLoop() {}

    static long run(int ticks) {
        PriorityQueue<PlainPacket> network = new PriorityQueue<>(Comparator.comparingInt(PlainPacket::arrival));
        List<PlainPeer> peers = List.of(new PlainPeer(), new PlainPeer());
        long digest = 0;
        for (int tick = 1; tick <= ticks; tick++) {
            while (!network.isEmpty() && network.element().arrival() <= tick) {
                PlainPacket packet = network.remove();
                peers.get(packet.to()).otherInputs.put(packet.bytes().getInt(), (int)
                        packet.bytes().get());
            }
            for (int self = 0; self < 2; self++) {
                PlainPeer peer = peers.get(self);
                int input = Hash.pick(Hash.add(self, tick / 8), DX.length);
                peer.ownInputs.put(tick + DELAY, input);
                network.add(new PlainPacket(
                        tick + DELAY,
                        1 - self,
                        ByteBuffer.allocate(5)
                                .putInt(tick + DELAY)
                                .put((byte) input)
                                .flip()));
                move(peer.positions, self, peer.ownInputs.remove(tick));
                move(peer.positions, 1 - self, peer.otherInputs.remove(tick));
                digest += Hash.of(peer.positions[0], peer.positions[1], peer.positions[2], peer.positions[3]);
            }
        }
        return digest;
    }

    /** The first frames have no input. */
    private static void move(int[] positions, int player, @Nullable Integer input) {
        if (input != null) {
            positions[2 * player] = Math.max(0, Math.min(WALL, positions[2 * player] + DX[input]));
            positions[2 * player + 1] = Math.max(0, Math.min(WALL, positions[2 * player + 1] + DY[input]));
        }
    }
}
