package synclab.stage.internal.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import synclab.core.game.Buttons;
import synclab.core.internal.TickLength;
import synclab.core.internal.inputs.Chords;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.keys.KeyRecorder;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.things.Board;

/**
 * One round on a simulated network, from its countdown to its result. It has no clock of its own: the caller says how
 * much time has passed.
 *
 * <p>Invariant: {@link #scenario} runs headless to exactly what has been played. Keys and changes of the network are
 * only ever added after the moment that the run has reached.
 */
public final class Round {
    public static final int MILLIS = 30_000;
    public static final int COUNTDOWN_MILLIS = 3000;

    /** The most that one frame should move a round on, so that no play is lost while the screen hangs. */
    public static final long LONGEST_FRAME_MICROS = 250_000;

    /** The phases, in order. Only a blind round asks for a guess. */
    public enum Phase {
        READY,
        COUNTDOWN,
        PLAYING,
        GUESSING,
        OVER
    }

    private final RoundSetup setup;
    private final Simulation simulation;
    private final List<PlayerScreen> screens = new ArrayList<>();
    private final List<KeyRecorder> recorders = new ArrayList<>();

    /** The scenario with every change of the network, but without the keys. */
    private Scenario unsteered;

    private Phase phase = Phase.READY;

    /** Negative during the countdown. */
    private long nowMicros = -1000L * COUNTDOWN_MILLIS;

    private Optional<Engine> guess = Optional.empty();

    /**
     * Takes its latency, loss and recordings from {@code network}. Throws {@link synclab.core.internal.engine.GameFault} if
     * the game cannot even start.
     */
    public Round(RoundSetup setup, Scenario network) {
        this.setup = setup;
        this.unsteered = setup.scenarioOn(network);
        this.simulation = new Simulation(unsteered, this::record);
        for (int player = 1; player <= unsteered.players().size(); player++) {
            recorders.add(new KeyRecorder(setup.game().controls()));
            screens.add(new PlayerScreen(player, unsteered));
        }
    }

    public RoundSetup setup() {
        return setup;
    }

    public Phase phase() {
        return phase;
    }

    public boolean isUnderWay() {
        return phase == Phase.COUNTDOWN || phase == Phase.PLAYING;
    }

    /** Whether the engine must still be kept secret. */
    public boolean isBlind() {
        return setup.mode() == RoundSetup.Mode.BLIND && phase != Phase.OVER;
    }

    /** The time since the start. It is negative during the countdown. */
    public long nowMicros() {
        return nowMicros;
    }

    /** The screens of the people at the keyboard. */
    public List<PlayerScreen> screens() {
        return setup.people().stream().map(player -> screens.get(player - 1)).toList();
    }

    public void start() {
        if (phase == Phase.READY) {
            phase = Phase.COUNTDOWN;
        }
    }

    public void advance(long elapsedMicros) {
        if (!isUnderWay()) {
            return;
        }
        long target = Math.min(nowMicros + elapsedMicros, 1000L * MILLIS);
        if (phase == Phase.COUNTDOWN && target >= 0) {
            phase = Phase.PLAYING;
            recorders.forEach(KeyRecorder::restart);
        }
        nowMicros = target;
        if (phase == Phase.PLAYING) {
            catchUp();
            if (simulation.isOver()) {
                stop();
            }
        }
    }

    /** Ends the round where it has got to. During the countdown, it goes back to being ready. */
    public void stop() {
        if (phase == Phase.COUNTDOWN) {
            phase = Phase.READY;
            nowMicros = -1000L * COUNTDOWN_MILLIS;
            recorders.forEach(recorder -> recorder.releaseAll(0));
        } else if (phase == Phase.PLAYING) {
            // A scenario can only stop on a whole millisecond, and under tick_hz a tick may fall just before this
            // moment.
            nowMicros = 1000 * Math.max(1, (nowMicros + 999) / 1000);
            catchUp();
            unsteered = unsteered.with(Settings.STOP_MS, (int) (nowMicros / 1000));
            phase = isBlind() && fault().isEmpty() ? Phase.GUESSING : Phase.OVER;
        }
    }

    /** What the game did wrong, if that ended the round. */
    public Optional<String> fault() {
        return simulation.failure().map(RuntimeException::getMessage);
    }

    /** {@code button} is one of {@link Buttons}, perhaps with an aim. A race for coins has no use for the grid's shots. */
    public void press(int player, int button) {
        boolean counts = setup.game().title() != RoundGame.Title.GRID || Buttons.holds(button, Chords.DIRECTIONS);
        if (counts && isUnderWay() && recorders.get(player - 1).press(button, nextMillis()) && phase == Phase.PLAYING) {
            screens.get(player - 1).tally().pressed(button, 1000 * nextMillis());
        }
    }

    /** Turns the buttons that the player pressed with an aim, and still holds. */
    public void aim(int player, int degrees) {
        if (isUnderWay()) {
            recorders.get(player - 1).aim(degrees, nextMillis());
        }
    }

    public void release(int player, int button) {
        if (isUnderWay()) {
            recorders.get(player - 1).release(button, nextMillis());
        }
    }

    /** Lets go of everything that anyone holds. */
    public void releaseAll() {
        setup.people().forEach(player -> release(player, Chords.BUTTONS));
    }

    /** Whether a tick falls within this much time from now. An aim that is turned again before then is never read. */
    public boolean ticksWithin(long micros) {
        TickLength tick = Clocks.tickOf(unsteered);
        return tick.ticksIn(Math.max(0, nowMicros + micros)) > tick.ticksIn(Math.max(0, nowMicros));
    }

    /** Changes a setting of the links from now on. The run carries on, and nothing is run again. */
    public void setLink(Setting<Integer> setting, int value) {
        if (phase == Phase.GUESSING || phase == Phase.OVER) {
            return;
        }
        unsteered = phase == Phase.PLAYING
                ? LiveEdits.fromNowOn(unsteered, nowMicros, setting, value)
                : unsteered.with(setting, value);
        simulation.followLinksOf(unsteered);
    }

    /** Answers a blind round's question, which ends the secret. */
    public void guess(Engine engine) {
        if (phase == Phase.GUESSING) {
            guess = Optional.of(engine);
            phase = Phase.OVER;
        }
    }

    /** What has been played, as an ordinary scenario. */
    public Scenario scenario() {
        Scenario played = unsteered;
        for (int player : setup.people()) {
            played = played.withPlayer(
                    player, Settings.KEYS, Optional.of(recorders.get(player - 1).keys()));
        }
        return played;
    }

    /** The digest of the run so far. */
    public long digest() {
        return simulation.result().digest();
    }

    /**
     * The game as it stands for good: the server's, or the last frame that a peer has run with everyone's real keys. A
     * screen may be ahead of that or behind it.
     */
    public Board settled() {
        if (!setup.engine().hasPeers()) {
            return screens.get(0)
                    .machine()
                    .field()
                    .boardOf(simulation.result().nodes().get(0).world());
        }
        MachineRecord furthest = screens.stream()
                .map(PlayerScreen::machine)
                .max(Comparator.comparingInt(machine -> machine.confirmedAt(nowMicros)))
                .orElseThrow();
        return furthest.boardOfFrame(furthest.confirmedAt(nowMicros));
    }

    /** What was guessed, if this was a blind round. */
    public Optional<Engine> guessed() {
        return guess;
    }

    private void catchUp() {
        setup.people()
                .forEach(player ->
                        simulation.steer(player, recorders.get(player - 1).keys()));
        simulation.advanceTo(nowMicros);
    }

    /** The run has reached {@link #nowMicros}, so a key can only count from just after it. */
    private long nextMillis() {
        return nowMicros / 1000 + 1;
    }

    private void record(TraceEvent event) {
        screens.forEach(screen -> screen.add(event));
    }
}
