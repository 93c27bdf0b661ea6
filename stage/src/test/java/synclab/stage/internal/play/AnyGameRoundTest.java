package synclab.stage.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.play.RoundGame.Title;
import synclab.stage.internal.play.RoundSetup.Mode;
import synclab.stage.internal.play.RoundSetup.Opponent;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.scene.EventText;
import synclab.stage.internal.scene.Viewport;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.words.StageWords;

class AnyGameRoundTest {
    private static final StageWords WORDS = StageWords.in(Locale.ENGLISH);

    @ParameterizedTest
    @CsvSource({
        "HOCKEY, LOCKSTEP, 0:(UR), keys frozen pulls jumps.thing denials",
        "HOCKEY, STATESYNC, 0:(UR), keys frozen pulls jumps.thing denials",
        "ARENA, ROLLBACK, 0:(UR) 1001:(URF@45) 1002:(UR), keys frozen pulls jumps.thing denials",
        "ARENA, STATESYNC, 0:(UR) 1001:(URF@45) 1002:(UR), keys frozen pulls denials"
    })
    void aRoundKeepsTheButtonsOfItsGameAndRunsAgainToTheSameDigest(
            Title title, Mode mode, String keys, String figures) {
        Round round = ready(RoundGame.builtIn(title), mode, Opponent.BOT);
        round.press(1, Buttons.UP);
        round.press(1, Buttons.RIGHT);
        round.advance(4_000_000);
        round.press(1, Buttons.FIRE | Buttons.aimed(45));
        round.release(1, Buttons.FIRE);
        round.advance(2_000_000);
        round.stop();

        Scenario saved = Scenarios.parse("saved", round.scenario().toToml(), List.of());
        assertThat(saved.players().get(0).get(Settings.KEYS)).hasToString(keys);
        assertThat(Simulation.run(saved).digest()).isEqualTo(round.digest());
        assertThat(Debrief.of(round, WORDS).figures())
                .extracting(Debrief.Figure::key)
                .containsExactly(figures.split(" ", -1));
    }

    @Test
    void theNewerOfTwoOppositeKeysSteersAndOnlyAClickIsAimed() {
        Round round = ready(RoundGame.builtIn(Title.ARENA), Mode.ROLLBACK, Opponent.BOT);
        round.advance(3_000_000);

        round.press(1, Buttons.LEFT);
        round.press(1, Buttons.RIGHT);
        round.press(1, Buttons.JUMP);
        round.aim(1, 10);
        round.press(1, Buttons.FIRE | Buttons.aimed(20));
        round.aim(1, 30);
        round.release(1, Buttons.FIRE | Buttons.RIGHT);

        assertThat(round.scenario().players().get(0).get(Settings.KEYS))
                .hasToString("1:L 2:R 3:(RJ) 4:(RFJ@20) 5:(RFJ@30) 6:(LJ)");
    }

    @Test
    void thePointerAimsFromWhereThePlayerIsDrawn() {
        Round round = ready(RoundGame.builtIn(Title.ARENA), Mode.ROLLBACK, Opponent.BOT);
        PlayScene scene = PlayScene.of(round, WORDS);
        Area area = scene.pictureIn(900, 700).panel("p1-board").orElseThrow().area();
        Board board = round.settled();
        Spot own = Viewport.of(board.field(), area)
                .pixelOf(board.placeOf(1).orElseThrow())
                .plus(area.x(), area.y());

        assertThat(scene.angleTo(own.plus(0, 200), 900, 700)).hasValue(90);
        assertThat(scene.angleTo(own.plus(-200, -200), 900, 700)).hasValue(225);
    }

    /** A puck is faster than any walk, and under lockstep nothing is ever guessed. */
    @ParameterizedTest
    @CsvSource({"LOCKSTEP, false", "ROLLBACK, true", "STATESYNC, true"})
    void onlyARepairCountsAsAJump(Mode mode, boolean jumps) {
        Round round = ready(RoundGame.builtIn(Title.HOCKEY), mode, Opponent.BOT);

        round.advance(13_000_000);

        assertThat(round.screens().get(0).tally().jumps() > 0).isEqualTo(jumps);
    }

    /** A player who keeps firing goes on doing so for a round trip after the bot has knocked it out. */
    @Test
    void theDebriefCountsWhatThisScreenTookBack() {
        Round round = ready(RoundGame.builtIn(Title.ARENA), Mode.STATESYNC, Opponent.BOT);
        round.press(1, Buttons.FIRE);
        round.advance(23_000_000);
        round.stop();
        List<TraceEvent> trace = new ArrayList<>();
        new Simulation(round.scenario(), trace::add).finish();

        assertThat((long) round.screens().get(0).tally().denials())
                .isPositive()
                .isEqualTo(trace.stream()
                        .filter(event -> event.node() == 1
                                && event instanceof TraceEvent.Named named
                                && named.name().equals("effect_taken_back"))
                        .count());
        assertThat(Debrief.of(round, WORDS).moments())
                .anyMatch(moment -> moment.text().contains("taken back after"));
    }

    /** At 60 Hz the 61st tick is at 1016.666 ms, which is just before the stop. */
    @Test
    void aRoundThatIsStoppedBetweenTwoMillisecondsRunsAgainToTheSameDigest() {
        Scenario open = Scenarios.parse("open", "tick_hz = 60", List.of())
                .with(Games.setting(), GameChoice.of("cliff", new Cliff()));
        Round round = ready(RoundGame.of(open), Mode.ROLLBACK, Opponent.BOT);
        round.advance(4_016_000);
        assertThat(round.ticksWithin(600)).isFalse();
        assertThat(round.ticksWithin(900)).isTrue();

        round.advance(900);
        round.stop();

        assertThat(round.fault()).isEmpty();
        assertThat(Simulation.run(round.scenario()).digest()).isEqualTo(round.digest());
    }

    @ParameterizedTest
    @CsvSource({"GRID", "HOCKEY", "ARENA"})
    void aPhonesPictureFitsAndNamesNoKey(Title title) {
        PlayScene scene = PlayScene.of(ready(RoundGame.builtIn(title), Mode.ROLLBACK, Opponent.BOT), WORDS);
        StagePicture picture = scene.withTouch(true).pictureIn(336, 300);

        assertThat(scene.pictureIn(336, 300).texts()).anyMatch(text -> text.contains("W A S D"));
        assertThat(picture.texts()).noneMatch(text -> text.contains("W A S D"));
        assertThat(picture.panels())
                .extracting(Panel::area)
                .allMatch(area -> area.x() >= 0 && area.y() >= 0 && area.right() <= 336 && area.bottom() <= 300);
    }

    @Test
    void aUsersGameKeepsItsTickAndAFaultEndsEvenABlindRoundWithItsMessage() {
        Scenario open = Scenarios.parse("open", "tick_ms = 25", List.of())
                .with(Games.setting(), GameChoice.of("cliff", new Cliff()));
        Round round = ready(RoundGame.of(open), Mode.BLIND, Opponent.BOT);
        round.press(1, Buttons.RIGHT);

        round.advance(20_000_000);

        assertThat(round.scenario().get(Settings.TICKS)).isEqualTo(30_000 / 25 + 1);
        assertThat(round.scenario().players().get(1).get(Settings.BOT)).isEqualTo(Bot.WANDER);
        assertThat(round.phase()).isEqualTo(Round.Phase.OVER);
        assertThat(Debrief.of(round, WORDS).notes()).singleElement().asString().contains("act()", "over the edge");
        assertThat(PlayScene.of(round, WORDS).pictureIn(900, 700).panels()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ROLLBACK, ROLLBACK", "STATESYNC, STATESYNC"})
    void theStageExplainsEachJumpOfARound(Mode mode, RowKind row) {
        Round round = ready(RoundGame.builtIn(Title.HOCKEY), mode, Opponent.BOT);
        round.advance(13_000_000);
        round.stop();
        StageRecording stage = new StageRecording(round.scenario(), row, 1);
        stage.advanceTo(Long.MAX_VALUE);

        assertThat(round.screens().get(0).tally().mishaps())
                .anyMatch(mishap -> mishap.kind() == Mishap.Kind.JUMP)
                .allSatisfy(mishap -> assertThat(EventText.of(
                                        stage, mishap.eventAmong(stage.events()).orElseThrow(), WORDS)
                                .why())
                        .as("%s", mishap)
                        .isNotBlank());
    }

    private static Round ready(RoundGame game, Mode mode, Opponent opponent) {
        Round round = new Round(new RoundSetup(game, mode, opponent, 1), RoundSetup.firstNetwork());
        round.start();
        return round;
    }

    @Test
    void aUsersBareFieldHasRoomForAPlayerOnItsEdge() {
        Scenario bare =
                Scenarios.parse("bare", "", List.of()).with(Games.setting(), GameChoice.of("cliff", new Cliff()));
        assertThat(Playfield.of(bare).bounds().x()).isEqualTo(-0.5);
        assertThat(Playfield.of(Scenarios.builtIn("arena")).bounds().x()).isZero();
    }

    /** Throws when player 1 has walked ten steps. */
    private record Cliff() implements Playable<List<Thing>> {
        private static final Kind WALKER = Kind.named("walker");

        @Override
        public List<Kind> kinds() {
            return List.of(WALKER);
        }

        @Override
        public List<Thing> start(int players, long seed) {
            return IntStream.rangeClosed(1, players)
                    .mapToObj(id -> WALKER.at(id, 0, 0))
                    .toList();
        }

        @Override
        public List<Thing> act(List<Thing> state, int player, int input) {
            if (state.get(0).x() == 10) {
                throw new IllegalStateException("over the edge");
            }
            return state.stream()
                    .map(one -> one.id() == player ? one.at(one.x() + Buttons.x(input), 0) : one)
                    .toList();
        }

        @Override
        public List<Thing> advance(List<Thing> state) {
            return state;
        }

        @Override
        public List<Thing> things(List<Thing> state) {
            return state;
        }

        @Override
        public List<Thing> assemble(List<Thing> things, List<Thing> start) {
            return things;
        }
    }
}
