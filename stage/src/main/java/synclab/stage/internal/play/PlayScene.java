package synclab.stage.internal.play;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.scene.Viewport;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.words.StageWords;

/**
 * One moment of a game that people are playing, as a picture: a large screen for each of them.
 *
 * @param micros the time since the start, which is negative during the countdown
 * @param secondsLeft what the clock shows
 * @param result once the game is over, the board that names its winner
 * @param isBlind leaves out every mark and word that would give the engine away
 * @param isTouch whether it is played with thumbs, so that no key may be named
 */
public record PlayScene(
        List<PlayerScreen> screens,
        State state,
        long micros,
        long secondsLeft,
        Optional<Board> result,
        boolean isBlind,
        boolean isTouch,
        StageWords words) {
    private static final double GAP = 24;

    /** The score and the line of keys need this much, even over a narrow field. */
    private static final double LEAST_TRIM_WIDTH = 400;

    /** In a picture that is narrower or lower than this, the score and the line of keys give room to the board. */
    private static final double SMALL_SIDE = 400;

    /** Where the game has got to. */
    public enum State {
        READY,
        COUNTDOWN,
        PLAYING,
        OVER
    }

    public static PlayScene of(Round round, StageWords words) {
        State state = switch (round.phase()) {
            case READY -> State.READY;
            case COUNTDOWN -> State.COUNTDOWN;
            case PLAYING -> State.PLAYING;
            case GUESSING, OVER -> State.OVER;
        };
        return new PlayScene(
                round.screens(),
                state,
                round.nowMicros(),
                wholeSeconds(1000L * Round.MILLIS - Math.max(0, round.nowMicros())),
                state == State.OVER && round.fault().isEmpty() ? Optional.of(round.settled()) : Optional.empty(),
                round.isBlind(),
                false,
                words);
    }

    public PlayScene withTouch(boolean touch) {
        return new PlayScene(screens, state, micros, secondsLeft, result, isBlind, touch, words);
    }

    /** The score on the first screen, for someone who cannot see it. It is empty in a game that has none. */
    public String spokenScore() {
        return result.orElseGet(() -> screens.get(0).machine().boardAt(Math.max(0, micros), false)).scores().stream()
                .map(score -> words.get("play.score", Debrief.nameOf(score.player(), screens, words), score.points()))
                .collect(joining(words.get("play.and")));
    }

    /** Who won, once the game is over. */
    public Optional<String> winner() {
        return result.map(board -> Debrief.winnerOf(board, screens, words));
    }

    /** Rounded up, so that a clock shows 0 only when the time is up. */
    public static long wholeSeconds(long micros) {
        return (micros + 999_999) / 1_000_000;
    }

    /** The screens side by side, as large as they fit. */
    public StagePicture pictureIn(double width, double height) {
        List<Panel> panels = new ArrayList<>();
        for (int index = 0; index < screens.size(); index++) {
            Area board = viewportOf(index, width, height).area();
            panels.addAll(new PlayScreenDrawing(this, screens.get(index), trimIn(width, height))
                    .panelsAround(board, screenWidthIn(width, height)));
        }
        return new StagePicture(1, panels);
    }

    /** Whether the pointer plays. Two people could not share it. */
    public boolean takesPointer() {
        return screens.size() == 1 && screens.get(0).controls() == ControlScheme.AIMED;
    }

    /** The angle from the player, where it is drawn, to a pointer over the picture of that size. */
    public OptionalInt angleTo(Spot pointer, double width, double height) {
        PlayerScreen screen = screens.get(0);
        Optional<Spot> own = screen.machine().boardAt(Math.max(0, micros), true).placeOf(screen.player());
        return takesPointer() && own.isPresent()
                ? OptionalInt.of(
                        own.get().degreesTo(viewportOf(0, width, height).placeUnder(pointer)))
                : OptionalInt.empty();
    }

    private Viewport viewportOf(int index, double width, double height) {
        double each = screenWidthIn(width, height);
        double left = Math.floor((width - screens.size() * (each + GAP) + GAP) / 2);
        Area room = new Area(
                left + index * (each + GAP), trimIn(width, height).header(), each, roomForBoardsIn(width, height));
        return Viewport.of(screens.get(index).machine().field(), room);
    }

    private double screenWidthIn(double width, double height) {
        double share = (width - GAP * (screens.size() - 1)) / screens.size();
        double needed = roomForBoardsIn(width, height)
                * screens.get(0).machine().field().aspect();
        return Math.floor(Math.max(1, Math.min(share, Math.max(needed, LEAST_TRIM_WIDTH))));
    }

    private static double roomForBoardsIn(double width, double height) {
        PlayScreenDrawing.Trim trim = trimIn(width, height);
        return Math.max(1, height - trim.header() - trim.footer());
    }

    private static PlayScreenDrawing.Trim trimIn(double width, double height) {
        return Math.min(width, height) < SMALL_SIDE ? PlayScreenDrawing.Trim.SMALL : PlayScreenDrawing.Trim.USUAL;
    }
}
