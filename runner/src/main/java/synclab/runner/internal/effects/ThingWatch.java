package synclab.runner.internal.effects;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import synclab.core.Probe;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.Things;
import synclab.runner.scenario.Metric;

/** Gives each player's screen its {@link Ledger}s, reports what they find as {@link ThingEvents}, and keeps the totals. */
public final class ThingWatch {
    private final List<Kind> kinds;
    private final World start;
    private final LongSupplier clock;
    private final Optional<Sightlines> sightlines;
    private final LongSummaryStatistics handOvers = new LongSummaryStatistics();
    private final LongSummaryStatistics peeks = new LongSummaryStatistics();
    private long effectsGuessed;
    private long effectsDenied;
    private long spawnsGuessed;
    private long spawnsDenied;

    /** The clock gives the run's time in microseconds. */
    public ThingWatch(EngineGame game, World start, LongSupplier clock) {
        this.kinds = game.kinds();
        this.start = start;
        this.clock = clock;
        this.sightlines = game.hasAimedShots() ? Optional.of(new Sightlines(game, start)) : Optional.empty();
    }

    /** A peer has no spawns to hand over, since it runs the whole game itself. */
    public ScreenWatch ofPeer(int player, Probe probe) {
        return watch(player, probe, List.of(effectsOn(probe)));
    }

    public ScreenWatch ofClient(int player, Probe probe) {
        return watch(player, probe, List.of(spawnsOn(probe, player), effectsOn(probe)));
    }

    public void addMetrics(Map<Metric, Long> metrics) {
        metrics.put(Metric.EVENTS_PREDICTED, effectsGuessed);
        metrics.put(Metric.EVENTS_DENIED, effectsDenied);
        metrics.put(Metric.SPAWNS_PREDICTED, spawnsGuessed);
        metrics.put(Metric.SPAWNS_DENIED, spawnsDenied);
        metrics.put(Metric.HAND_OVER_MS, meanMillis(handOvers));
        metrics.put(Metric.PEEKS, peeks.getCount());
        metrics.put(Metric.PEEKER_ADVANTAGE_MS, meanMillis(peeks));
    }

    private ScreenWatch watch(int player, Probe probe, List<Ledger> ledgers) {
        if (!start.has(player)) {
            return ScreenWatch.NONE;
        }
        Sightlines.Listener onPeek = (peeker, advantageMicros) -> {
            peeks.accept(advantageMicros);
            ThingEvents.PEEKED.report(probe, peeker, millisOf(advantageMicros));
        };
        ledgers.forEach(ledger -> ledger.confirmed(0, start, 0, 0));
        return new ScreenWatch() {
            @Override
            public void confirmed(World world, int tick, int step) {
                ledgers.forEach(ledger -> ledger.confirmed(clock.getAsLong(), world, tick, step));
            }

            @Override
            public void drawn(World world, int oldestTick, int step) {
                ledgers.forEach(ledger -> ledger.drawn(clock.getAsLong(), world, oldestTick, step));
                sightlines.ifPresent(lines -> lines.drawn(clock.getAsLong(), player, world, onPeek));
            }
        };
    }

    private Ledger effectsOn(Probe probe) {
        return new Ledger(thing -> thing.kind().isEffect(), new Ledger.Listener() {
            @Override
            public void shown(Thing thing, boolean guessed) {
                effectsGuessed += guessed ? 1 : 0;
                ThingEvents.EFFECT_SHOWN.report(probe, thing.id(), kindOf(thing), guessed ? 1 : 0);
            }

            @Override
            public void confirmed(Thing thing, boolean guessed, long afterMicros) {
                ThingEvents.EFFECT_CONFIRMED.report(
                        probe, thing.id(), kindOf(thing), guessed ? 1 : 0, millisOf(afterMicros));
            }

            @Override
            public void takenBack(Thing thing, long afterMicros) {
                effectsDenied++;
                ThingEvents.EFFECT_TAKEN_BACK.report(probe, thing.id(), kindOf(thing), millisOf(afterMicros));
            }
        });
    }

    /** A spawn that a snapshot brought is no news, so only guesses are reported. */
    private Ledger spawnsOn(Probe probe, int player) {
        return new Ledger(
                thing -> Things.isSpawn(thing.kind()) && Things.isOwnedBy(thing, player), new Ledger.Listener() {
                    @Override
                    public void shown(Thing thing, boolean guessed) {
                        if (guessed) {
                            spawnsGuessed++;
                            ThingEvents.SPAWN_PREDICTED.report(probe, thing.id(), kindOf(thing));
                        }
                    }

                    @Override
                    public void confirmed(Thing thing, boolean guessed, long afterMicros) {
                        if (guessed) {
                            handOvers.accept(afterMicros);
                            ThingEvents.SPAWN_HANDED_OVER.report(
                                    probe, thing.id(), kindOf(thing), millisOf(afterMicros));
                        }
                    }

                    @Override
                    public void takenBack(Thing thing, long afterMicros) {
                        spawnsDenied++;
                        ThingEvents.SPAWN_TAKEN_BACK.report(probe, thing.id(), kindOf(thing), millisOf(afterMicros));
                    }
                });
    }

    private int kindOf(Thing thing) {
        return kinds.indexOf(thing.kind()) + 1;
    }

    private static long meanMillis(LongSummaryStatistics micros) {
        return micros.getCount() == 0 ? 0 : millisOf(micros.getSum() / micros.getCount());
    }

    private static long millisOf(long micros) {
        return (micros + 500) / 1000;
    }
}
