package synclab.stage.internal.links;

import java.util.List;
import synclab.runner.scenario.Words;

/** What a link can say. In lower case, each name is the text before its equals sign. Links are kept, so none may change. */
public enum Field {
    /** A built-in scenario's name. */
    SCENARIO,
    /** Any other scenario: see {@link PackedText}. */
    TOML,
    /** A step of the tour, by name or number. With no value, the first that is not finished. */
    TOUR,
    /** A built-in lesson. With no value, the list of them. */
    LESSON,
    /** How far a lesson has got: {@code try}, or {@code why} and perhaps a comma and the run to show. */
    PART,
    /** A round of Play, perhaps with the name of its game. */
    PLAY,
    /** Another game for the scenario, as the menu of games would put it there. */
    GAME,
    /** As {@code --set}. It is the only field that may repeat. */
    SET,
    /** The engines of the stage's one or two rows, with a comma between them. */
    ENGINES,
    /** With {@link #PLAY}, in place of {@link #ENGINES}: each round is on an engine that is kept secret. */
    BLIND,
    /** The moment to pause at, in milliseconds. */
    AT,
    /** The speed of playback, in percent. */
    SPEED,
    LANG,
    THEME,
    /** Leaves out the page's own heading and menus, for a frame in a slide. */
    EMBED;

    /** A link opens one thing, so it has at most one of these. */
    static final List<Field> SUBJECTS = List.of(SCENARIO, TOML, TOUR, LESSON, PLAY);

    public String key() {
        return Words.keyOf(this);
    }
}
