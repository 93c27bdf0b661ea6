package synclab.exercises.internal.workspace;

import java.util.List;
import java.util.regex.Matcher;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Materials;

/** A workspace's README files, with each command as it must be typed in that workspace. */
public final class WorkspaceReadmes {
    /** The launcher of a workspace that has SyncLab inside it, as a handout does. */
    public static final String OWN_LAUNCHER = "./synclab";

    private WorkspaceReadmes() {}

    public static String forWorkspace(String launcher) {
        String advice = launcher.equals(OWN_LAUNCHER)
                ? "On Windows, type `.\\synclab` for `./synclab`."
                : "They start the copy of SyncLab that made it; if you move either, change the path to match.";
        return typed(Materials.text("workspace/README.md"), launcher).replace("@ADVICE@", advice);
    }

    /** The course's {@code terms}, such as a due date, go under the title. */
    public static String forLab(Lab lab, List<String> terms, String launcher) {
        String underTitle = terms.isEmpty() ? "" : "\n\n" + Matcher.quoteReplacement(String.join(" ", terms));
        return typed(lab.handout(), launcher)
                .replaceFirst(".*", "$0" + underTitle)
                .replace(
                        "## Experiment\n\n",
                        "## Experiment\n\nRun commands in the workspace's top folder, above `src`.\n\n");
    }

    private static String typed(String markdown, String launcher) {
        return markdown.replace("`synclab ", "`" + launcher + " ");
    }
}
