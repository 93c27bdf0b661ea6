package synclab.exercises.internal.workspace;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.exercises.internal.course.CourseLab;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Materials;

/** A workspace's README files, with each command as it must be typed in that workspace. */
public final class WorkspaceReadmes {
    /** The launcher of a workspace that has SyncLab inside it, as a handout does. */
    public static final String OWN_LAUNCHER = "./synclab";

    /** A title, and then the paragraph of {@link CourseLab#terms}, if there is one. */
    private static final Pattern OPENING = Pattern.compile(
            "([^\\r\\n]*)(\\r?\\n)(\\r?\\n(?:Full marks are worth \\d|Due \\w{3} \\d|Checked only after you hand in)[^\\r\\n]*\\r?\\n)?");

    private WorkspaceReadmes() {}

    public static String forWorkspace(String launcher) {
        String advice = launcher.equals(OWN_LAUNCHER)
                ? "On Windows, type `.\\synclab` for `./synclab`."
                : "They start the copy of SyncLab that made it; if you move either, change the path to match.";
        return typed(Materials.text("workspace/README.md"), launcher).replace("@ADVICE@", advice);
    }

    /** The course's {@code terms}, such as a due date, go under the title. */
    public static String forLab(Lab lab, List<String> terms, String launcher) {
        return withTerms(typed(lab.handout(), launcher), terms)
                .replace(
                        "## Experiment\n\n",
                        "## Experiment\n\nRun commands in the workspace's top folder, above `src`.\n\n");
    }

    /** A lab's README with these terms under its title, in place of any that were there. Nothing else in it changes. */
    static String withTerms(String readme, List<String> terms) {
        Matcher opening = OPENING.matcher(readme);
        if (!opening.lookingAt()) {
            return readme;
        }
        String lineEnd = opening.group(2);
        return opening.group(1)
                + lineEnd
                + (terms.isEmpty() ? "" : lineEnd + String.join(" ", terms) + lineEnd)
                + readme.substring(opening.end());
    }

    private static String typed(String markdown, String launcher) {
        return markdown.replace("`synclab ", "`" + launcher + " ");
    }
}
