package synclab.statesync;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import synclab.core.HostingPlayer;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.core.internal.EngineSettings;
import synclab.core.internal.TickLength;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.Things;
import synclab.core.internal.inputs.ButtonController;
import synclab.core.wire.Codec;
import synclab.core.wire.Entity;
import synclab.statesync.internal.AutoDelay;
import synclab.statesync.internal.ClockSteering;
import synclab.statesync.internal.PredictionScope;

/**
 * What a server and its clients agree on before a game, and the methods that build their nodes.
 *
 * @param start where each player first appears. One who is absent from it is a spectator.
 * @param latecomers the players who are not in the game until their first input arrives
 * @param inputCount how many inputs each player gives
 * @param listen whether player 1's machine runs the server
 */
public record StateSyncSetup(
        World start,
        List<Integer> latecomers,
        int inputCount,
        long tickMicros,
        boolean listen,
        Authority authority,
        SnapshotOptions snapshots,
        Codec codec) {
    /**
     * What goes into snapshots.
     *
     * @param every ticks from one to the next
     * @param quantum positions are sent in steps of this
     * @param interestRadius in cells; 0 sends everything
     */
    public record SnapshotOptions(int every, boolean delta, int quantum, int interestRadius) {}

    /**
     * How a client predicts and draws. With no reconciliation given, it does not predict.
     *
     * @param interpolationMicros if negative, the client fits the delay to its link
     */
    public record ClientOptions(
            Optional<Reconciliation> reconciliation,
            int threshold,
            int smoothingPercent,
            long interpolationMicros,
            long extrapolationMicros) {}

    /**
     * The server.
     *
     * @param holdTicks how long it holds inputs back
     * @param rewindTicks how far back it may judge a shot; 0 is no lag compensation
     * @param admittedMicros when each player connects, which a real server learns from the handshake
     */
    public Node server(
            Schedule<Rules> rules, int holdTicks, int rewindTicks, List<Long> admittedMicros, StateSyncParts parts) {
        EngineSettings settings = EngineSettings.of(parts);
        Schedule<EngineGame> games = settings.gameAt(Node.SERVER, rules);
        EngineGame game = games.at(0);
        Sightings sightings = new Sightings(start.playerCount(), LagCompensation.ticksToKeep(rewindTicks));
        for (int client = 1; client <= start.playerCount(); client++) {
            sightings.add(client, 0, knownAtFirst(client, game));
        }
        Gatekeeper gatekeeper = parts.gatekeeper(authority);
        return new Server(
                this,
                games,
                new ClientInboxes(
                        this,
                        new StateSyncFilter(this, game),
                        gatekeeper,
                        holdTicks,
                        steeredClients(settings),
                        admittedMicros),
                gatekeeper,
                parts.rewinder(new LagCompensation(game, rewindTicks, sightings)),
                new Broadcaster(
                        this,
                        game,
                        predictsWorld(settings),
                        parts.interest(interest(game)),
                        sightings,
                        () -> parts.encoder(snapshots.delta() ? new AcknowledgedDeltas() : new FullSnapshots())));
    }

    /** A listen server's own player ticks with it, so there is nothing to steer. */
    private Map<Integer, ClockSteering> steeredClients(EngineSettings settings) {
        Map<Integer, ClockSteering> steered = new TreeMap<>();
        if (settings.get("statesync.clock_steering", false)) {
            for (int player = 1; player <= start.playerCount(); player++) {
                if (player != serverAddress()) {
                    steered.put(player, new ClockSteering(settings.tickLength(tickMicros), snapshots.every()));
                }
            }
        }
        return steered;
    }

    public Node client(Seat seat, ClientOptions options, StateSyncParts parts) {
        EngineSettings settings = EngineSettings.of(parts);
        int player = seat.player();
        Schedule<EngineGame> games = settings.gameAt(player, seat.rules());
        EngineGame game = games.at(0);
        List<Entity> known = knownAtFirst(player, game);
        Confirmed opening = new Confirmed(0, 0, known, game.worldOf(known, start));

        boolean predictsWorld =
                predictsWorld(settings) && options.reconciliation().isPresent() && start.has(player);
        ButtonPredictor usual = predictsWorld
                ? new WorldPrediction(player, games, start, opening.world(), options.threshold())
                : options.reconciliation()
                        .<ButtonPredictor>map(choice -> new LocalPrediction(
                                player, games, start.player(player), options.threshold(), choice.reconciler()))
                        .map(self -> withOwnThings(self, settings, player, games, opening.world()))
                        .orElseGet(() -> new NoPrediction(player));
        ButtonPredictor predictor = ButtonPredictor.of(parts.predictor(seat, start.position(player), usual));

        // A client that predicts the world draws nothing in the past.
        TickLength tick = settings.tickLength(tickMicros);
        long wantedMicros = predictsWorld ? 0 : options.interpolationMicros();
        boolean auto = wantedMicros < 0;
        Optional<AutoDelay> autoDelay = auto ? Optional.of(new AutoDelay(tick, snapshots.every())) : Optional.empty();
        long delayMicros = auto ? AutoDelay.longestMicros(tick, snapshots.every()) : wantedMicros;
        Interpolator interpolator = new Interpolator(
                opening, game, start, tick, delayMicros, autoDelay, predictsWorld ? 0 : options.extrapolationMicros());

        ServerLink server = new ServerLink(this, seat, game, opening.world(), predictor);
        Smoother smoother = new Smoother(options.smoothingPercent());
        return new Client(
                ButtonController.of(seat.controller()),
                server,
                predictor,
                parts.view(seat, interpolator),
                new ClientScreen(player, start.has(player), game, server, predictor, smoother, autoDelay));
    }

    /** The world at tick 0. */
    public World opening() {
        World world = start;
        for (int player : latecomers) {
            world = world.withPlayer(player, Player.ABSENT);
        }
        return world;
    }

    int serverAddress() {
        return listen ? HostingPlayer.ADDRESS : Node.SERVER;
    }

    int inputCountOf(int player) {
        return start.has(player) ? inputCount : 0;
    }

    private static boolean predictsWorld(EngineSettings settings) {
        return settings.get("statesync.predict", PredictionScope.SELF) == PredictionScope.WORLD;
    }

    /** Adds the prediction of whichever of the player's spawns and effects the settings ask for. */
    private static ButtonPredictor withOwnThings(
            ButtonPredictor self, EngineSettings settings, int player, Schedule<EngineGame> games, World opening) {
        boolean spawns = settings.get("statesync.predict_spawns", false);
        boolean events = settings.get("statesync.predict_events", false);
        Predicate<Thing> isPredicted =
                thing -> (spawns && Things.isSpawn(thing.kind())) || (events && Things.isOwnedEffect(thing.kind()));
        return spawns || events
                ? new ThingPrediction(self, new RunAhead(player, games, opening), isPredicted, opening)
                : self;
    }

    private Interest interest(EngineGame game) {
        int radius = snapshots.interestRadius();
        return radius == 0
                ? entities -> centre -> entities
                : new PlacelessToo(new SpatialGrid(Math.max(game.width(), game.height()), radius), game);
    }

    /**
     * What a client draws before any snapshot. The opening world is out of date for a latecomer, which draws none of
     * it if the game can do without.
     */
    private List<Entity> knownAtFirst(int player, EngineGame game) {
        List<Entity> everything = game.entities(opening());
        if (latecomers.contains(player) && game.copesWithMissingThings()) {
            return everything.stream().filter(entity -> !game.hasPlace(entity)).toList();
        }
        return start.has(player) ? interest(game).survey(everything).around(start.position(player)) : everything;
    }
}
