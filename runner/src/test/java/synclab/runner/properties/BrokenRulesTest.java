package synclab.runner.properties;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import synclab.core.Position;
import synclab.core.Seat;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.core.wire.Entity;
import synclab.runner.Parts;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.hunt.game.Brawl;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.statesync.Confirmed;
import synclab.statesync.DeltaEncoder;
import synclab.statesync.RemoteView;
import synclab.statesync.StateSyncParts;

/** The tests of {@link RulesOfEveryGameTest} can fail: each is given a game, a part or a link that breaks its rule. */
class BrokenRulesTest {
    private static final GameChoice ARENA = GameChoice.named("arena");

    private final RulesOfEveryGameTest rules = new RulesOfEveryGameTest();

    @Test
    void inputsAppliedAsTheyArrive() {
        Matchup broken = new Matchup(GameChoice.GRID, Engine.LOCKSTEP, "lockstep.fault=arrival_order");

        assertFails(rules::anyDeliveryOrderGivesTheSameWorld, broken, "each frame's hash");
    }

    @Test
    void aFieldLeftOutOfTheSave() {
        Playable<?> forgetful = new Brawl() {
            @Override
            public List<Thing> assemble(List<Thing> things, List<Thing> start) {
                return super.assemble(things, start).stream()
                        .map(thing -> thing.id() == 1 ? thing.with("vx", 0) : thing)
                        .toList();
            }
        };

        assertFails(rules::saveStepRestoreStepRepeatsExactly, onLockstep(forgetful), "from its things");
    }

    @Test
    void peersWithDifferentRules() {
        Matchup broken = new Matchup(ARENA, Engine.LOCKSTEP, "world.speed_percent=99", "ticks=20");

        assertFails(rules::aHealthyGameNeverRaisesADesync, broken, "desyncs");
    }

    @Test
    void aLinkThatDeliversNothing() {
        Matchup broken = new Matchup(ARENA, Engine.LOCKSTEP, "network.loss_percent=100");

        assertFails(rules::aLinkThatCanDeliverTheSmallestMessageLetsTheGameFinish, broken, "finished");
    }

    @Test
    void lagThatStays() {
        Matchup broken = new Matchup(GameChoice.GRID, Engine.STATESYNC, "change.2.latency_ms=400");

        assertFails(rules::lagReturnsToNormalOnceTheLinkDoes, broken, "the last lags");
    }

    @Test
    void aRollbackThatLeavesStateBehind() {
        Matchup broken = new Matchup(GameChoice.GRID, Engine.ROLLBACK, "lockstep.fault=unsaved_state");

        assertFails(rules::creatingAndDestroyingThingsSurvivesAnyRollback, broken, "each frame's hash");
    }

    @Test
    void aViewThatBlendsEverything() {
        StateSyncParts gliding = new StateSyncParts() {
            @Override
            public RemoteView view(Seat seat, RemoteView usual) {
                return new GlidingView(usual, 3 - seat.player());
            }
        };

        assertFails(rules::aRespawnIsNeverBlended, arenaWith(gliding), "jumps_not_blended");
    }

    @Test
    void aDeltaThatLeavesRemovalsOut() {
        StateSyncParts forgetful = new StateSyncParts() {
            @Override
            public DeltaEncoder encoder(DeltaEncoder usual) {
                return new DeltaEncoder() {
                    @Override
                    public void acknowledge(int tick) {
                        usual.acknowledge(tick);
                    }

                    @Override
                    public Encoded encode(int tick, List<Entity> entities) {
                        Encoded whole = usual.encode(tick, entities);
                        return new Encoded(whole.baseline(), whole.changed(), List.of());
                    }
                };
            }
        };

        assertFails(rules::whatIsDecodedEqualsWhatWasSentAndEntitySetsConverge, arenaWith(forgetful), "snapshots_true");
    }

    @Test
    void aGameThatIgnoresItsInputs() {
        Playable<?> deaf = new Brawl() {
            @Override
            public List<Thing> act(List<Thing> state, int player, int input) {
                return state;
            }

            @Override
            public List<Thing> advance(List<Thing> state) {
                return state;
            }
        };

        assertFails(
                rules::somethingHappened,
                new Matchup(GameChoice.of("deaf", deaf), Engine.LOCKSTEP, "ticks=20"),
                "player 1's places");
    }

    /** Draws the other player halfway between where it was last drawn and where it should be. */
    private static final class GlidingView implements RemoteView {
        private final RemoteView usual;
        private final int other;
        private Position last = new Position(0, 0);

        GlidingView(RemoteView usual, int other) {
            this.usual = usual;
            this.other = other;
        }

        @Override
        public void add(Confirmed snapshot, int localTick) {
            usual.add(snapshot, localTick);
        }

        @Override
        public Picture draw(int localTick) {
            Picture right = usual.draw(localTick);
            Position target = right.world().position(other);
            last = new Position((last.x() + target.x() + 1) / 2, (last.y() + target.y() + 1) / 2);
            return new Picture(
                    right.world().withPosition(other, last),
                    right.time(),
                    right.basis(),
                    right.bufferedMicros(),
                    right.starved());
        }
    }

    private static Matchup onLockstep(Playable<?> game) {
        return new Matchup(GameChoice.of("broken", game), Engine.LOCKSTEP);
    }

    private static Matchup arenaWith(StateSyncParts replaced) {
        return new Matchup(ARENA, Engine.STATESYNC, List.of(), new Parts() {
            @Override
            public StateSyncParts stateSync(Scenario scenario) {
                return replaced;
            }
        });
    }

    private static void assertFails(Consumer<Matchup> rule, Matchup broken, String reason) {
        assertThatThrownBy(() -> rule.accept(broken))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(reason);
    }
}
