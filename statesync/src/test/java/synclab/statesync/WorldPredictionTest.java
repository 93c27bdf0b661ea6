package synclab.statesync;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.Probe;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.PlayableAdapter;
import synclab.core.internal.hockey.Hockey;
import synclab.statesync.internal.InputLead;
import synclab.statesync.internal.WorldRepair;

/**
 * Player 1 gives input n in tick n, and holds Up. A trip takes two ticks. The puck starts at x = 5000 and goes 75 to the
 * left in each tick, so its place tells which of the server's ticks a screen shows.
 */
class WorldPredictionTest implements Host, Probe, WorldRepair.Listener {
    private static final EngineGame GAME = new PlayableAdapter<>(new Hockey(100, 50, 20), 0);
    private static final World START = GAME.start(2, 1);
    private static final int TRIP = 2;
    private static final int TICKS = 40;

    private final List<WorldRepair> repairs = new ArrayList<>();
    private final List<Correction> corrections = new ArrayList<>();

    /** By client tick, from 1. */
    private final List<Integer> ticksShown = new ArrayList<>();

    private IntUnaryOperator arrivalOfInput = number -> number + TRIP;
    private IntPredicate snapshotArrives = tick -> true;
    private IntUnaryOperator opponentsKeyInTick = tick -> Buttons.NONE;
    private int inputCount = TICKS;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void theScreenShowsTheTickInWhichItsNewestInputIsAppliedHoweverRareSnapshotsAre(int every) {
        snapshotArrives = tick -> tick % every == 0;

        play();

        assertLead(TRIP, 7, TICKS);
        assertThat(repairs).isEmpty();
        assertThat(corrections).isEmpty();
    }

    @Test
    void jitterOnTheWayToTheServerDoesNotShakeThePuck() {
        arrivalOfInput = number -> number + TRIP + (number % 3 == 0 ? 1 : 0);

        play();

        assertLead(TRIP, 5, TICKS);
        assertThat(repairs).isEmpty();
    }

    @Test
    void whileItsInputsCannotGetThroughTheWorldKeepsItsPace() {
        arrivalOfInput = number -> number >= 10 && number < 25 ? 25 + TRIP : number + TRIP;

        play();

        assertLead(TRIP, 5, TICKS);
        assertThat(repairs).isEmpty();
        assertThat(corrections).isEmpty();
    }

    @Test
    void aLastingRiseInLatencyIsFollowedInOneJump() {
        arrivalOfInput = number -> number + TRIP + (number >= 10 ? 3 : 0);

        play();

        // Input 10 is applied in tick 15, and is the first of the samples that must all agree.
        int followed = 15 + InputLead.SAMPLES - 1 + TRIP;
        assertLead(TRIP, 5, followed - 1);
        assertLead(TRIP + 3, followed, TICKS);
        assertThat(repairs).extracting(WorldRepair::distance).containsExactly(3 * 75);
    }

    @Test
    void aLastingFallInLatencyIsFollowedToo() {
        arrivalOfInput = number -> number < 10 ? Math.min(number + 5, 10 + TRIP) : number + TRIP;

        play();

        assertLead(TRIP, 20, TICKS);
        assertThat(repairs).extracting(WorldRepair::distance).containsExactly(3 * 75);
    }

    @Test
    void theOpponentsChangeOfKeyCostsOneRepairOfARoundTripsMoves() {
        opponentsKeyInTick = tick -> tick >= 20 ? Buttons.DOWN : Buttons.NONE;

        play();

        assertThat(repairs).singleElement().satisfies(repair -> {
            assertThat(repair.thing()).isEqualTo(2);
            assertThat(repair.to().y() - repair.from().y()).isEqualTo(75 + 150 + 225 + 300);
        });
    }

    @Test
    void afterItsLastInputTheScreenWaitsForTheSnapshotsAndThenFollowsThem() {
        inputCount = 20;

        play();

        assertThat(ticksShown.subList(19, 26)).containsExactly(22, 22, 22, 22, 22, 23, 24);
        assertThat(repairs).isEmpty();
    }

    private void assertLead(int lead, int fromTick, int throughTick) {
        assertThat(ticksShown.subList(fromTick - 1, throughTick))
                .containsExactlyElementsOf(IntStream.rangeClosed(fromTick + lead, throughTick + lead)
                        .boxed()
                        .toList());
    }

    private void play() {
        WorldPrediction client = new WorldPrediction(1, Schedule.always(GAME), START, START, 10);
        List<Confirmed> snapshots = new ArrayList<>();
        World server = START;
        int applied = 0;
        for (int tick = 1; tick <= TICKS; tick++) {
            for (; applied < inputCount && arrivalOfInput.applyAsInt(applied + 1) <= tick; applied++) {
                server = GAME.act(server, 1, Buttons.UP);
            }
            server = GAME.advance(GAME.act(server, 2, opponentsKeyInTick.applyAsInt(tick)));
            snapshots.add(new Confirmed(tick, applied, GAME.entities(server), server));

            int sent = tick - TRIP;
            if (sent >= 1 && snapshotArrives.test(sent)) {
                client.othersHold(List.of(Buttons.UP, opponentsKeyInTick.applyAsInt(sent)));
                client.onSnapshot(this, snapshots.get(sent - 1));
            }
            if (tick <= inputCount) {
                client.onButtons(this, Buttons.UP, START);
            }
            ticksShown.add(
                    (5000 - client.drawOver(START, START, 1).units().get(0).x()) / 75);
        }
    }

    @Override
    public long nowMicros() {
        return 0;
    }

    @Override
    public void send(int to, byte[] message) {
        throw new AssertionError("A predictor sends nothing");
    }

    @Override
    public Probe probe() {
        return this;
    }

    @Override
    public void corrected(Correction correction) {
        corrections.add(correction);
    }

    @Override
    public void worldRepaired(WorldRepair repair) {
        repairs.add(repair);
    }
}
