package synclab.runner.internal.causes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.runner.Parts;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.statesync.Confirmed;
import synclab.statesync.Predictor;
import synclab.statesync.StateSyncParts;

/** The causes of corrections and rollbacks. Unless a test says otherwise, a move is 200 and a round trip 4 ticks. */
class RepairCausesTest {
    private static final String SERVER = "engine = 'statesync'\nticks = 20\n";
    private static final String BUMPING = SERVER + "world.collisions = true\n";

    @Test
    void aMismatchGivesBothSteps() {
        assertThat(Explained.builtIn("rubber-band").at(1)).hasSize(20).allSatisfy(cause -> {
            assertThat(cause.reason()).isEqualTo("speed_mismatch");
            assertThat(cause.facts())
                    .containsAllEntriesOf(Map.of("client_step", 100L, "server_step", 70L, "moves", 1L));
        });
    }

    /** Each move is 30 out, so the fourth passes the threshold. */
    @Test
    void smallErrorsAddUp() {
        assertThat(Explained.builtIn("rubber-band", "statesync.threshold=100").at(1))
                .hasSize(5)
                .allMatch(cause -> cause.reason().equals("speed_mismatch") && Fact.MOVES.in(cause) == 4);
    }

    /** Six inputs are under way. The snap leaves five guesses as they were, and puts the sixth back. */
    @Test
    void aSnapCausesTheCorrectionsAfterIt() {
        assertThat(Explained.builtIn("rubber-band", "statesync.reconciliation=snap")
                        .reasonsAt(1))
                .startsWith("speed_mismatch", "stale_guess", "stale_guess", "stale_guess", "stale_guess", "snap");
    }

    @Test
    void walkingIntoSomeoneWhoWasNotYetThere() {
        assertThat(Explained.builtIn("head-on").linesAt(1))
                .singleElement()
                .asString()
                .endsWith("blocked_on_server {player=1, number=31, other=2}");
    }

    /** Player 2 is a cell further down after five moves, but player 1 sees that only four ticks later. */
    @Test
    void beingStoppedBySomeoneWhoHadGone() {
        Explained run = Explained.toml(
                BUMPING + "player = [{start = [0, 0], inputs = 'S*5 R*5'}, {start = [1, 0], inputs = 'D*10'}]");

        assertThat(run.linesAt(1))
                .singleElement()
                .asString()
                .endsWith("blocked_on_client {player=1, number=6, other=2}");
    }

    /** Player 2 stands at 2.4, and is sent as 2.0. So the client stops at 1.0, where the server goes on to 1.4. */
    @Test
    void aRoundedPositionChangesACollision() {
        String game =
                BUMPING + "player = [{start = [0, 0], inputs = 'S*8 R*12'}, {start = [2, 0], inputs = 'R*2 S*18'}]";

        assertThat(Explained.toml(game, "statesync.quantum=1000").reasonsAt(1)).containsExactly("rounding", "rounding");
        assertThat(Explained.toml(game).causes()).isEmpty();
    }

    /** The mismatch puts each move 10 out. Once the two are close, a replay may also lose a whole move of 100. */
    @Test
    void withAMismatchAndCollisionsEachCorrectionHasItsOwnCause() {
        List<TraceEvent> trace = new ArrayList<>();
        Scenario scenario =
                Scenarios.builtIn("head-on").with(Settings.SPEED_PERCENT, 90).with(Settings.THRESHOLD, 0);
        new Simulation(scenario, trace::add).finish();

        Set<String> sizesAndReasons = new TreeSet<>();
        for (int index = 0; index < trace.size(); index++) {
            if (trace.get(index) instanceof TraceEvent.Corrected corrected && corrected.node() == 1) {
                sizesAndReasons.add(
                        corrected.correction().size() + " " + ((TraceEvent.Cause) trace.get(index + 1)).reason());
            }
        }
        assertThat(sizesAndReasons).containsExactly("10 speed_mismatch", "110 blocked_in_replay");
    }

    /**
     * A move is 220 on the server, so player 2 is out of the way after input 8. The client hears that at 600 ms. Its
     * move 10, from 1.94 to 2.14, had been blocked, and the replay makes it.
     */
    @Test
    void aReplayThatIsNoLongerBlockedIsBlamedForItsJump() {
        Explained run = Explained.toml(
                BUMPING + "player = [{start = [0, 0], inputs = 'R*20'}, {start = [3, 0], inputs = 'S*3 D*17'}]",
                "world.speed_percent=110");
        assertThat(run.linesAt(1))
                .filteredOn(line -> !line.contains("speed_mismatch"))
                .containsExactly("600 freed_in_replay {player=1, number=10, other=2}");
    }

    /**
     * A move is 202 on the server, so input 7 passes the threshold, 14 ahead. Move 10 had ended at 2.000, just a cell
     * from player 2. In the replay it would end at 2.014, and is blocked, although player 2 never moved.
     */
    @Test
    void anErrorThatCarriesAReplayIntoSomeoneIsNotBlamedForTheJump() {
        Explained run = Explained.toml(
                BUMPING + "player = [{start = [0, 0], inputs = 'R*20'}, {start = [3, 0], inputs = 'S*20'}]",
                "world.speed_percent=101",
                "statesync.threshold=13");

        assertThat(run.linesAt(1)).startsWith("550 blocked_in_replay {player=1, number=10, other=2}");
    }

    @Test
    void aTeleportIsRefused() {
        assertThat(Explained.toml(SERVER + "player = [{start = [0, 0], inputs = 'S*20', cheat = 'teleport'}]")
                        .linesAt(1))
                .containsExactly("700 refused_claim {player=1, number=10}", "1200 refused_claim {player=1, number=20}");
    }

    @Test
    void aForgeryNamesItsSender() {
        Explained run = Explained.toml(
                SERVER + "player = [{inputs = 'R*20', cheat = 'impersonate'}, {start = [0, 0], inputs = 'S*20'}]",
                "statesync.authority=client");

        assertThat(run.at(2))
                .isNotEmpty()
                .allMatch(cause -> cause.reason().equals("forged_input") && Fact.OTHER.in(cause) == 1);
    }

    /** Only the first forgery gets through, and is applied as inputs 1 and 2. Input 3 left at 150 ms, and claims the start. */
    @Test
    void aClaimFromBeforeACorrectionUndoesIt() {
        Explained run = Explained.toml(
                SERVER + "player = [{inputs = 'R*20', cheat = 'impersonate'}, {start = [0, 0], inputs = 'S*20'}]\n"
                        + "change = [{at_ms = 51, player = 1, loss_percent = 100}, {at_ms = 2000, player = 1, loss_percent = 0}]",
                "statesync.authority=client");
        assertThat(run.linesAt(2))
                .startsWith("250 forged_input {player=2, number=2, other=1}", "350 old_claim {player=2, number=3}");
    }

    @Test
    void aTamperedInputIsGivenAsSentAndAsApplied() {
        Explained run =
                Explained.toml(SERVER + "player = [{start = [5, 5], inputs = 'R S*19'}]", "network.tamper_percent=100");

        assertThat(run.at(1)).singleElement().satisfies(cause -> {
            assertThat(cause.reason()).isEqualTo("tampered_input");
            assertThat(Fact.GUESSED.buttonsIn(cause)).isEqualTo(Buttons.RIGHT);
            assertThat(Fact.ACTUAL.buttonsIn(cause)).isEqualTo(Buttons.LEFT);
        });
    }

    @Test
    void aLatecomerIsMovedOffATakenCell() {
        Explained run = Explained.toml(BUMPING
                + "player = [{start = [3, 3], inputs = 'S*20'}, {start = [3, 3], inputs = 'S*20', start_ms = 500}]");

        assertThat(run.reasonsAt(2)).containsExactly("moved_start");
    }

    @Test
    void aReplacedPredictorThatBreaksTheRulesIsNamed() {
        Parts parts = new Parts() {
            @Override
            public StateSyncParts stateSync(Scenario scenario) {
                return new StateSyncParts() {
                    @Override
                    public Predictor predictor(Seat seat, Position start, Predictor usual) {
                        return new AlwaysDown(usual);
                    }
                };
            }
        };

        assertThat(Explained.of(Explained.parse(SERVER + "player = [{start = [0, 0], inputs = 'R*20'}]"), parts)
                        .reasonsAt(1))
                .isNotEmpty()
                .containsOnly("faulty_prediction");
    }

    /** With no delay, the key for frame 11 is given at 550 ms, and arrives at 650. */
    @Test
    void aRollbackSaysWhatWasGuessedAndWhatWasReal() {
        Explained run = Explained.toml(
                "engine = 'rollback'\nticks = 20\nplayer = [{inputs = 'S*20'}, {inputs = 'S*10 U*10'}]",
                "lockstep.input_delay=0");

        assertThat(run.linesAt(1))
                .containsExactly(
                        "650 wrong_guess {player=2, frame=11, guessed=%d, actual=%d}".formatted((int) 'S', (int) 'U'));
        assertThat(run.at(2)).isEmpty();
    }

    @Test
    void theSelfTestIsNotTakenForAWrongGuess() {
        Explained run = Explained.toml(
                "engine = 'rollback'\nticks = 20\nplayer = [{inputs = 'S*20'}, {inputs = 'S*10 U*10'}]",
                "lockstep.input_delay=0",
                "lockstep.self_test=true");

        assertThat(run.reasonsAt(1)).containsOnly("self_test", "wrong_guess").containsOnlyOnce("wrong_guess");
        assertThat(run.reasonsAt(2)).isNotEmpty().containsOnly("self_test");
    }

    private record AlwaysDown(Predictor usual) implements Predictor {
        @Override
        public void onInput(Host host, Input input, World confirmed) {
            usual.onInput(host, Input.DOWN, confirmed);
        }

        @Override
        public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
            return usual.onSnapshot(host, snapshot);
        }

        @Override
        public Player own(World confirmed) {
            return usual.own(confirmed);
        }

        @Override
        public void jumpTo(Position place) {
            usual.jumpTo(place);
        }
    }
}
