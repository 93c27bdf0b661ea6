package synclab.exercises.internal.labs.bug;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.exercises.child.Source;
import synclab.exercises.internal.submissions.SourceNames;

/** The lab's files, and how each is told from the others once a student or a course site has renamed it. */
enum LabFile {
    BUG,
    FINDING,
    CONTROL,
    SESSION;

    /** The last of the four words in a name, as in {@code ada_17_bug-1.toml}. */
    private static final Pattern WORD = Pattern.compile(".*(?<![a-z])(bug|finding|control|session)(?![a-z])(.*)");

    /** What a browser, an editor or a course site puts after a name. */
    private static final Pattern USUAL_ENDING = Pattern.compile("(-\\d+| ?\\(\\d+\\))?\\.toml(\\.txt)?");

    private static final Pattern SCENARIO_NAME =
            Pattern.compile("(?im)^\\h*name\\h*=\\h*\\W?lab13-(bug|control|session)");
    private static final Pattern ANOTHER_LAB = Pattern.compile("(?im)^\\h*name\\h*=\\h*\\W?lab(?!13)\\d");
    private static final Pattern FINDING_KEY = Pattern.compile("(?im)^\\h*entity\\h*=");

    String fileName() {
        return word() + ".toml";
    }

    /** The {@code name} in the scenario. */
    String scenarioName() {
        return "lab13-" + word();
    }

    /** A file's name counts before its text, since a student makes one scenario by copying another. */
    static Optional<LabFile> of(Source file) {
        String baseName = SourceNames.baseName(file).toLowerCase(Locale.ROOT);
        if (baseName.contains(".java") || ANOTHER_LAB.matcher(file.text()).find()) {
            return Optional.empty();
        }
        Matcher scenario = SCENARIO_NAME.matcher(file.text());
        Optional<LabFile> byText = scenario.find()
                ? Optional.of(named(scenario.group(1)))
                : Optional.of(FINDING)
                        .filter(unused -> FINDING_KEY.matcher(file.text()).find());
        Matcher name = WORD.matcher(baseName);
        return name.matches()
                        && (byText.isPresent()
                                || USUAL_ENDING.matcher(name.group(2)).matches())
                ? Optional.of(named(name.group(1)))
                : byText;
    }

    /** This file of the answer whose scenario is {@code bug}. One that lies beside it is preferred. */
    Optional<Source> among(List<Source> files, Source bug) {
        return files.stream()
                .filter(file -> !file.equals(bug) && of(file).equals(Optional.of(this)))
                .min(Comparator.comparing(
                                (Source file) -> !SourceNames.folderOf(file).equals(SourceNames.folderOf(bug)))
                        .thenComparing(file -> !SourceNames.baseName(file).equalsIgnoreCase(fileName()))
                        .thenComparing(Source::name));
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static LabFile named(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }
}
