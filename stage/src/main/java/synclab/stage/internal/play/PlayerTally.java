package synclab.stage.internal.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.TickLength;
import synclab.core.internal.inputs.Chords;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.effects.ThingEvents;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.screens.KeyWaits;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Counts what one player felt of the network, from the events of that player's own machine. */
public final class PlayerTally {
    /** Enough of each kind's worst to choose a few from that are not close together. */
    private static final int MISHAPS_KEPT = 16;

    private final int player;
    private final Scenario scenario;
    private final TickLength tick;
    private final int speed;
    private final Map<Integer, Long> unreadPresses = new TreeMap<>();
    private final LongSummaryStatistics certainWaits = new LongSummaryStatistics();
    private final KeyWaits keys;
    private final Map<Mishap.Kind, List<Mishap>> worst = new EnumMap<>(Mishap.Kind.class);
    private final Jumps jumpFinder;
    private int lastInput = Buttons.NONE;
    private int inputsGiven;
    private int inputsConfirmed;

    /** Where a client has just drawn its player, after smoothing. */
    private Position smoothed;

    private int frozenTicks;
    private int pulls;
    private int jumps;
    private int denials;

    /** The freeze that the machine is in: when it began, and how many ticks it has lasted. */
    private long freezeMicros;

    private int freezeTicks;

    PlayerTally(int player, Scenario scenario, World opening) {
        this.player = player;
        this.scenario = scenario;
        this.jumpFinder = new Jumps(player, scenario, opening);
        this.smoothed = opening.position(player);
        this.keys = new KeyWaits(smoothed, certainWaits);
        this.speed = Math.max(1, scenario.get(Settings.SPEED));
        this.tick = Clocks.tickOf(scenario, player);
    }

    /**
     * Notes that the player pressed a button at this moment of the run. Outside the grid game only directions are timed,
     * since what fire and jump do, and so when a screen shows it, is the game's own affair.
     */
    public void pressed(int button, long micros) {
        if (Games.isGrid(scenario) || Buttons.holds(button, Chords.DIRECTIONS)) {
            unreadPresses.put(button, micros);
        }
    }

    /**
     * The mean time from pressing a key until the screen follows it and keeps doing so. That includes waiting for the
     * next tick or for a freeze to end, and being pulled back. It is empty until a key has acted.
     */
    public OptionalLong keyToScreenMillis() {
        LongSummaryStatistics waits = new LongSummaryStatistics();
        waits.combine(certainWaits);
        keys.forEachFollowed(waits);
        return waits.getCount() == 0
                ? OptionalLong.empty()
                : OptionalLong.of((waits.getSum() / waits.getCount() + 500) / 1000);
    }

    public long frozenMillis() {
        return tick.millisOf(frozenTicks);
    }

    /** How often a correction or a rollback moved this player on its own screen. */
    public int pulls() {
        return pulls;
    }

    /** How often something other than this player jumped on its screen. See {@link Jumps}. */
    public int jumps() {
        return jumps;
    }

    /** How often the screen showed an effect and then took it back. */
    public int denials() {
        return denials;
    }

    /** The worst few mishaps of each kind, counting a freeze that has not ended. */
    List<Mishap> mishaps() {
        List<Mishap> all = new ArrayList<>();
        worst.values().forEach(all::addAll);
        if (freezeTicks > 0) {
            all.add(freeze());
        }
        return all;
    }

    void add(TraceEvent event) {
        countJump(event);
        if (event instanceof TraceEvent.InputGiven given) {
            endFreeze();
            read(given);
        } else if (event instanceof TraceEvent.Wait wait && wait.stall()) {
            freezeMicros = freezeTicks == 0 ? wait.micros() : freezeMicros;
            freezeTicks++;
            frozenTicks++;
        } else if (event instanceof TraceEvent.Frame frame) {
            show(frame);
        } else if (event instanceof TraceEvent.Drew drew) {
            smoothed = drew.drawing().own();
        } else if (event instanceof TraceEvent.Snapshot snapshot) {
            inputsConfirmed = snapshot.ack();
        } else if (event instanceof TraceEvent.Confirmed confirmed) {
            inputsConfirmed = confirmed.frame() - scenario.openingFrames();
        } else if (event instanceof TraceEvent.Corrected corrected) {
            keys.repaired(
                    corrected.correction().before(), corrected.correction().after());
            countPull(corrected.micros(), corrected.correction().size());
        } else if (event instanceof TraceEvent.Named named
                && named.name().equals(ThingEvents.EFFECT_TAKEN_BACK.name())) {
            long shownMillis = named.fields().getOrDefault("after_ms", 0L);
            denials++;
            keep(new Mishap(Mishap.Kind.DENIAL, player, named.micros(), shownMillis, 1000 * shownMillis));
        } else if (event instanceof TraceEvent.Rollback rollback) {
            keys.repaired(rollback.before().position(player), rollback.after().position(player));
            countPull(rollback.micros(), Jumps.distanceMoved(player, rollback.before(), rollback.after()));
        }
    }

    /** A press that another replaced before the game read it never acts, and so has no delay. */
    private void read(TraceEvent.InputGiven given) {
        boolean carriesAPress = false;
        for (Map.Entry<Integer, Long> press : unreadPresses.entrySet()) {
            if (Buttons.holds(given.buttons(), press.getKey()) && press.getValue() <= given.micros()) {
                keys.changed(press.getValue(), given.number(), given.buttons());
                carriesAPress = true;
            }
        }
        if (carriesAPress) {
            unreadPresses.values().removeIf(micros -> micros <= given.micros());
        } else if (given.buttons() != lastInput) {
            keys.changedUntimed(given.number(), given.buttons());
        }
        lastInput = given.buttons();
        inputsGiven = given.number();
    }

    private void show(TraceEvent.Frame frame) {
        Position own = frame.world().position(player);
        if (scenario.get(Settings.ENGINE).hasPeers()) {
            keys.drawn(frame.micros(), frame.frame() - scenario.openingFrames(), inputsConfirmed, own, own);
        } else {
            int inputsShown = scenario.get(Settings.PREDICTION) ? inputsGiven : inputsConfirmed;
            keys.drawn(frame.micros(), inputsShown, inputsConfirmed, own, smoothed);
        }
    }

    private void endFreeze() {
        if (freezeTicks > 0) {
            keep(freeze());
            freezeTicks = 0;
        }
    }

    private Mishap freeze() {
        long micros = tick.microsOf(freezeTicks);
        return new Mishap(Mishap.Kind.FREEZE, player, freezeMicros, tick.millisOf(freezeTicks), micros);
    }

    private void countPull(long micros, int distance) {
        if (distance > 0) {
            pulls++;
            keep(new Mishap(Mishap.Kind.PULL, player, micros, distance, tick.microsOf(distance) / speed));
        }
    }

    private void countJump(TraceEvent event) {
        int distance = jumpFinder.in(event);
        if (distance > 0) {
            jumps++;
            keep(new Mishap(Mishap.Kind.JUMP, player, event.micros(), distance, tick.microsOf(distance) / speed));
        }
    }

    private void keep(Mishap mishap) {
        List<Mishap> kept = worst.computeIfAbsent(mishap.kind(), unused -> new ArrayList<>());
        kept.add(mishap);
        kept.sort(Comparator.comparingLong(Mishap::lostMicros).reversed());
        if (kept.size() > MISHAPS_KEPT) {
            kept.remove(MISHAPS_KEPT);
        }
    }
}
