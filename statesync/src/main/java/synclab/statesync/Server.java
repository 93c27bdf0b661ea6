package synclab.statesync;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import synclab.core.Host;
import synclab.core.HostingPlayer;
import synclab.core.Node;
import synclab.core.Position;
import synclab.core.Refusal;
import synclab.core.Schedule;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.CauseProbe;
import synclab.core.internal.engine.EngineGame;
import synclab.core.wire.Command;
import synclab.statesync.internal.HitBehindCover;

/**
 * The only node whose world is real. It waits for no client. Read {@link #onTick}, then {@link ClientInboxes} for what
 * comes in and {@link Broadcaster} for what goes out.
 *
 * <p>Invariant: each input is applied once, in order, and only as far as the {@link Gatekeeper} allows.
 */
final class Server implements Node {
    private final StateSyncSetup setup;
    private final Schedule<EngineGame> games;
    private final ClientInboxes inboxes;
    private final Gatekeeper gatekeeper;
    private final Quantiser quantiser;
    private final Rewinder rewinder;
    private final Broadcaster broadcaster;

    private EngineGame game;
    private World world;
    private int tick;
    private boolean over;

    Server(
            StateSyncSetup setup,
            Schedule<EngineGame> games,
            ClientInboxes inboxes,
            Gatekeeper gatekeeper,
            Rewinder rewinder,
            Broadcaster broadcaster) {
        this.setup = setup;
        this.games = games;
        this.inboxes = inboxes;
        this.gatekeeper = gatekeeper;
        this.quantiser = new Quantiser(setup.snapshots().quantum());
        this.rewinder = rewinder;
        this.broadcaster = broadcaster;
        this.game = games.at(0);
        this.world = setup.opening();
        rewinder.remember(world);
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        inboxes.receive(host, from, message).ifPresent(snapshotAck -> broadcaster.heard(from, snapshotAck));
    }

    @Override
    public void onTick(Host host) {
        tick++;
        game = games.at(host.nowMicros());
        inboxes.beginTick(host, tick);

        // 1. Apply the inputs that are due. A player may have none, or several that arrived together.
        boolean more = true;
        while (more) {
            more = applyOneInputEach(host);
        }

        // 2. Move what nobody steers.
        world = game.advance(world);

        // 3. Remember this moment, for shots that will be aimed at it.
        rewinder.remember(quantiser.playersAsSeen(world));

        // 4. Send each client the result, and the number of its last input that went into it.
        inboxes.reportHeld(host, world, over);
        host.probe().stepped(tick, world);
        broadcaster.send(host, tick, world, inboxes, over);
    }

    /** Applies at most one input of each player, in player order. Returns whether it applied any. */
    private boolean applyOneInputEach(Host host) {
        boolean any = false;
        for (int player = 1; player <= world.playerCount() && !over; player++) {
            if (inboxes.hasOneDue(player) && !waitsForRoom(player) && inboxes.mayApplyNext(player)) {
                apply(host, player, inboxes.applied(player) + 1, inboxes.take(player));
                any = true;
            }
        }
        return any;
    }

    private void apply(Host host, int player, int number, InputBuffer.Received received) {
        Command command = received.command();
        if (number == 1 && !world.has(player)) {
            world = game.admit(world, player, setup.start());
        }
        World before = world;
        Optional<Position> believed = believedClaim(host, player, number, received);
        world = believed.isPresent() ? standAt(believed.get(), player) : game.act(world, player, command.buttons());
        CauseProbe.of(host.probe())
                .moved(player, received.sender(), command.buttons(), believed.isPresent(), before, world);
        if (game.fires(before, player, command.buttons())) {
            fire(host, player, number, command);
        }

        over = setup.listen() && player == HostingPlayer.ADDRESS && !world.has(player);
        int distance = world.has(player) ? before.position(player).distanceTo(world.position(player)) : 0;
        host.probe().inputApplied(player, number, received.sender(), distance);
    }

    private void fire(Host host, int shooter, int number, Command command) {
        World actual = world;
        World judged =
                command.aim().map(aim -> rewinder.rewind(actual, shooter, aim)).orElse(actual);
        OptionalInt target = game.target(judged, shooter, command.buttons());
        Shot shot = new Shot(shooter, number, target.isPresent(), judged, actual);
        host.probe().shot(shot);
        if (target.isPresent()) {
            world = game.hit(world, shooter, target.getAsInt());
            HitBehindCover.reportIfSo(host.probe(), game, shot, target.getAsInt());
        }
    }

    /** Where the client says that its input took it, if it says so and the server takes its word. */
    private Optional<Position> believedClaim(Host host, int player, int number, InputBuffer.Received received) {
        Optional<Position> claim = received.command().claim();
        if (claim.isPresent() && !gatekeeper.believes(world.position(player), claim.get())) {
            host.probe().inputRefused(received.sender(), number, Refusal.CLAIMED_POSITION);
            return Optional.empty();
        }
        return claim;
    }

    /** The player acts with no key at the claimed place, so that it picks up whatever is there. */
    private World standAt(Position claim, int player) {
        return world.has(player)
                ? game.act(world.withPosition(player, game.nearestPlace(claim.x(), claim.y())), player, Buttons.NONE)
                : world;
    }

    /** If there is no room for a latecomer, it waits for as long as another player has inputs left and so might move. */
    private boolean waitsForRoom(int player) {
        return inboxes.applied(player) == 0
                && !world.has(player)
                && !game.hasRoomFor(world, player, setup.start())
                && IntStream.rangeClosed(1, world.playerCount())
                        .anyMatch(other -> world.has(other) && inboxes.applied(other) < setup.inputCount());
    }
}
