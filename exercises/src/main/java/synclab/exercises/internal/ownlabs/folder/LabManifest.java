package synclab.exercises.internal.ownlabs.folder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Lab;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.Words;

/**
 * What the {@code lab.toml} of every kind of lab says.
 *
 * @param fileName the file that students edit and hand in
 * @param hidden the names of the checks that students' copies know only the worth of
 * @param isCopy whether SyncLab wrote this for a workspace or an autograder, and so left the answers out
 */
public record LabManifest(
        int number,
        String name,
        String title,
        String fileName,
        List<Criterion> checks,
        Set<String> hidden,
        List<Lab.WrongAnswer> wrongAnswers,
        boolean isCopy) {
    public static final int FIRST_NUMBER = 17;
    public static final int LAST_NUMBER = 99;
    public static final List<String> KEYS =
            List.of("format", "number", "name", "title", "answer", "check", "wrong", "copy");

    private static final int FORMAT = 1;
    private static final int MOST_TABLES = 30;
    private static final int LONGEST_TITLE = 120;
    private static final int LONGEST_MESSAGE = 500;

    /** It is typed in commands, where {@code lab3} means a number. */
    private static final Pattern NAME = Pattern.compile("(?!lab-?\\d)[a-z][a-z0-9-]{0,39}");

    private static final Pattern SCENARIO_FILE = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,59}\\.toml");

    /** Selfcheck has lines of its own under these names. */
    private static final List<String> NOT_WRONG_ANSWERS =
            List.of("starter", "solution", "second-solution", "copied", "cases", "single-changes");

    /** The files of other kinds that a student may hand in. */
    private static final List<String> NOT_ANSWER_FILES =
            List.of(LabFolder.MANIFEST, "cases.toml", StudentIds.FILE, "synclab-course.toml");

    /** {@code alsoHidden} are the checks that the course file hides. */
    public static LabManifest read(CheckedTable top, Set<String> alsoHidden) {
        if (top.number("format", 1, Integer.MAX_VALUE) > FORMAT) {
            throw top.errorAt("format", "this lab is for a newer SyncLab. Upgrade to read it.");
        }
        Map<String, Criterion> checks = new LinkedHashMap<>();
        Set<String> hidden = new TreeSet<>();
        for (CheckedTable table : tablesOf(top, "check", "name", "title", "points", "hidden")) {
            String name = nameIn(table);
            if (checks.put(name, new Criterion(name, table.number("points", 1, 100), titleIn(table))) != null) {
                throw table.errorAt("name", "another check has this name. Rename one of them.");
            }
            if (table.flag("hidden") || alsoHidden.contains(name)) {
                hidden.add(name);
            }
        }
        if (checks.isEmpty()) {
            throw top.errorAt("check", "the lab has no check. Add a [[check]] table, with a name, a title and points.");
        }
        if (alsoHidden.isEmpty() && hidden.size() == checks.size()) {
            throw top.errorAt("check", "students would have no check to run. Leave at least one in sight.");
        }
        return new LabManifest(
                top.number("number", FIRST_NUMBER, LAST_NUMBER),
                nameIn(top),
                titleIn(top),
                fileNameIn(top),
                List.copyOf(checks.values()),
                hidden,
                wrongAnswersIn(top, checks.keySet()),
                top.flag("copy"));
    }

    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    /** The tables headed {@code [[key]]}, which may have only these keys. */
    public static List<CheckedTable> tablesOf(CheckedTable top, String key, String... keys) {
        List<CheckedTable> tables = top.tables(key);
        if (tables.size() > MOST_TABLES) {
            throw top.errorAt(key, "there are too many of these. Use up to " + MOST_TABLES + ".");
        }
        tables.forEach(table -> table.allowOnly(List.of(keys)));
        return tables;
    }

    /** What a table tells a student who fails, if it says anything. */
    public static Optional<String> messageIn(CheckedTable table) {
        return table.has("message") ? Optional.of(lineIn(table, "message", LONGEST_MESSAGE)) : Optional.empty();
    }

    /** The name of the check that the table's key {@code check} names. */
    public String checkIn(CheckedTable table) {
        return checkIn(table, "check", checks.stream().map(Criterion::name).toList());
    }

    /** The start of a copy's {@code lab.toml}, which has no comments and no wrong answers. */
    public String copied() {
        StringBuilder text = new StringBuilder("# Your instructor's lab. Changing this copy changes no mark.\n")
                .append(TomlText.line("format", FORMAT))
                .append(TomlText.line("copy", true))
                .append(TomlText.line("number", number))
                .append(TomlText.line("name", name))
                .append(TomlText.line("title", title))
                .append(TomlText.line("answer", fileName));
        for (Criterion check : checks) {
            text.append("\n[[check]]\n")
                    .append(TomlText.line("name", check.name()))
                    .append(TomlText.line("title", check.title()))
                    .append(TomlText.line("points", check.points()))
                    .append(hidden.contains(check.name()) ? TomlText.line("hidden", true) : "");
        }
        return text.toString();
    }

    /** Only the copy of a hidden check may have no {@code tests}, which are its cases or its budgets. */
    public void requireTests(CheckedTable top, Predicate<String> hasTests, String tests) {
        for (CheckedTable table : top.tables("check")) {
            String check = nameIn(table);
            if (!hasTests.test(check) && !(isCopy && hidden.contains(check))) {
                throw table.errorAt(
                        "name", "anything would pass this check. Add " + tests + " with check = \"" + check + "\".");
            }
        }
    }

    private static List<Lab.WrongAnswer> wrongAnswersIn(CheckedTable top, Collection<String> checks) {
        Set<String> taken = new HashSet<>(NOT_WRONG_ANSWERS);
        List<Lab.WrongAnswer> answers = new ArrayList<>();
        for (CheckedTable table : tablesOf(top, "wrong", "name", "fails")) {
            if (!taken.add(nameIn(table))) {
                throw table.errorAt("name", "this name is taken. Call the wrong answer something else.");
            }
            answers.add(new Lab.WrongAnswer(nameIn(table), checkIn(table, "fails", checks)));
        }
        return answers;
    }

    private static String checkIn(CheckedTable table, String key, Collection<String> checks) {
        String check = Words.fold(table.code(key));
        if (!checks.contains(check)) {
            throw table.errorAt(
                    key,
                    "the lab has no check \"" + Words.brief(check) + "\". Use one of " + String.join(", ", checks)
                            + ".");
        }
        return check;
    }

    private static String fileNameIn(CheckedTable top) {
        String file = top.code("answer");
        if (NOT_ANSWER_FILES.contains(Words.fold(file))) {
            throw top.errorAt("answer", "SyncLab uses this name itself. Call the file something else.");
        }
        if (!LabFolder.isJava(file) && !SCENARIO_FILE.matcher(file).matches()) {
            throw top.errorAt(
                    "answer",
                    "name the file that students edit, with no folder, like \"MyClock.java\" or \"design.toml\".");
        }
        return file;
    }

    private static String nameIn(CheckedTable table) {
        String name = Words.fold(table.code("name"));
        if (!isName(name)) {
            throw table.errorAt(
                    "name",
                    "a name is typed in commands. Use up to 40 of a to z, digits and hyphens, starting with a letter, "
                            + "and not like \"lab3\". The title may be in any language.");
        }
        return name;
    }

    private static String titleIn(CheckedTable table) {
        return lineIn(table, "title", LONGEST_TITLE);
    }

    private static String lineIn(CheckedTable table, String key, int longest) {
        String text = table.text(key).replaceAll("[\\s\\p{Cc}]+", " ");
        if (text.length() > longest) {
            throw table.errorAt(key, "this is too long. Use up to " + longest + " characters.");
        }
        return text;
    }
}
