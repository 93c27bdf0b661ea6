package synclab.cli.internal.options;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says what the Tab key offers for an argument. Without it, a path is offered files and anything else nothing. It only
 * names a list, so that no command but {@code completion} pays for making the list.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Completes {
    Names value();

    /** The lists that there are. */
    enum Names {
        SCENARIOS,
        GAMES,
        LESSONS,
        LABS,
        LAB_ANSWERS,
        SETTINGS,
        ENGINES,
        METRICS,
        WORKED_CASES,
        ANTI_CHEAT_LEVELS,
        LANGUAGES,
        THEMES
    }
}
