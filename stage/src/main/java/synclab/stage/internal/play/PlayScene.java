package synclab.stage.internal.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.words.StageWords;

/**
 * One moment of a game that people are playing, as a picture: a large screen for each of them.
 *
 * @param micros the time since the start, which is negative during the countdown
 * @param secondsLeft what the clock shows
 * @param result once the game is over, the board that names its winner
 * @param isBlind leaves out every mark and word that would give the engine away
 */
public record PlayScene(
        List<PlayerScreen> screens,
        State state,
        long micros,
        long secondsLeft,
        Optional<Board> result,
        boolean isBlind,
        StageWords words) {
    private static final double GAP = 24;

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
                state == State.OVER ? Optional.of(round.settled()) : Optional.empty(),
                round.isBlind(),
                words);
    }

    /** Rounded up, so that a clock shows 0 only when the time is up. */
    public static long wholeSeconds(long micros) {
        return (micros + 999_999) / 1_000_000;
    }

    /** The screens side by side, as large as they fit. */
    public StagePicture pictureIn(double width, double height) {
        int count = screens.size();
        double trim = PlayScreenDrawing.HEADER + PlayScreenDrawing.FOOTER;
        double side = Math.floor(Math.max(1, Math.min((width - GAP * (count - 1)) / count, height - trim)));
        double left = Math.floor((width - count * side - GAP * (count - 1)) / 2);
        double top = Math.floor((height - side - trim) / 2) + PlayScreenDrawing.HEADER;
        List<Panel> panels = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Area board = new Area(left + index * (side + GAP), top, side, side);
            panels.addAll(new PlayScreenDrawing(this, screens.get(index)).panelsAround(board));
        }
        return new StagePicture(1, panels);
    }
}
