package synclab.lockstep;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import synclab.core.HostingPlayer;
import synclab.core.Run;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.GridInputs;

/**
 * Knows whose inputs are still to come, and passes inputs on to a store.
 *
 * <p>A player leaves by giving {@link GridInputs#LEAVE} as an input. It belongs to one frame like any
 * other, so every node drops the player at that same frame, however late it hears. From then on nobody
 * waits for that player: the roster fills in "stay", as it does for spectators.
 */
final class PlayerRoster {
    private static final int PLAYING = Integer.MAX_VALUE;
    private static final List<Integer> STAY = List.of(Buttons.NONE);

    private final LockstepSetup setup;
    private final ButtonStore store;
    /** By player: the frame of its last input. */
    private final int[] lastInputFrame;

    private int lastFrame;

    PlayerRoster(LockstepSetup setup, ButtonStore store) {
        this.setup = setup;
        this.store = store;
        this.lastInputFrame = new int[setup.start().playerCount() + 1];
        this.lastFrame = setup.lastFrame();
        for (int player = 1; player <= size(); player++) {
            lastInputFrame[player] = setup.start().has(player) ? PLAYING : 0;
            // Nobody has an input for the first frames, and everybody knows it: they need no packets.
            store.add(player, new Run<>(1, Collections.nCopies(setup.inputDelay(), Buttons.NONE)));
        }
    }

    int size() {
        return lastInputFrame.length - 1;
    }

    void offer(int player, Run<Integer> inputs) {
        int held = store.heldThrough(player);
        store.add(player, inputs);
        for (int frame = held + 1; frame <= store.heldThrough(player); frame++) {
            if (inputs.get(frame) == GridInputs.LEAVE && isPlaying(player)) {
                drop(player, frame);
            }
        }
    }

    /** Fills in "stay" up to this frame for spectators and for players who have left. */
    void fillThrough(int frame) {
        for (int player = 1; player <= size(); player++) {
            for (int next = store.heldThrough(player) + 1; !isPlaying(player) && next <= frame; next++) {
                store.add(player, new Run<>(next, STAY));
            }
        }
    }

    int heldThrough(int player) {
        return store.heldThrough(player);
    }

    /** How many of the player's own inputs are held, up to this frame. Filled-in ones do not count. */
    int inputsHeld(int player, int frame) {
        return Math.max(0, Math.min(Math.min(frame, heldThrough(player)), lastInputFrame[player]) - setup.inputDelay());
    }

    boolean isPlaying(int player) {
        return lastInputFrame[player] == PLAYING;
    }

    boolean isSpectator(int player) {
        return lastInputFrame[player] == 0;
    }

    boolean hasLeft(int player) {
        return !isPlaying(player) && !isSpectator(player);
    }

    /** The game's last frame. It moves earlier if the host leaves, or if every player does. */
    int lastFrame() {
        return lastFrame;
    }

    private void drop(int player, int frame) {
        lastInputFrame[player] = frame;
        boolean host = setup.topology() == Topology.HOST && player == HostingPlayer.ADDRESS;
        lastFrame = Math.min(
                lastFrame, host ? frame : Arrays.stream(lastInputFrame).max().orElseThrow());
    }
}
