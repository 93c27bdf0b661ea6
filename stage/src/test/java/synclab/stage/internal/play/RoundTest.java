package synclab.stage.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.core.game.Buttons;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.play.RoundSetup.Mode;
import synclab.stage.internal.play.RoundSetup.Opponent;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.words.StageWords;

class RoundTest {
    private static final RoundGame GRID = RoundGame.builtIn(RoundGame.Title.GRID);
    private static final StageWords WORDS = StageWords.in(Locale.ENGLISH);
    private static final List<Integer> MOVES = List.of(Buttons.RIGHT, Buttons.UP, Buttons.LEFT, Buttons.DOWN);

    @ParameterizedTest
    @CsvSource({"LOCKSTEP, BOT", "ROLLBACK, BOT", "STATESYNC, BOT", "ROLLBACK, PERSON", "STATESYNC, PERSON"})
    void aRoundLastsThirtySecondsAndItsFileRunsToTheSameDigest(Mode mode, Opponent opponent) {
        Round round = begin(mode, opponent, 480, 5);
        int frames = 0;
        for (; round.isUnderWay(); frames++) {
            for (int player : round.setup().people()) {
                round.release(player, MOVES.get((frames / 29 + player + 3) % 4));
                round.press(player, MOVES.get((frames / 29 + player) % 4));
            }
            if (frames > 600 && frames < 640) {
                round.setLink(Settings.LATENCY_MS, 5 * (frames - 600));
                round.setLink(Settings.LOSS_PERCENT, 10 * frames);
            }
            round.advance(16_667);
        }

        Scenario saved = Scenarios.parse("saved", round.scenario().toToml(), List.of());
        Result headless = Simulation.run(saved);

        assertThat(frames).isEqualTo(1800);
        assertThat(headless.metric(Metric.DURATION_MS)).isEqualTo(30_000);
        assertThat(headless.digest()).isEqualTo(round.digest());
        assertThat(headless.passed()).isTrue();
        assertThat(saved.get(Settings.LATENCY_MS)).isEqualTo(480);
        // The sliders moved for 39 frames of a 60th of a second, which is 13 ticks.
        assertThat(saved.changes()).hasSizeBetween(13, 14);
    }

    @Test
    void aRoundThatIsStoppedEarlyKeepsOnlyWhatWasPlayed() {
        Round round = begin(Mode.LOCKSTEP, Opponent.BOT, 480, 0);
        round.advance(11_012_345);

        round.stop();

        Result headless = Simulation.run(round.scenario());
        assertThat(headless.metric(Metric.DURATION_MS)).isEqualTo(11_013);
        assertThat(headless.digest()).isEqualTo(round.digest());
    }

    @Test
    void aKeyThatIsHeldThroughTheCountdownCountsFromTheStartAndATapDoesNot() {
        Round round = new Round(new RoundSetup(GRID, Mode.STATESYNC, Opponent.BOT, 1), RoundSetup.firstNetwork());
        round.start();
        round.press(1, Buttons.UP);
        round.release(1, Buttons.UP);
        round.press(1, Buttons.RIGHT);
        round.advance(999_000);
        assertThat(textsOf(round)).contains("3", "0:30");

        round.advance(2_001_000);

        assertThat(round.scenario().players().get(0).get(Settings.KEYS)).hasToString("0:R");
    }

    /** The key is pressed 29 ms before a tick. Only lockstep has an input delay, of 3 ticks. */
    @ParameterizedTest
    @CsvSource({"LOCKSTEP, 179 ms", "ROLLBACK, 29 ms", "STATESYNC, 29 ms"})
    void theDebriefSaysHowLateKeysActed(Mode mode, String delay) {
        Round round = begin(mode, Opponent.PERSON, 150, 0);
        round.advance(1_020_000);
        round.press(1, Buttons.UP);
        round.advance(1_000_000);
        round.stop();

        assertThat(figure(round, "keys")).containsExactly(delay, "–");
        assertThat(figure(round, "frozen")).containsOnly("0 s");
    }

    /** With 10 ticks of latency and 3 of input delay, everyone waits 7 ticks after every 4 frames. */
    @Test
    void aCrawlingLockstepRoundIsFrozenForSevenTicksInEleven() {
        Round round = begin(Mode.LOCKSTEP, Opponent.BOT, 500, 0);
        round.advance(300_000);
        assertThat(textsOf(round)).contains("Waiting for P2");

        round.advance(5_200_000);
        round.stop();

        assertThat(figure(round, "frozen")).containsExactly("3.5 s");
        assertThat(Debrief.of(round, WORDS).moments())
                .hasSize(3)
                .allSatisfy(moment -> assertThat(moment.text()).endsWith("frozen for 350 ms"));
    }

    /** P2's machine hears of the key 3 ticks late, so it shows the first 4 moves at once. */
    @Test
    void inRollbackTheOtherPlayerSeesAKeyAsAJump() {
        Round round = begin(Mode.ROLLBACK, Opponent.PERSON, 150, 0);
        round.advance(990_000);
        round.press(1, Buttons.UP);
        round.advance(500_000);
        round.stop();

        assertThat(figure(round, "jumps")).containsExactly("never", "once");
        assertThat(figure(round, "pulls")).containsOnly("never");
        assertThat(Debrief.of(round, WORDS).moments()).singleElement().satisfies(moment -> {
            assertThat(moment.mishap().micros()).isEqualTo(1_150_000);
            assertThat(moment.text()).endsWith("P2 saw a jump of 0.8 cells");
        });
    }

    @Test
    void twoPlayersWhoWalkIntoEachOtherArePulledBackAsOftenAsTheServerCorrectsThem() {
        Round round = begin(Mode.STATESYNC, Opponent.PERSON, 150, 0);
        round.press(1, Buttons.RIGHT);
        round.press(2, Buttons.LEFT);
        round.advance(3_000_000);
        round.stop();
        List<TraceEvent> trace = new ArrayList<>();
        new Simulation(round.scenario(), trace::add).finish();

        for (PlayerScreen screen : round.screens()) {
            assertThat((long) screen.tally().pulls())
                    .isPositive()
                    .isEqualTo(trace.stream()
                            .filter(event -> event instanceof TraceEvent.Corrected corrected
                                    && corrected.node() == screen.player()
                                    && corrected.correction().size() > 0)
                            .count());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCKSTEP", "ROLLBACK", "STATESYNC"})
    void theBotBeatsAPersonWhoDoesNothing(Mode mode) {
        Round round = begin(mode, Opponent.BOT, 150, 2);
        round.advance(60_000_000);

        List<Board.Score> scores = round.settled().scores();
        assertThat(Debrief.of(round, WORDS).verdict())
                .isEqualTo("P2 wins, " + scores.get(1).points() + " to "
                        + scores.get(0).points());
        assertThat(textsOf(round)).contains("P2 wins", "0:00");
    }

    /** The server has counted the coin, and its snapshot is still on the way. */
    @Test
    void theServerNamesTheWinnerEvenIfAScreenDoesNotKnowYet() {
        Round round = begin(Mode.STATESYNC, Opponent.BOT, 300, 0);
        while (round.settled().leader().isEmpty()) {
            round.advance(50_000);
        }
        round.stop();

        Debrief debrief = Debrief.of(round, WORDS);
        assertThat(debrief.verdict()).isEqualTo("P2 wins, 1 to 0");
        assertThat(debrief.notes()).singleElement().asString().contains("screen showed 0 : 0");
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCKSTEP", "ROLLBACK", "STATESYNC"})
    void aBlindRoundSaysNothingOfItsEngineUntilItIsGuessed(Engine engine) {
        RoundSetup setup = LongStream.range(0, 50)
                .mapToObj(seed -> new RoundSetup(GRID, Mode.BLIND, Opponent.BOT, seed))
                .filter(each -> each.engine() == engine)
                .findFirst()
                .orElseThrow();
        Round round = new Round(setup, RoundSetup.firstNetwork().with(Settings.LATENCY_MS, 500));
        round.start();
        round.press(1, Buttons.RIGHT);
        while (round.isUnderWay()) {
            round.advance(130_000);
            assertThat(textsOf(round))
                    .allMatch(text -> text.matches("[\\d:]+|You|P2|Go!|Move with .*|P2 wins|You win|Draw"));
        }
        assertThat(round.phase()).isEqualTo(Round.Phase.GUESSING);

        round.guess(Engine.ROLLBACK);

        assertThat(Debrief.of(round, WORDS).notes().get(0))
                .startsWith(engine == Engine.ROLLBACK ? "✓" : "✗")
                .contains("was " + WORDS.get("blind." + engine.key()));
    }

    @Test
    void twoPeopleEachSeeTheirOwnMachine() {
        Round round = begin(Mode.STATESYNC, Opponent.PERSON, 300, 0);
        round.press(1, Buttons.RIGHT);
        round.advance(500_000);

        // P1 has predicted ten moves of 0.2. None has been to the server and on to P2 yet.
        assertThat(round.screens())
                .extracting(screen -> screen.worldAt(500_000).position(1).x())
                .containsExactly(3000, 1000);
        assertThat(PlayScene.of(round, WORDS).pictureIn(1000, 600).panels())
                .extracting(Panel::name)
                .contains("p1-board", "p2-board");
    }

    @Test
    void noRoundStartsWithAHiddenCoin() {
        for (long seed = 0; seed < 200; seed++) {
            RoundSetup setup = new RoundSetup(GRID, Mode.LOCKSTEP, Opponent.BOT, seed).withEveryCoinInSight();

            assertThat(new Round(setup, RoundSetup.firstNetwork()).settled().pieces())
                    .extracting(Piece::at)
                    .hasSize(4)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aMachineThatCannotSeeEveryPlayerNamesNoWinner() {
        Scenario scenario =
                GRID.withBotsFrom(3).with(Settings.ENGINE, Engine.STATESYNC).with(Settings.INTEREST_RADIUS, 1);
        PlayerScreen screen = new PlayerScreen(1, scenario);

        new Simulation(scenario, screen::add).finish();

        assertThat(Debrief.ofFinished(screen, WORDS).verdict()).isEqualTo("Game over");
    }

    private static Round begin(Mode mode, Opponent opponent, int latencyMillis, int lossPercent) {
        Round round = new Round(new RoundSetup(GRID, mode, opponent, 1), RoundSetup.firstNetwork());
        round.setLink(Settings.LATENCY_MS, latencyMillis);
        round.setLink(Settings.LOSS_PERCENT, 100 * lossPercent);
        round.start();
        round.advance(1000L * Round.COUNTDOWN_MILLIS);
        return round;
    }

    private static List<String> figure(Round round, String key) {
        return Debrief.of(round, WORDS).figures().stream()
                .filter(figure -> figure.key().equals(key))
                .findFirst()
                .orElseThrow()
                .values();
    }

    private static List<String> textsOf(Round round) {
        return PlayScene.of(round, WORDS).pictureIn(1000, 600).panels().stream()
                .flatMap(panel -> panel.texts().stream())
                .toList();
    }
}
