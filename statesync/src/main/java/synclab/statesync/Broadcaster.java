package synclab.statesync;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import synclab.core.Host;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.engine.EngineGame;
import synclab.core.wire.Entity;
import synclab.core.wire.Message.Snapshot;

/** Makes each client's snapshot: what is of interest to it, quantised, as a delta against what it has. */
final class Broadcaster {
    private static final class Subscriber {
        final DeltaEncoder encoder;
        boolean listening;

        Subscriber(DeltaEncoder encoder, boolean listening) {
            this.encoder = encoder;
            this.listening = listening;
        }
    }

    private final StateSyncSetup setup;
    private final EngineGame game;
    private final boolean sendsInputs;
    private final Interest interest;
    private final Sightings sightings;
    private final Quantiser quantiser;
    private final List<Subscriber> subscribers = new ArrayList<>();

    /** It {@code sendsInputs} if the clients predict the whole world, and so need the keys that the others hold. */
    Broadcaster(
            StateSyncSetup setup,
            EngineGame game,
            boolean sendsInputs,
            Interest interest,
            Sightings sightings,
            Supplier<DeltaEncoder> encoders) {
        this.setup = setup;
        this.game = game;
        this.sendsInputs = sendsInputs;
        this.interest = interest;
        this.sightings = sightings;
        this.quantiser = new Quantiser(setup.snapshots().quantum());
        for (Player player : setup.opening().players()) {
            subscribers.add(new Subscriber(encoders.get(), player.present()));
        }
    }

    void heard(int client, int snapshotAck) {
        Subscriber subscriber = subscribers.get(client - 1);
        subscriber.listening = true;
        subscriber.encoder.acknowledge(snapshotAck);
    }

    void send(Host host, int tick, World world, ClientInboxes inboxes, boolean over) {
        if (tick % setup.snapshots().every() != 0) {
            return;
        }
        List<Entity> everything = game.entities(world);
        Interest.Survey survey = interest.survey(everything);
        for (int client = 1; client <= subscribers.size(); client++) {
            Subscriber subscriber = subscribers.get(client - 1);
            // If the link has no room, make no snapshot: an unsent one would push a useful baseline out.
            if (subscriber.listening && host.room(client) > 0) {
                boolean left = inboxes.applied(client) > 0 && !world.has(client);
                Position centre = (world.has(client) ? world : setup.start()).position(client);
                List<Entity> seen = setup.start().has(client) ? survey.around(centre) : everything;
                sendTo(host, client, tick, left ? List.of() : quantiser.pack(seen, client), inboxes, over);
                // A player who has left gets one snapshot for each message, until it sees its leave acknowledged.
                subscriber.listening = !left;
            }
        }
    }

    private void sendTo(Host host, int client, int tick, List<Entity> entities, ClientInboxes inboxes, boolean over) {
        sightings.add(client, tick, entities);
        DeltaEncoder.Encoded delta = subscribers.get(client - 1).encoder.encode(tick, entities);
        byte[] bytes = setup.codec()
                .encode(new Snapshot(
                        tick,
                        inboxes.applied(client),
                        delta.baseline(),
                        delta.changed(),
                        delta.removed(),
                        over,
                        inboxes.paceOf(client),
                        sendsInputs ? lastInputsOf(entities, inboxes) : List.of()));
        host.probe().snapshotSent(client, delta.baseline(), delta.changed().size(), bytes.length);
        host.send(client, bytes);
    }

    /** A client is not told the keys of a player whom it cannot see. */
    private List<Integer> lastInputsOf(List<Entity> seen, ClientInboxes inboxes) {
        List<Integer> inputs = new ArrayList<>(Collections.nCopies(subscribers.size(), Buttons.NONE));
        seen.stream()
                .mapToInt(Entity::id)
                .takeWhile(id -> id <= subscribers.size())
                .forEach(player -> inputs.set(player - 1, inboxes.lastInput(player)));
        return inputs;
    }
}
