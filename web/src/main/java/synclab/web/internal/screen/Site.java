package synclab.web.internal.screen;

import java.util.Optional;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.progress.StudentProgress;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;

/**
 * What all screens share.
 *
 * @param ownGame the scenario that a site opens with if it was made for a user's game
 * @param isEmbedded whether the page is a frame in a slide, where a screen shows only what the link is about
 */
public record Site(StudentProgress progress, Banner banner, Optional<Scenario> ownGame, boolean isEmbedded) {
    public StageWords words() {
        return StageWords.in(Messages.locale());
    }

    public Optional<GameChoice> ownCode() {
        return ownGame.map(Games::choiceOf);
    }

    /** A button whose words are the stage module's. */
    public HTMLElement button(String id, String key, Runnable action) {
        return Html.button(id, words().get(key), action);
    }

    /** Offers a scenario as a file, which the window and the command line open. */
    public static void save(Scenario scenario) {
        // TeaVM's patterns do not know the class of all letters by its usual name.
        StringBuilder name = new StringBuilder();
        scenario.get(Settings.NAME)
                .chars()
                .forEach(letter ->
                        name.append(Character.isLetterOrDigit(letter) || letter == '_' ? (char) letter : '-'));
        Browser.download(name + ".toml", scenario.toToml());
    }
}
