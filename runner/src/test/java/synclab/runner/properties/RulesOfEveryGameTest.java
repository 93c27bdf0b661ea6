package synclab.runner.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.core.Node;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.GameFault;
import synclab.core.internal.engine.Things;
import synclab.net.TransportKind;
import synclab.net.codec.WireFormat;
import synclab.runner.TraceEvent;
import synclab.runner.internal.effects.ThingEvents;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Words;

/**
 * The rules that hold for every game on every engine. Each test also asserts that what its rule is about really
 * occurred. {@link BrokenRulesTest} shows that they can fail.
 */
class RulesOfEveryGameTest {
    private static final String ALL = "synclab.runner.properties.Matchup#all";

    private static final List<String> CLEAN_LINK =
            List.of("network.jitter_ms=0", "network.loss_percent=0", "network.duplicate_percent=0");

    /**
     * Peers run the same frames whatever their links do. A server plays an input in the tick after it arrives, so there
     * the order is changed only within a tick.
     */
    @ParameterizedTest
    @MethodSource(ALL)
    void anyDeliveryOrderGivesTheSameWorld(Matchup matchup) {
        List<String> scripted = with(contest(matchup), "ticks=40", "network.latency_ms=0");
        PlayedGame oneFirst = play(matchup, scripted, CLEAN_LINK, "player.1.latency_ms=10", "player.2.latency_ms=40");
        PlayedGame other = oneFirst.hasPeers()
                ? play(matchup, scripted, List.of(), "network.jitter_ms=200")
                : play(matchup, scripted, CLEAN_LINK, "player.1.latency_ms=40", "player.2.latency_ms=10");

        assertThat(arrivalOrder(other)).isNotEqualTo(arrivalOrder(oneFirst));
        // Two paddles never meet, so in hockey it cannot matter who moves first.
        assertThat(whoActsFirstMatters(oneFirst))
                .isEqualTo(!matchup.game().name().equals("hockey"));
        assertThat(other.hashes())
                .as("each frame's hash")
                .containsOnly(oneFirst.hashes().get(0));
        other.assertSound();
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void changingAnyFieldChangesTheHash(Matchup matchup) {
        PlayedGame played = matchup.usual();
        Set<Kind> seen = new HashSet<>();
        Set<Kind> changed = new HashSet<>();
        for (World world : played.history()) {
            List<Thing> things = played.game().things(world);
            things.stream().filter(thing -> seen.add(thing.kind())).forEach(thing -> {
                for (World other : worldsWithOneFieldChanged(played, things, thing)) {
                    assertThat(other.hash()).as("%s", thing).isNotEqualTo(world.hash());
                    changed.add(thing.kind());
                }
            });
        }

        assertThat(changed).hasSizeGreaterThan(2).isEqualTo(seen);
    }

    /** A rollback saves by keeping the world, and a snapshot by listing its things. */
    @ParameterizedTest
    @MethodSource(ALL)
    void saveStepRestoreStepRepeatsExactly(Matchup matchup) {
        PlayedGame played = matchup.usual();
        EngineGame game = played.game();
        List<World> history = played.history();
        Set<World> reached = new HashSet<>();
        for (int frame = 0; frame < 180; frame += 10) {
            World saved = history.get(frame);
            List<Thing> listed = game.things(saved);
            List<World> first = stepsFrom(saved, played, frame);

            reached.addAll(first);
            assertThat(stepsFrom(saved, played, frame))
                    .as("from the kept world")
                    .isEqualTo(first);
            assertThat(stepsFrom(game.assemble(listed, played.start()), played, frame))
                    .as("from its things")
                    .isEqualTo(first);
        }
        assertThat(reached).hasSizeGreaterThan(100);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aHealthyGameNeverRaisesADesync(Matchup matchup) {
        PlayedGame played = matchup.usual();

        assertThat(played.result().metric(Metric.DESYNCS)).as("desyncs").isZero();
        assertThat(played.result().metric(Metric.UNCONVERGED)).isZero();
        // There must have been comparisons, and frames that were only predicted, or waited for, to get them wrong on.
        assertThat(
                        played.hasPeers()
                                ? played.events(TraceEvent.HashCheck.class, 1)
                                : played.events(TraceEvent.PredictionCheck.class, 1))
                .hasSizeGreaterThan(50);
        assertThat(played.result()
                        .metric(
                                switch (matchup.engine()) {
                                    case ROLLBACK -> Metric.ROLLBACKS;
                                    case LOCKSTEP -> Metric.STALL_TICKS;
                                    default -> Metric.PACKETS_LOST;
                                }))
                .isPositive();
        played.assertSound();
    }

    /** At 4 kbit/s a tick has room for 25 bytes, which is less than a packet's headers. */
    @ParameterizedTest
    @MethodSource(ALL)
    void aLinkThatCanDeliverTheSmallestMessageLetsTheGameFinish(Matchup matchup) {
        PlayedGame thin = play(matchup, CLEAN_LINK, List.of(), "ticks=40", "network.bandwidth_kbps=4");

        assertThat(thin.result().finished()).as("finished").isTrue();
        assertThat(Collections.max(thin.lagsMillis())).isGreaterThan(500);
        thin.assertSound();
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void lagReturnsToNormalOnceTheLinkDoes(Matchup matchup) {
        List<String> outage = List.of(
                "change.1.at_ms=3000", "change.1.loss_percent=100", "change.2.at_ms=5000", "change.2.loss_percent=0");
        List<Long> lags = play(matchup, CLEAN_LINK, outage, "tick_ms=100", "ticks=160", "statesync.input_buffer=2")
                .assertSound()
                .lagsMillis();
        long normal = Collections.max(lags.subList(10, 20));

        assertThat(Collections.max(lags)).isGreaterThan(normal + 1500);
        // The machines' ticks may end up aligned differently, which costs up to one tick each way.
        assertThat(lags.subList(140, 150)).as("the last lags").allMatch(lag -> lag <= normal + 200);
    }

    /** The taps are shorter than a tick. The latency jumps among them, so the engines catch up or change their delay. */
    @ParameterizedTest
    @MethodSource(ALL)
    void onePressIsOneAction(Matchup matchup) {
        int taps = 8;
        String keys = IntStream.rangeClosed(1, taps)
                .mapToObj(tap -> 613 * tap + ":F " + (613 * tap + 20) + ":S")
                .collect(Collectors.joining(" "));
        PlayedGame played = matchup.play(
                "ticks=120",
                "player.1.keys=" + keys,
                "lockstep.input_delay=auto",
                "network.latency_ms=20",
                "change.1.at_ms=1200",
                "change.1.latency_ms=250",
                "change.2.at_ms=3600",
                "change.2.latency_ms=20");

        assertThat(played.inputsPlayed(1))
                .as("actions")
                .filteredOn(input -> input == Buttons.FIRE)
                .hasSize(taps);
        assertThat(
                        played.hasPeers()
                                ? played.events(TraceEvent.DelayChanged.class, 1)
                                                .size()
                                        > 1
                                : played.result().metric(Metric.INPUT_STARVED_TICKS) > 0)
                .isTrue();
        played.assertSound();
    }

    /** The grid game has no effects, but a shot there must likewise count once, however often its frame is run. */
    @ParameterizedTest
    @MethodSource(ALL)
    void anEffectIsConfirmedOnceOrTakenBack(Matchup matchup) {
        if (matchup.game().isGrid()) {
            PlayedGame played = matchup.play("ticks=60", "player.1.inputs=" + "F R F L ".repeat(15));

            assertThat(played.assertSound().result().metric(Metric.SHOTS)).isEqualTo(30);
            assertThat(played.result().metric(Metric.ROLLBACKS) > 0).isEqualTo(matchup.engine() == Engine.ROLLBACK);
            return;
        }
        PlayedGame played = guessingEverything(matchup);
        Set<Integer> real = played.history().stream()
                .flatMap(world -> Things.of(world).stream())
                .filter(thing -> thing.kind().isEffect())
                .map(Thing::id)
                .collect(Collectors.toSet());
        for (int player : List.of(1, 2)) {
            List<Integer> confirmed = played.thingsIn(ThingEvents.EFFECT_CONFIRMED, player);
            List<Integer> verdicts = new ArrayList<>(confirmed);
            verdicts.addAll(played.thingsIn(ThingEvents.EFFECT_TAKEN_BACK, player));

            assertThat(confirmed)
                    .as("confirmed effects")
                    .isNotEmpty()
                    .doesNotHaveDuplicates()
                    .isSubsetOf(real);
            assertThat(played.thingsIn(ThingEvents.EFFECT_SHOWN, player)).containsExactlyInAnyOrderElementsOf(verdicts);
        }
        assertThat(played.result().metric(Metric.EVENTS_PREDICTED) > 0).isEqualTo(matchup.engine() != Engine.LOCKSTEP);
        played.assertSound();
    }

    @Test
    void aPredictedSpawnIsHandedOverAndNeverDrawnTwice() {
        PlayedGame played = new Matchup(GameChoice.named("arena"), Engine.STATESYNC)
                .play(
                        "statesync.predict_spawns=true",
                        "statesync.predict_events=true",
                        "player.1.inputs=(J@180) S*19 (J@270)",
                        "ticks=80")
                .assertSound();

        assertThat(played.thingsIn(ThingEvents.SPAWN_HANDED_OVER, 1))
                .isNotEmpty()
                .isSubsetOf(played.thingsIn(ThingEvents.SPAWN_PREDICTED, 1));
        for (int rocket : played.thingsIn(ThingEvents.SPAWN_PREDICTED, 1)) {
            String onScreen = framesOf(played).stream()
                    .map(world -> Things.find(world, rocket).isPresent() ? "x" : ".")
                    .collect(Collectors.joining());
            assertThat(onScreen).as("rocket %d, frame by frame", rocket).matches("\\.*x+\\.+");
        }
    }

    /** A client's repair is its rollback. Lockstep has none, and must only agree. */
    @ParameterizedTest
    @MethodSource(ALL)
    void creatingAndDestroyingThingsSurvivesAnyRollback(Matchup matchup) {
        PlayedGame played = guessingEverything(matchup);
        List<World> history = played.history();

        assertThat(played.hashes())
                .as("each frame's hash")
                .containsOnly(history.stream().map(World::hash).toList());
        assertThat(PlayedGame.anyStep(history, played::hasSpawn)).isTrue();
        if (matchup.engine() == Engine.ROLLBACK) {
            assertThat(played.trace())
                    .anyMatch(event -> event instanceof TraceEvent.Replayed again
                            && played.hasSpawn(again.before(), again.after()));
        }
        played.assertSound();
    }

    /** A peer shows only whole frames. A client draws between snapshots, and must have done so across a respawn. */
    @ParameterizedTest
    @MethodSource(ALL)
    void aRespawnIsNeverBlended(Matchup matchup) {
        PlayedGame played = matchup.usual().assertSound();

        assertThat(PlayedGame.anyStep(played.history(), played::hasRespawn)).isTrue();
        if (matchup.engine() == Engine.LOCKSTEP) {
            assertThat(played.history()).containsAll(framesOf(played));
        } else if (matchup.engine() == Engine.ROLLBACK) {
            assertThat(PlayedGame.anyStep(framesOf(played), played::hasRespawn)).isTrue();
        } else {
            assertThat(Stream.of(1, 2)).anyMatch(client -> drewAcrossARespawn(played, client));
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void whatIsDecodedEqualsWhatWasSentAndEntitySetsConverge(Matchup matchup) {
        PlayedGame played = matchup.usual().assertSound();

        assertThat(played.inputsPlayed(1)).isEqualTo(played.inputsGiven(1));
        assertThat(played.inputsPlayed(2)).isEqualTo(played.inputsGiven(2));
        assertThat(played.result().metric(Metric.PACKETS_LOST)).isPositive();
        if (!played.hasPeers()) {
            List<World> decoded = played.events(TraceEvent.Snapshot.class, 1).stream()
                    .map(TraceEvent.Snapshot::world)
                    .toList();
            assertThat(played.events(TraceEvent.SnapshotSent.class, Node.SERVER))
                    .anyMatch(sent -> sent.baseline() > 0);
            assertThat(PlayedGame.anyStep(
                            decoded,
                            (was, is) ->
                                    played.idsOf(is).size() < played.idsOf(was).size()))
                    .as("a thing was removed")
                    .isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void everyCodecCarriesTheGameOverEveryTransport(Matchup matchup) {
        for (WireFormat codec : WireFormat.values()) {
            for (TransportKind transport : TransportKind.values()) {
                PlayedGame played = matchup.play(
                                "ticks=16",
                                "network.codec=" + Words.keyOf(codec),
                                "network.transport=" + Words.keyOf(transport))
                        .assertSound();

                assertThat(played.inputsPlayed(1)).hasSize(16).isEqualTo(played.inputsGiven(1));
                assertThat(played.history()).last().isNotEqualTo(played.start());
            }
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void somethingHappened(Matchup matchup) {
        PlayedGame played = matchup.usual();
        List<World> history = played.history();

        for (int player : List.of(1, 2)) {
            assertThat(history.stream().map(world -> world.position(player)).distinct())
                    .as("player %d's places", player)
                    .hasSizeGreaterThan(10);
        }
        assertThat(history.get(history.size() - 1).players()).anyMatch(player -> player.score() > 0);
    }

    /** The usual match, in which a client predicts the whole world, as a rollback peer does. */
    private static PlayedGame guessingEverything(Matchup matchup) {
        return matchup.engine() == Engine.STATESYNC
                ? play(matchup, matchup.usual().asScripts(), List.of("statesync.predict=world"))
                : matchup.usual();
    }

    private static PlayedGame play(Matchup matchup, List<String> first, List<String> second, String... more) {
        return matchup.play(
                Stream.of(first, second, List.of(more)).flatMap(List::stream).toArray(String[]::new));
    }

    private static List<String> with(List<String> settings, String... more) {
        return Stream.concat(settings.stream(), Stream.of(more)).toList();
    }

    /** The players walk into each other in the grid game, and otherwise fire at each other in the same frame. */
    private static List<String> contest(Matchup matchup) {
        if (matchup.game().isGrid()) {
            return List.of(
                    "player.1.start=[0, 0]", "player.2.start=[2, 0]", "player.1.inputs=R*40", "player.2.inputs=L*40");
        }
        World start = matchup.usual().start();
        int angle = Fixed.angle(
                start.position(2).x() - start.position(1).x(),
                start.position(2).y() - start.position(1).y());
        return List.of(
                "player.1.inputs=(F@" + angle + ") R*39", "player.2.inputs=(F@" + (angle + 180) % 360 + ") L*39");
    }

    private static boolean whoActsFirstMatters(PlayedGame played) {
        EngineGame game = played.game();
        World world = played.start();
        for (int index = 0; index < played.inputsGiven(1).size(); index++) {
            int first = played.inputsGiven(1).get(index);
            int second = played.inputsGiven(2).get(index);
            World swapped = game.advance(game.actAndShoot(game.actAndShoot(world, 2, second), 1, first));
            world = game.step(world, List.of(first, second));
            if (!swapped.equals(world)) {
                return true;
            }
        }
        return false;
    }

    /** The senders of all packets, in the order in which those arrived. */
    private static List<Integer> arrivalOrder(PlayedGame played) {
        return Stream.of(1, 2)
                .flatMap(player -> played.events(TraceEvent.Packet.class, player).stream())
                .filter(packet -> !packet.arrivalMicros().isEmpty())
                .sorted(Comparator.comparing(packet -> packet.arrivalMicros().get(0)))
                .map(TraceEvent.Packet::node)
                .limit(40)
                .toList();
    }

    /** A game may refuse a value or ignore it, as it does the place of a placeless thing. Those are left out. */
    private static List<World> worldsWithOneFieldChanged(PlayedGame played, List<Thing> things, Thing thing) {
        List<Thing> variants =
                new ArrayList<>(List.of(thing.at(thing.x() + 1, thing.y()), thing.at(thing.x(), thing.y() + 1)));
        thing.kind().fields().forEach(field -> variants.add(thing.with(field, thing.get(field) ^ 1)));
        List<World> worlds = new ArrayList<>();
        for (Thing variant : variants) {
            List<Thing> edited = things.stream()
                    .map(old -> old.equals(thing) ? variant : old)
                    .toList();
            try {
                worlds.add(played.game().assemble(edited, played.start()));
            } catch (GameFault refused) {
                assertThat(variant.values()).as("a place is never refused").isNotEqualTo(thing.values());
            }
        }
        return worlds.stream()
                .filter(world -> !played.game().things(world).equals(things))
                .toList();
    }

    private static List<World> stepsFrom(World saved, PlayedGame played, int frame) {
        List<Integer> first = played.inputsGiven(1);
        List<Integer> second = played.inputsGiven(2);
        List<World> worlds = new ArrayList<>();
        World world = saved;
        for (int index = frame; index < frame + 10; index++) {
            world = played.game().step(world, List.of(first.get(index), second.get(index)));
            worlds.add(world);
        }
        return worlds;
    }

    private static List<World> framesOf(PlayedGame played) {
        return played.events(TraceEvent.Frame.class, 1).stream()
                .map(TraceEvent.Frame::world)
                .toList();
    }

    /** Snapshots are two ticks or more apart, so a client that draws twice from one has drawn a moment between two. */
    private static boolean drewAcrossARespawn(PlayedGame played, int client) {
        List<TraceEvent.Snapshot> snapshots = played.events(TraceEvent.Snapshot.class, client);
        List<TraceEvent.Drew> drawings = played.events(TraceEvent.Drew.class, client);
        return IntStream.range(1, snapshots.size())
                .filter(at -> played.hasRespawn(
                        snapshots.get(at - 1).world(), snapshots.get(at).world()))
                .anyMatch(at -> drawings.stream()
                                .filter(drew -> drew.drawing().basisTick()
                                                == snapshots.get(at - 1).tick()
                                        && drew.micros() > snapshots.get(at).micros())
                                .count()
                        > 1);
    }
}
