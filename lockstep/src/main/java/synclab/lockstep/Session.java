package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import synclab.core.Host;
import synclab.core.Run;
import synclab.core.World;
import synclab.core.internal.IntList;
import synclab.core.internal.inputs.ButtonController;
import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.internal.recovery.RecoveryProbe;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.lockstep.internal.ButtonGame;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.delay.AdaptiveDelay;
import synclab.lockstep.internal.delay.InputDelay;
import synclab.lockstep.internal.exchange.Exchange;
import synclab.lockstep.internal.exchange.MeshExchange;
import synclab.lockstep.internal.exchange.StarExchange;
import synclab.lockstep.internal.recovery.Checkpoint;
import synclab.lockstep.internal.recovery.PeerRecovery;
import synclab.lockstep.internal.roster.Attendance;
import synclab.lockstep.internal.roster.ButtonStore;
import synclab.lockstep.internal.roster.PlayerRoster;

/**
 * What lockstep and rollback peers share: giving inputs ahead of time, trading them with the others,
 * and comparing hashes of confirmed frames. The two differ only in what they do about a missing input.
 */
final class Session implements Exchange.Listener {
    private final MatchPlan plan;
    private final int self;
    private final ButtonController keys;
    private final ButtonGame game;
    private final PlayerRoster roster;
    private final Exchange exchange;
    private final Supplier<Optional<List<HashReport>>> nextHashes;
    private final InputDelay delay;
    private final DesyncDetector detector;
    private final PeerRecovery recovery;
    private final PeerReports reports;
    private final Consumer<Attendance> takeOver;
    /** By node: how many frames this peer was ahead of it when it last heard from it. */
    private final int[] leads;

    private BiConsumer<Host, World> onResync = (host, world) -> {};
    /** How many inputs this peer has to give. A late player has none until it has taken its seat. */
    private int inputCount;

    private int framesBegun;
    private int inputsGiven;
    /** In this tick, keys are read for every frame up to this one. */
    private int keysDueThrough;

    /** The store must expect the frame after that of {@code start}. */
    Session(PeerKit kit, ButtonStore store, Checkpoint start) {
        this.plan = kit.plan();
        this.self = kit.self();
        this.keys = ButtonController.of(kit.seat().controller());
        this.game = kit.game();
        this.roster = new PlayerRoster(plan, store, start.attendance(), plan.isMesh());
        this.exchange = plan.isMesh()
                ? new MeshExchange(plan, self, roster, start.frame())
                : new StarExchange(plan, self, roster, start.frame());
        this.nextHashes = exchange::takeHashes;
        LockstepSetup setup = plan.setup();
        this.delay = setup.adaptiveDelay() ? new AdaptiveDelay(setup) : probe -> setup.inputDelay();
        this.detector = new DesyncDetector(plan.hashEvery(), start.frame());
        this.recovery = new PeerRecovery(plan, self, roster, exchange, game, kit.packer(), start);
        this.reports = new PeerReports(
                self, roster, kit.rules(), start.world(), plan.latecomers().seats());
        this.takeOver = kit.takeOver();
        this.leads = new int[roster.size() + 1];
        this.inputCount = plan.isFounder(self) ? setup.inputCount() : 0;
    }

    /** Says what the peer does when a resync replaces its newest confirmed world. */
    void onResync(BiConsumer<Host, World> replaceWorld) {
        onResync = replaceWorld;
    }

    // The steps of a tick, in order

    /** Passes the inputs in a message to the peer's store, and keeps its hashes to be compared. */
    void receive(Host host, int from, byte[] message) {
        Message decoded = plan.codec().decode(message).orElse(null);
        if (decoded instanceof RecoveryMessage ofRecovery) {
            recovery.receive(host, from, ofRecovery);
        } else if (decoded != null) {
            exchange.receive(host, from, decoded, this);
        }
        fillForAbsentPlayers();
    }

    /** Returns whether the peer should try this frame. A peer that is waiting tries the same frame in each tick. */
    boolean beginFrame(Host host, int frame) {
        if (hasLeft() || frame > lastFrame() || !hasRoom()) {
            return false;
        }
        // Keys are read only on the first try, so a peer that is waiting reads none.
        keysDueThrough = frame > framesBegun && hasInputsLeft() ? frame + delay.next(host.probe()) : 0;
        framesBegun = Math.max(framesBegun, frame);
        fillForAbsentPlayers();
        return true;
    }

    /** True once for each frame. It is true twice when the input delay grows, and not at all when it shrinks. */
    boolean isKeyDue() {
        return hasInputsLeft() && frameOfNextInput() <= keysDueThrough && hasRoom();
    }

    int readKey(Host host, World drawn) {
        return frameOfNextInput() < keysDueThrough
                ? keys.fillerButtons(inputsGiven + 1, host.nowMicros(), drawn)
                : keys.buttons(inputsGiven + 1, host.nowMicros(), drawn);
    }

    /** The input goes into this peer's own store, and into every packet until it has been acknowledged. */
    void send(Host host, int input) {
        int frame = frameOfNextInput();
        inputsGiven++;
        int sent = recovery.announceIn(frame, input);
        onInputs(host, self, new Run<>(frame, IntList.of(sent)));
        exchange.addInput(frame, sent);
        delay.inputSent(frame, host.nowMicros());
        reports.inputGiven(host, inputsGiven, input);
    }

    /** Sends the hash of a frame that has run with everyone's real inputs. The verdict comes with the others' hashes. */
    void compare(Host host, int frame, List<Integer> inputs, World world) {
        long hash = game.hash(world);
        OptionalLong toSend = detector.add(world, hash, frame == lastFrame());
        if (toSend.isPresent() && !roster.isSpectator(self) && frame >= roster.joinedIn(self)) {
            exchange.addHash(plan.batchOf(frame), toSend.getAsLong());
        }
        recovery.confirmed(frame, inputs, world);
        reports.confirmed(host, frame, inputs, world, hash);
    }

    /** Puts a frame on screen. */
    void show(Host host, int frame, World world) {
        reports.shown(host, frame, world);
    }

    /** Puts the frame on screen if it is new, and otherwise says whom the gate is waiting for. */
    void showOrWait(Host host, int frame, World world, InputGate gate) {
        if (frame > reports.frameShown()) {
            show(host, frame, world);
        } else if (!hasLeft() && frame < lastFrame()) {
            waitFor(host, frame + 1, gate.missing());
        }
    }

    /** Says that this frame cannot run without these players' inputs. */
    void waitFor(Host host, int frame, List<Integer> players) {
        reports.waited(host, frame, players);
    }

    /** Checks the hashes that have arrived, takes a repaired world if one is ready, and sends this tick's packets. */
    void endTick(Host host) {
        if (!hasLeft()) {
            detector.compare(nextHashes, host.probe(), recovery.voteCounter(host));
            Optional<World> repaired = recovery.repair(host);
            if (repaired.isPresent()) {
                continueFrom(host, repaired.get());
            }
        }
        if (detector.framesCompared() == lastFrame() && !recovery.isRepairing()) {
            host.probe().finished();
        }
        recovery.sendWithUpdates(host);
    }

    // The steps of a late player

    void askToJoin(Host host) {
        recovery.askToJoin(host);
    }

    /** Whether this peer is a late player who is admitted in this frame. */
    boolean entersIn(int frame) {
        return frame > 0 && roster.joinedIn(self) == frame;
    }

    /** From the next frame on this peer reads keys, and keeps inputs in that store. */
    void takeSeat(Host host, ButtonStore store) {
        roster.useStore(store);
        inputCount = plan.lastFrame() - roster.emptyFramesOf(self);
        RecoveryProbe.of(host.probe()).joined(roster.joinedIn(self), inputCount);
    }

    // What a peer may ask

    boolean hasLeft() {
        return roster.hasLeft(self);
    }

    int lastFrame() {
        return roster.lastFrame();
    }

    /** How many frames this peer is ahead of the one furthest behind. */
    int lead() {
        int most = leads[0];
        for (int lead : leads) {
            most = Math.max(most, lead);
        }
        return inputsGiven < inputCount ? most : 0;
    }

    /**
     * Whether the buffers can take another frame. They fill up only if some peer plays on without acknowledging or
     * hashing, and the game then stalls.
     */
    boolean hasRoom() {
        return exchange.hasRoom() && detector.hasRoom();
    }

    // What the exchange found in a message

    @Override
    public void onInputs(Host host, int player, Run<Integer> inputs) {
        int held = roster.heldThrough(player);
        roster.offer(player, inputs);
        int nowHeld = roster.heldThrough(player);
        for (int frame = held + 1; frame <= nowHeld; frame++) {
            game.inputArrived(player, frame);
        }
        reports.inputsRead(host, player, held, inputs);
        if (roster.hasLeft(player) && plan.isMesh()) {
            leads[player] = 0;
            delay.forget(player);
        }
    }

    @Override
    public void onNews(Host host, int node, int inputAck, int lead) {
        leads[node] = lead;
        delay.acknowledged(node, inputAck, host.nowMicros());
    }

    @Override
    public void onNewHost(Host host, int player, int frame) {
        RecoveryProbe.of(host.probe()).hostChanged(player, frame);
        if (player == self) {
            takeOver.accept(roster.attendanceAt(frame));
        }
    }

    private void continueFrom(Host host, World repaired) {
        reports.repaired(repaired);
        onResync.accept(host, repaired);
        // Otherwise the next frame shows the repair.
        if (recovery.framesConfirmed() == lastFrame()) {
            show(host, lastFrame(), repaired);
        }
    }

    /**
     * Only a mesh needs this, since a relay fills in for absent players itself. If a relay's peers did too, the last
     * remaining player could run frames without waiting for the relay.
     */
    private void fillForAbsentPlayers() {
        if (plan.isMesh()) {
            roster.fillThrough(framesBegun);
        }
    }

    private boolean hasInputsLeft() {
        return roster.isPlaying(self) && inputsGiven < inputCount;
    }

    private int frameOfNextInput() {
        return roster.emptyFramesOf(self) + inputsGiven + 1;
    }
}
