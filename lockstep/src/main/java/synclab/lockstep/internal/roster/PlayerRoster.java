package synclab.lockstep.internal.roster;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import synclab.core.HostingPlayer;
import synclab.core.Run;
import synclab.core.game.Buttons;
import synclab.core.internal.IntList;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.GridInputs;
import synclab.lockstep.Topology;
import synclab.lockstep.internal.MatchPlan;

/**
 * Knows whose inputs are still to come, and passes inputs on to a store.
 *
 * <p>A player leaves by giving {@link GridInputs#LEAVE} as an input. It belongs to one frame like any
 * other, so every node drops the player at that same frame, however late it hears. From then on nobody
 * waits for that player: the roster fills in "stay", as it does for spectators.
 *
 * <p>A late player enters in the first frame in which some player's input {@linkplain Admissions names} it. Like the
 * players at the start of the game, it then has no input for as many frames as the input delay.
 *
 * <p>Invariant: a late player's place in a frame is filled only once every other input of that frame is held. So no
 * node can run a frame without it and then learn that it had entered.
 */
public final class PlayerRoster {

    private final MatchPlan plan;
    private final boolean buildsFrames;
    private final List<Integer> latePlayers;
    /** By seat: whether it plays from the first frame. */
    private final boolean[] founders;
    /** By player: the frame in which it entered late, or 0. */
    private final int[] joinedIn;
    /** By player: the frame of the input with which it left, or 0. */
    private final int[] leftIn;
    /** By late player: the earliest frame so far in which an input names it, or 0. */
    private final int[] namedIn;

    private ButtonStore store;
    private int lastFrame;

    /** Whether any seat is not playing. Most games have none to fill in for. */
    private boolean hasAbsentees;
    /** Who enters in the frames up to this one is certain. */
    private int settledThrough;

    /**
     * @param store it must expect the frame after that of {@code from}
     * @param buildsFrames true at a relay and in a mesh. A relay's peer is sent frames in which all this is settled.
     */
    public PlayerRoster(MatchPlan plan, ButtonStore store, Attendance from, boolean buildsFrames) {
        this.plan = plan;
        this.store = store;
        this.buildsFrames = buildsFrames;
        this.founders = new boolean[plan.seats() + 1];
        players().forEach(player -> founders[player] = plan.isFounder(player));
        this.latePlayers = players().filter(plan::isLatePlayer).boxed().toList();
        this.joinedIn = new int[size() + 1];
        this.leftIn = new int[size() + 1];
        this.namedIn = new int[size() + 1];
        this.settledThrough = from.frame();
        for (int player = 1; player <= size(); player++) {
            joinedIn[player] = from.joinedIn().get(player - 1);
            leftIn[player] = from.leftIn().get(player - 1);
            // Nobody has an input for the first frames, and everybody knows it: they need no packets.
            store.add(player, new Run<>(1, IntList.repeating(Buttons.NONE, plan.inputDelay())));
        }
        onAttendanceChanged();
        settleLatePlayers();
    }

    public int size() {
        return founders.length - 1;
    }

    public void offer(int player, Run<Integer> inputs) {
        if (buildsFrames && isWaitingToJoin(player)) {
            // It has heard of its admission before this node has, and will send these again.
            return;
        }
        int held = store.heldThrough(player);
        store.add(player, latePlayers.isEmpty() ? inputs : withoutAnnouncements(player, inputs));
        int nowHeld = store.heldThrough(player);
        for (int frame = held + 1; frame <= nowHeld; frame++) {
            read(player, frame, inputs.get(frame));
        }
        settleLatePlayers();
    }

    /** Fills in "stay" up to this frame for spectators and for players who have left. */
    public void fillThrough(int frame) {
        for (int player = 1; hasAbsentees && player <= size(); player++) {
            if (!isPlaying(player) && !isWaitingToJoin(player)) {
                for (int next = store.heldThrough(player) + 1; next <= frame; next++) {
                    store.add(player, new Run<>(next, IntList.of(Buttons.NONE)));
                }
            }
        }
        settleLatePlayers();
    }

    /** Passes inputs to another store from now on. It must hold what the present one does. */
    public void useStore(ButtonStore next) {
        store = next;
    }

    public int heldThrough(int player) {
        return store.heldThrough(player);
    }

    /** How many of the player's own inputs are held, up to this frame. Filled-in ones do not count. */
    public int inputsHeld(int player, int frame) {
        int lastInput = isPlaying(player) ? frame : Math.min(frame, leftIn[player]);
        return Math.max(0, Math.min(lastInput, heldThrough(player)) - emptyFramesOf(player));
    }

    /** The frames before the player's first input. Its input k runs in frame k plus this. */
    public int emptyFramesOf(int player) {
        return joinedIn[player] + plan.inputDelay();
    }

    public boolean isPlaying(int player) {
        return !isSpectator(player) && !hasLeft(player);
    }

    /** A late player is one too, until it has been admitted. */
    public boolean isSpectator(int player) {
        return !founders[player] && joinedIn[player] == 0;
    }

    public boolean isWaitingToJoin(int player) {
        return isSpectator(player) && plan.isLatePlayer(player);
    }

    public boolean hasLeft(int player) {
        return leftIn[player] > 0;
    }

    /** The frame in which the player entered late, or 0. */
    public int joinedIn(int player) {
        return joinedIn[player];
    }

    /** The frame of the input with which the player left, or 0. */
    public int leftIn(int player) {
        return leftIn[player];
    }

    /** Whether the player is still in the world after this frame. Every input of that frame must be held. */
    public boolean playsAfter(int player, int frame) {
        return !isSpectator(player) && joinedIn[player] <= frame && (leftIn[player] == 0 || leftIn[player] > frame);
    }

    /** The lowest-numbered player who plays after this frame, or empty if the game ends with it. */
    public OptionalInt firstToPlayAfter(int frame) {
        return players()
                .filter(player -> frame < plan.lastFrame() && playsAfter(player, frame))
                .findFirst();
    }

    public Attendance attendanceAt(int frame) {
        return new Attendance(frame, through(frame, joinedIn), through(frame, leftIn));
    }

    /** The game's last frame. It moves earlier if every player leaves, or if a host does whom nobody replaces. */
    public int lastFrame() {
        return lastFrame;
    }

    private void read(int player, int frame, int input) {
        int named = Admissions.named(input);
        if (input == GridInputs.LEAVE && isPlaying(player)) {
            leftIn[player] = frame;
            onAttendanceChanged();
        } else if (named > 0 && isWaitingToJoin(named) && plan.mayEnterIn(frame)) {
            if (!buildsFrames && named == player) {
                admit(player, frame);
            } else if (isPlaying(player) && (namedIn[named] == 0 || frame < namedIn[named])) {
                namedIn[named] = frame;
            }
        }
    }

    /** A store gets only the keys, and the entry that a relay has put in a late player's own place. */
    private Run<Integer> withoutAnnouncements(int player, Run<Integer> inputs) {
        return new Run<>(
                inputs.first(),
                inputs.items().stream()
                        .map(input ->
                                !buildsFrames && input == Admissions.entryOf(player) ? input : Admissions.keysOf(input))
                        .toList());
    }

    private void settleLatePlayers() {
        if (latePlayers.isEmpty()) {
            return;
        }
        latePlayers.forEach(this::fillBeforeFirstInput);
        while (buildsFrames && settledThrough < lastFrame && holdsEveryInputOf(settledThrough + 1)) {
            settledThrough++;
            for (int player : latePlayers) {
                if (isWaitingToJoin(player) && namedIn[player] == settledThrough) {
                    admit(player, settledThrough);
                }
                fillBeforeFirstInput(player);
            }
        }
    }

    private boolean holdsEveryInputOf(int frame) {
        return players().allMatch(player -> !isPlaying(player) || heldThrough(player) >= frame);
    }

    private void fillBeforeFirstInput(int player) {
        int through = isWaitingToJoin(player) ? settledThrough : emptyFramesOf(player);
        for (int next = heldThrough(player) + 1; next <= through; next++) {
            int input = next == joinedIn[player] ? Admissions.entryOf(player) : Buttons.NONE;
            store.add(player, new Run<>(next, IntList.of(input)));
        }
    }

    private void admit(int player, int frame) {
        joinedIn[player] = frame;
        onAttendanceChanged();
    }

    private void onAttendanceChanged() {
        hasAbsentees = !players().allMatch(this::isPlaying);
        findLastFrame();
    }

    private void findLastFrame() {
        boolean endsWithHost = plan.setup().topology() == Topology.HOST && !plan.migrates();
        if (endsWithHost && hasLeft(HostingPlayer.ADDRESS)) {
            lastFrame = leftIn[HostingPlayer.ADDRESS];
        } else {
            lastFrame = players().anyMatch(this::isPlaying)
                    ? plan.lastFrame()
                    : Arrays.stream(leftIn).max().orElseThrow();
        }
    }

    private IntStream players() {
        return IntStream.rangeClosed(1, size());
    }

    private List<Integer> through(int frame, int[] framesByPlayer) {
        return players()
                .mapToObj(player -> framesByPlayer[player] <= frame ? framesByPlayer[player] : 0)
                .toList();
    }
}
