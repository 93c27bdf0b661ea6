package synclab.ui.internal.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.core.World;
import synclab.net.NetEvent;
import synclab.net.Procedure;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;

/** What one machine knows of a real game, gathered from its trace. It keeps only the latest of everything. */
final class RealGameLog {
    /** The most characters in a line of chat, whether it is typed here or received. */
    static final int LONGEST_CHAT = 200;

    private static final int MOST_LINES = 100;

    /** What is written beside the board at one moment, safe to hand to another thread. */
    record GameFacts(
            Optional<World> world,
            boolean desynced,
            String agreement,
            String roundTrip,
            int inputsGiven,
            List<String> chat) {}

    private final Deque<String> chat = new ArrayDeque<>();
    private int seat;
    private @Nullable World world;
    private int inputsGiven;
    private final Deque<TraceEvent.Confirmed> unchecked = new ArrayDeque<>();
    private String agreement = "";
    private boolean desynced;
    private int repairs;
    private String roundTrip = "";
    private NetEvent.@Nullable Disconnected loss;

    /** Call it before the first event. */
    void setSeat(int ownSeat) {
        seat = ownSeat;
    }

    /**
     * Takes in one event. A host's process also runs the server or relay, of which only the network events are used.
     */
    void add(TraceEvent event) {
        if (event instanceof TraceEvent.Net net) {
            addNet(net);
        } else if (isOwn(event)) {
            addOwn(event);
        }
    }

    boolean isOwn(TraceEvent event) {
        return event.node() == seat;
    }

    GameFacts facts(Engine engine) {
        String hashes = agreement.isEmpty() ? Messages.get("real.unchecked") : agreement;
        return new GameFacts(
                Optional.ofNullable(world),
                desynced,
                switch (engine) {
                    case LOCKSTEP -> hashes;
                    case ROLLBACK -> hashes + "\n" + Messages.get("real.rollbacks", repairs);
                    default -> Messages.get("real.corrections", repairs);
                },
                roundTrip.isEmpty() ? Messages.get("real.unmeasured") : roundTrip,
                inputsGiven,
                List.copyOf(chat));
    }

    /** The first connection to another process that ended. */
    Optional<NetEvent.Disconnected> loss() {
        return Optional.ofNullable(loss);
    }

    private void addOwn(TraceEvent event) {
        if (event instanceof TraceEvent.Frame stepped) {
            world = stepped.world();
        } else if (event instanceof TraceEvent.InputGiven given) {
            inputsGiven = given.number();
        } else if (event instanceof TraceEvent.Confirmed confirmed && !desynced) {
            unchecked.add(confirmed);
        } else if (event instanceof TraceEvent.HashCheck check && check.matched() && !desynced) {
            // Frames are compared in the order in which they were confirmed, and one check may cover several.
            unchecked.removeIf(frame -> frame.frame() < check.frame());
            TraceEvent.Confirmed checked = unchecked.remove();
            agreement = Messages.get("real.matches", check.frame(), Units.hash(checked.hash(), 8));
        } else if (event instanceof TraceEvent.Desync desync && !desynced) {
            desynced = true;
            agreement = Messages.get(
                    desync.peer() == seat ? "real.differs.self" : "real.differs",
                    desync.frame(),
                    Units.hash(desync.hash(), 8),
                    desync.peer(),
                    Units.hash(desync.peerHash(), 8));
        } else if (event instanceof TraceEvent.Corrected || event instanceof TraceEvent.Rollback) {
            repairs++;
        }
    }

    private void addNet(TraceEvent.Net net) {
        int peer = net.event().peer();
        boolean remote = seat > 1 || peer > 1;
        if (net.event() instanceof NetEvent.RoundTrip trip && remote) {
            roundTrip = Messages.get("real.roundTrip", Units.machine(peer, false), trip.micros() / 1e3);
        } else if (net.event() instanceof NetEvent.Disconnected ended && remote && loss == null) {
            loss = ended;
        } else if (net.event() instanceof NetEvent.Called called
                && net.node() == seat
                && called.call().procedure() == Procedure.CHAT) {
            String text = called.call().argument();
            String line =
                    text.substring(0, Math.min(text.length(), LONGEST_CHAT)).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
            chat.add(Messages.get("real.line", Units.machine(peer, false), line));
            if (chat.size() > MOST_LINES) {
                chat.remove();
            }
        }
    }
}
