package synclab.web.internal.play;

import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.play.PlayScene;
import synclab.web.internal.dom.Html;

/** Tells a screen reader what the picture shows: the start, each new score, and the result. */
final class Announcer {
    /** Reading the score takes a board of its own, which is too much for every frame. */
    private static final long SCORE_EVERY_MICROS = 250_000;

    private final HTMLElement element =
            Html.with(Html.with(Html.of("p", "unseen"), "role", "status"), "id", "play-said");
    private PlayScene.State state;
    private String score = "";
    private long scoreMicros;

    Announcer(PlayScene first) {
        state = first.state();
    }

    HTMLElement element() {
        return element;
    }

    void follow(PlayScene scene) {
        if (scene.state() != state) {
            state = scene.state();
            score = scene.spokenScore();
            scoreMicros = 0;
            Html.setText(
                    element,
                    switch (state) {
                        case READY -> "";
                        case COUNTDOWN -> scene.words().get("play.countdown");
                        case PLAYING -> scene.words().get("play.go");
                        case OVER ->
                            scene.winner()
                                    .map(winner -> scene.words().get("play.result", winner, score))
                                    .orElse("");
                    });
        } else if (state == PlayScene.State.PLAYING && scene.micros() - scoreMicros >= SCORE_EVERY_MICROS) {
            scoreMicros = scene.micros();
            String now = scene.spokenScore();
            if (!now.equals(score)) {
                score = now;
                Html.setText(element, now);
            }
        }
    }
}
