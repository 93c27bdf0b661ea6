package synclab.runner.internal.causes;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import synclab.runner.TraceEvent;
import synclab.runner.internal.measure.Journal;
import synclab.runner.internal.recovery.RecoveryEvents;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.setup.Layout;
import synclab.runner.internal.setup.Site;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * Says why a lockstep or rollback peer stalled, by following the missing input back towards its player.
 *
 * <p>A packet is blamed only from the moment at which an ordinary one would have arrived. Until then the input is
 * missing because the trip is longer than the input delay covers, or else because its player gave it late.
 */
final class PeerStalls {
    /** Of several missing inputs, the one with the most particular cause is named, and of slow links the slowest. */
    private static final Comparator<Finding> MOST_PARTICULAR_FIRST = Comparator.<Finding>comparingInt(
                    finding -> switch (finding.kind()) {
                        case SENDER_NOT_STARTED, SENDER_JOINING -> 0;
                        case SLOW_LINK -> 2;
                        case SENDER_STARTED_LATE, SENDER_SLOWER -> 3;
                        case SENDER_STALLED, SENDER_SAT_OUT, NOT_ARRIVED -> 4;
                        case UNKNOWN -> 5;
                        default -> 1;
                    })
            .thenComparingLong(finding -> -finding.get(Fact.TRIP_MS));

    private final Journal journal;
    private final Site site;
    private final Links links;
    private final boolean star;
    private final Hubs hubs;
    private final Testbed testbed;
    private final int guessedFrames;
    private final List<Integer> players;
    private final List<PeerPace> paces = new ArrayList<>();
    private final List<Milestones> heldByRelay = new ArrayList<>();

    private int oldestNeededByAnyone;

    /** The relay's ticks, as far back as a packet can have left it that is due now. */
    private final NavigableSet<Long> hubTicksMicros = new TreeSet<>();

    PeerStalls(Scenario scenario, Testbed testbed, Site site, Links links) {
        Layout layout = Layout.of(scenario);
        this.journal = testbed.journal();
        this.site = site;
        this.links = links;
        this.star = layout.star();
        this.hubs = new Hubs(layout.authority());
        this.testbed = testbed;
        this.guessedFrames =
                scenario.get(Settings.ENGINE) == Engine.ROLLBACK ? scenario.get(Settings.MAX_PREDICTION) : 0;
        int seats = testbed.start().playerCount();
        this.players = IntStream.rangeClosed(1, seats)
                .filter(testbed.start()::has)
                .boxed()
                .toList();
        for (int seat = 1; seat <= seats; seat++) {
            paces.add(new PeerPace(
                    testbed.tickOf(seat), scenario.openingFrames(), players.contains(seat) && site.isHere(seat)));
            heldByRelay.add(new Milestones());
        }
        RecoverySettings.lateSeats(scenario).stream()
                .filter(players::contains)
                .forEach(player -> paceOf(player).comesLate());
    }

    void follow(TraceEvent event) {
        hubs.follow(event);
        if (RecoveryEvents.is(RecoveryEvents.ADMITTED, event)) {
            paceOf(RecoveryEvents.field(event, "player")).admittedIn(RecoveryEvents.field(event, "frame"));
        }
        if (event.node() > 0) {
            paceOf(event.node()).follow(event);
        }
        if (event instanceof TraceEvent.InputGiven) {
            oldestNeededByAnyone = Needed.NOTHING;
            for (PeerPace pace : paces) {
                oldestNeededByAnyone = Math.min(oldestNeededByAnyone, pace.oldestNeeded());
            }
            paceOf(event.node()).forgetBefore(oldestNeededByAnyone);
        }
    }

    void relayHolds(int player, int throughFrame) {
        if (hubTicksMicros.add(journal.nowMicros())) {
            hubTicksMicros
                    .headSet(journal.nowMicros() - Links.LONGEST_LOOK_BACK_MICROS)
                    .clear();
        }
        heldByRelay.get(player - 1).reach(throughFrame, journal.nowMicros(), oldestNeededByAnyone);
    }

    Needed neededOn(int from, int to) {
        int frame =
                star && hubs.includes(to) ? oldestNeededByAnyone : paceOf(to).oldestNeeded();
        return new Needed(frame, star && hubs.includes(from) ? 0 : paceOf(from).firstGivenMicrosFrom(frame));
    }

    Finding explain(TraceEvent.Wait wait) {
        int peer = wait.node();
        // A rollback peer stalls for the oldest input that it has guessed.
        int frame = wait.frame() - guessedFrames;
        List<Finding> findings = star
                ? throughHub(peer, frame, wait.micros())
                : wait.waitingFor().stream()
                        .filter(player -> player != peer && players.contains(player))
                        .map(player -> direct(player, peer, frame, wait.micros()))
                        .toList();
        Finding finding = findings.stream().min(MOST_PARTICULAR_FIRST).orElseGet(() -> new Finding(CauseKind.UNKNOWN));
        paceOf(peer).heldUpBy(finding);
        return finding.with(Fact.FRAME, frame);
    }

    private Finding direct(int player, int peer, int frame, long nowMicros) {
        return blameLink(player, peer, frame, nowMicros)
                .orElseGet(() -> blameTiming(
                        player,
                        peer,
                        frame,
                        visibleTrip(links.usualMicros(player, peer, frame), peer),
                        links.packetWith(player, peer, frame)));
    }

    /** A relay sends a frame only once it has everyone's input, so any player's may be the one that held it up. */
    private List<Finding> throughHub(int peer, int frame, long nowMicros) {
        int hub = hubs.of(frame);
        if (hubs.wereChanging(frame, paceOf(peer).givenMicros(frame))) {
            return List.of(new Finding(CauseKind.HOST_CHANGING).with(Fact.OTHER, hub));
        }
        if (!site.isHere(hub)) {
            // A guest in a real game knows only that its own input must go to the host and come back.
            long trip = tripThroughHub(peer, peer, frame);
            return List.of(
                    trip > coveredMicros(peer, peer, frame)
                            ? slowLink(peer, peer, frame, trip)
                            : new Finding(CauseKind.NOT_ARRIVED));
        }
        long deadline =
                lastHubTickBy(peer == hub ? nowMicros : nowMicros - Math.max(1, links.usualMicros(hub, peer, frame)));
        // The stalled peer's own input comes last, because of two equal causes the other player's is the clearer one.
        List<Integer> late = players.stream()
                .filter(player -> paceOf(player).owesInputFor(frame) && heldMicros(player, frame) > deadline)
                .sorted(Comparator.comparing(player -> player == peer))
                .toList();
        if (late.isEmpty()) {
            long assembled = players.stream()
                    .filter(player -> paceOf(player).owesInputFor(frame))
                    .mapToLong(player -> heldMicros(player, frame))
                    .max()
                    .orElse(0);
            return links.blame(hub, peer, frame, assembled, nowMicros).stream().toList();
        }
        return late.stream()
                .map(player -> blameLink(player, hub, frame, deadline)
                        .orElseGet(() -> blameTiming(
                                player,
                                peer,
                                frame,
                                tripThroughHub(player, peer, frame),
                                links.packetWith(hub, peer, frame).or(() -> links.packetWith(player, hub, frame)))))
                .toList();
    }

    private Optional<Finding> blameLink(int player, int receiver, int frame, long deadlineMicros) {
        long given = paceOf(player).givenMicros(frame);
        return given == Sending.NEVER
                ? Optional.empty()
                : links.blame(player, receiver, frame, given, deadlineMicros)
                        .map(finding -> finding.with(Fact.PLAYER, player));
    }

    /** The network has done nothing unusual to this input. So either its trip is too long, or it set out too late. */
    private Finding blameTiming(int player, int peer, int frame, long tripMicros, Optional<Sending> underWay) {
        PeerPace sender = paceOf(player);
        boolean given = sender.givenMicros(frame) != Sending.NEVER;
        boolean stuckOnSomethingElse = !given
                && sender.holdUpOf(frame)
                        .filter(cause -> cause.kind() != CauseKind.SLOW_LINK)
                        .isPresent();
        Finding finding;
        if (sender.cameLate() && sender.firstInputMicros() == Sending.NEVER) {
            finding = new Finding(CauseKind.SENDER_JOINING).with(Fact.PLAYER, player);
        } else if (site.isHere(player)
                && sender.firstInputMicros() == Sending.NEVER
                && (coveredMicros(player, peer, frame) > 0 || paceOf(peer).firstInputMicros() < journal.nowMicros())) {
            finding = new Finding(CauseKind.SENDER_NOT_STARTED).with(Fact.PLAYER, player);
        } else if (tripMicros > coveredMicros(player, peer, frame) && !stuckOnSomethingElse) {
            // On such a link the peers wait for each other in turn. Blaming the other's wait would go in a circle.
            finding = slowLink(player, peer, frame, tripMicros);
        } else {
            Optional<Finding> slowLinkElsewhere =
                    sender.holdUpOf(frame).filter(cause -> cause.kind() == CauseKind.SLOW_LINK);
            if (slowLinkElsewhere.isPresent()) {
                return slowLinkElsewhere.get().copy();
            }
            finding = new Finding(whyBehind(player, peer, frame)).with(Fact.PLAYER, player);
        }
        underWay.ifPresent(sending -> finding.pointingAt(sending.packet()));
        return finding;
    }

    private CauseKind whyBehind(int player, int peer, int frame) {
        PeerPace sender = paceOf(player);
        Optional<Finding> holdUp = sender.holdUpOf(frame);
        boolean startedLater = sender.firstInputMicros() - sender.tick.microsOf(1)
                > paceOf(peer).firstInputMicros() - paceOf(peer).tick.microsOf(1);
        if (!site.isHere(player)) {
            return CauseKind.NOT_ARRIVED;
        } else if (holdUp.isEmpty() && startedLater && sender.givenMicros(frame) == sender.firstInputMicros()) {
            return CauseKind.SENDER_STARTED_LATE;
        } else if (holdUp.isEmpty() && sender.tick.isLongerThan(paceOf(peer).tick)) {
            return CauseKind.SENDER_SLOWER;
        }
        // Packets that were quicker than usual can hide for a while that the sender has fallen behind.
        return holdUp.or(sender::latestHoldUp)
                .map(cause -> cause.equals(PeerPace.SAT_OUT) ? CauseKind.SENDER_SAT_OUT : CauseKind.SENDER_STALLED)
                .orElse(startedLater ? CauseKind.SENDER_STARTED_LATE : CauseKind.UNKNOWN);
    }

    private Finding slowLink(int player, int peer, int frame, long tripMicros) {
        Finding finding = new Finding(CauseKind.SLOW_LINK)
                .with(Fact.PLAYER, player)
                .withMillis(Fact.TRIP_MS, tripMicros)
                .with(Fact.COVERED_MS, coveredMicros(player, peer, frame) / 1000);
        if (guessedFrames > 0) {
            finding.with(Fact.GUESSED_FRAMES, guessedFrames);
        }
        if (!star && links.isRelayed(player, peer)) {
            return finding.with(Fact.VIA, 0);
        }
        int hub = hubs.of(frame);
        return star && peer != hub && player != hub ? finding.with(Fact.VIA, Math.max(0, hub)) : finding;
    }

    private long coveredMicros(int player, int peer, int frame) {
        int delay = paceOf(site.isHere(player) ? player : peer).delayAt(frame);
        int frames = delay + guessedFrames;
        return Math.max(paceOf(player).tick.microsOf(frames), paceOf(peer).tick.microsOf(frames));
    }

    /** The relay passes an input on at its next tick, even the host's own. */
    private long tripThroughHub(int player, int peer, int frame) {
        int hub = hubs.of(frame);
        long hubTickMicros = testbed.tickOf(hub).longestMicros();
        long up = Math.max(1, links.usualMicros(player, hub, frame));
        long down = peer == hub ? 0 : visibleTrip(links.usualMicros(hub, peer, frame), peer);
        return (up + hubTickMicros - 1) / hubTickMicros * hubTickMicros + down;
    }

    /** A packet that takes no time is still read only in the receiver's next tick. */
    private long visibleTrip(long latencyMicros, int peer) {
        return latencyMicros == 0 ? paceOf(peer).tick.microsOf(1) : latencyMicros;
    }

    private long lastHubTickBy(long micros) {
        return requireNonNullElse(hubTicksMicros.floor(micros), -1L);
    }

    private long heldMicros(int player, int frame) {
        return heldByRelay.get(player - 1).microsOf(frame);
    }

    private PeerPace paceOf(int seat) {
        return paces.get(seat - 1);
    }
}
