package synclab.lockstep;

import java.util.List;
import java.util.OptionalLong;
import synclab.core.Host;
import synclab.core.Run;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.internal.EngineSettings;
import synclab.core.internal.inputs.ButtonController;
import synclab.lockstep.internal.ButtonGame;

/**
 * What lockstep and rollback peers share: giving inputs ahead of time, trading them with the others,
 * and comparing hashes of confirmed frames. The two differ only in what they do about a missing input.
 */
final class Session implements Exchange.Listener {
    private final LockstepSetup setup;
    private final int self;
    private final ButtonController keys;
    private final ButtonGame game;
    private final PlayerRoster roster;
    private final Exchange exchange;
    private final InputDelay delay;
    private final DesyncDetector detector;
    private final PeerReports reports;

    /** By node: how many frames this peer was ahead of it when it last heard from it. */
    private final int[] leads;

    private int framesBegun;
    private int inputsGiven;

    /** In this tick, keys are read for every frame up to this one. */
    private int keysDueThrough;

    Session(LockstepSetup setup, Seat seat, ButtonGame game, ButtonStore store, EngineSettings settings) {
        this.setup = setup;
        this.self = seat.player();
        this.keys = ButtonController.of(seat.controller());
        this.game = game;
        this.roster = new PlayerRoster(setup, store);
        this.exchange = setup.topology() == Topology.MESH
                ? new MeshExchange(setup, self, roster)
                : new StarExchange(setup, self, roster);
        this.delay = setup.adaptiveDelay() ? new AdaptiveDelay(setup) : probe -> setup.inputDelay();
        this.detector = new DesyncDetector(settings.get("lockstep.hash_every", 1));
        this.reports = new PeerReports(
                setup, self, roster, settings.gameAt(self, seat.rules()).at(0));
        this.leads = new int[roster.size() + 1];
    }

    // The steps of a tick, in order

    /** Passes the inputs in a message to the peer's store, and keeps its hashes to be compared. */
    void receive(Host host, int from, byte[] message) {
        setup.codec().decode(message).ifPresent(decoded -> exchange.receive(host, from, decoded, this));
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
        onInputs(host, self, new Run<>(frame, List.of(input)));
        exchange.addInput(input);
        delay.inputSent(frame, host.nowMicros());
        reports.inputGiven(host, inputsGiven, input);
    }

    /** Sends the hash of a frame that has run with everyone's real inputs. The verdict comes with the others' hashes. */
    void compare(Host host, int frame, List<Integer> inputs, World world) {
        long hash = game.hash(world);
        OptionalLong toSend = detector.add(world, hash, frame == lastFrame());
        if (toSend.isPresent() && !roster.isSpectator(self)) {
            exchange.addHash(toSend.getAsLong());
        }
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
            host.probe().waited(frame + 1, gate.missing());
        }
    }

    /** Checks the hashes that have arrived, and sends this tick's packets. */
    void endTick(Host host) {
        if (!hasLeft()) {
            detector.compare(exchange::takeHashes, host.probe());
        }
        if (detector.framesCompared() == lastFrame()) {
            host.probe().finished();
        }
        exchange.send(host);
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
        return inputsGiven < setup.inputCount() ? most : 0;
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
        for (int frame = held + 1; frame <= roster.heldThrough(player); frame++) {
            game.inputArrived(player, frame);
        }
        reports.inputsRead(host, player, held, inputs);
        if (roster.hasLeft(player) && setup.topology() == Topology.MESH) {
            leads[player] = 0;
            delay.forget(player);
        }
    }

    @Override
    public void onNews(Host host, int node, int inputAck, int lead) {
        leads[node] = lead;
        delay.acknowledged(node, inputAck, host.nowMicros());
    }

    /**
     * Only a mesh needs this, since a relay fills in for absent players itself. If a relay's peers did too, the last
     * remaining player could run frames without waiting for the relay.
     */
    private void fillForAbsentPlayers() {
        if (setup.topology() == Topology.MESH) {
            roster.fillThrough(framesBegun);
        }
    }

    private boolean hasInputsLeft() {
        return roster.isPlaying(self) && inputsGiven < setup.inputCount();
    }

    private int frameOfNextInput() {
        return inputsGiven + 1 + setup.inputDelay();
    }
}
