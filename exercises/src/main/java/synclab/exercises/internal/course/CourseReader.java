package synclab.exercises.internal.course;

import static java.util.stream.Collectors.toSet;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.ownlabs.OwnLab;
import synclab.exercises.internal.ownlabs.folder.LabFolder;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.files.TextFile;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

/** Reads a course file. Every error names the file, the line and the key. */
public final class CourseReader {
    static final int FORMAT = 1;

    private static final String MANUAL = "docs/course-file.md";
    private static final int MOST_BYTES = 1 << 20;
    private static final int SHORTEST_SECRET = 8;
    private static final int MOST_POINTS = 1000;
    private static final List<String> KEYS =
            withLateKeys("format", "salt", "secret", "time_zone", "lab", "extension", "alias");
    private static final List<String> LAB_KEYS = withLateKeys("lab", "folder", "points", "due", "hidden");
    private static final List<String> EXTENSION_KEYS = List.of("student", "lab", "days");
    private static final List<String> ALIAS_KEYS = List.of("student", "typed");

    private CourseReader() {}

    public static Course read(Path file) {
        String text = TextFile.read(
                file,
                MOST_BYTES,
                ErrorCode.PLAIN_TEXT.with("this is a folder or a device. Name a course file."),
                ErrorCode.PLAIN_TEXT.with("the file is too large for a course. Use up to 1 MiB."));
        CheckedTable top = CheckedTable.parse(file.toString(), text, MANUAL);
        if (top.tables("lab").isEmpty()) {
            throw top.file()
                    .addTo(new BadInput(
                            "this names no lab. Add a [[lab]] table for each, or start from \"synclab course init\"."));
        }
        top.allowOnly(KEYS);
        if (top.has("format") && top.number("format", 1, Integer.MAX_VALUE) > FORMAT) {
            throw top.errorAt("format", "a newer SyncLab wrote this file. Upgrade to read it.");
        }
        List<CourseLab> entries = entriesOf(top, file);
        List<Lab> labs = entries.stream().map(CourseLab::lab).toList();
        String salt = top.has("salt") ? top.code("salt") : "";
        return new Course(
                salt,
                secretOf(top, salt),
                entries,
                top.tables("extension").stream()
                        .map(table -> extensionOf(table, labs))
                        .toList(),
                aliasesOf(top),
                false);
    }

    private static List<CourseLab> entriesOf(CheckedTable top, Path file) {
        SortedMap<Integer, CourseLab> entries = new TreeMap<>();
        for (CheckedTable table : top.tables("lab")) {
            table.allowOnly(LAB_KEYS);
            Lab lab = labOf(table, file);
            List<Lab> others = entries.values().stream().map(CourseLab::lab).toList();
            LabClashes.of(lab.number(), lab.name(), lab.fileName(), others).ifPresent(clash -> {
                throw table.errorAt(table.has("folder") ? "folder" : "lab", clash);
            });
            entries.put(
                    lab.number(),
                    new CourseLab(
                            lab,
                            table.has("points") ? table.number("points", 0, MOST_POINTS) : lab.maxScore(),
                            DeadlineReader.read(top, table),
                            hiddenChecksOf(table, lab)));
        }
        return List.copyOf(entries.values());
    }

    private static Lab labOf(CheckedTable table, Path file) {
        if (table.has("lab") == table.has("folder")) {
            throw table.errorAt(
                    "lab",
                    "name either a built-in lab, like lab = 3, or one of your own, like folder = \"labs/mine\".");
        }
        if (table.has("lab")) {
            return table.at("lab", () -> Labs.named(table.asWritten("lab")));
        }
        Path folder;
        try {
            // A course that was written on Windows must also be read elsewhere.
            folder = file.resolveSibling(table.text("folder").replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw table.errorAt("folder", "this cannot be a folder's name. Write it with forward slashes.");
        }
        if (!new LabFolder(folder).has(LabFolder.MANIFEST)) {
            throw table.errorAt(
                    "folder",
                    "there is no " + folder.resolve(LabFolder.MANIFEST)
                            + ". Give the path from the course file's own folder, with forward slashes.");
        }
        return LabInternals.labOf(OwnLab.read(folder, namedAsHidden(table)));
    }

    private static Set<String> namedAsHidden(CheckedTable table) {
        return table.list("hidden").stream().map(Words::fold).collect(toSet());
    }

    private static Set<String> hiddenChecksOf(CheckedTable table, Lab lab) {
        List<String> checks = lab.criteria().stream().map(Criterion::name).toList();
        Set<String> hidden = new TreeSet<>(namedAsHidden(table));
        OwnLab.behind(lab).ifPresent(own -> hidden.addAll(own.hidden()));
        for (String name : hidden) {
            if (!checks.contains(name)) {
                throw table.errorAt(
                        "hidden",
                        "lab " + lab.number() + " has no check \"" + Words.brief(name) + "\". Use some of "
                                + String.join(", ", checks) + ".");
            }
        }
        if (hidden.size() == checks.size()) {
            throw table.errorAt("hidden", "students would have no check to run. Leave at least one in sight.");
        }
        return hidden;
    }

    /** No error quotes the secret. */
    private static Optional<String> secretOf(CheckedTable top, String salt) {
        if (!top.has("secret")) {
            return Optional.empty();
        }
        String secret = top.code("secret");
        if (secret.length() < SHORTEST_SECRET) {
            throw top.errorAt(
                    "secret", "this is short enough to guess. Use " + SHORTEST_SECRET + " characters or more.");
        }
        if (salt.contains(secret)) {
            throw top.errorAt("secret", "the salt holds this too, and students get the salt. Make the two differ.");
        }
        return Optional.of(secret);
    }

    private static Course.Extension extensionOf(CheckedTable table, List<Lab> labs) {
        table.allowOnly(EXTENSION_KEYS);
        return new Course.Extension(
                StudentIds.canonical(table.asWritten("student")),
                table.has("lab")
                        ? OptionalInt.of(table.at("lab", () -> LabNames.named(labs, table.asWritten("lab")))
                                .number())
                        : OptionalInt.empty(),
                table.number("days", 0, DeadlineReader.MOST_DAYS));
    }

    private static List<Course.Alias> aliasesOf(CheckedTable top) {
        Map<String, Course.Alias> byTyped = new LinkedHashMap<>();
        for (CheckedTable table : top.tables("alias")) {
            table.allowOnly(ALIAS_KEYS);
            String typed = StudentIds.canonical(table.asWritten("typed"));
            if (byTyped.put(typed, new Course.Alias(StudentIds.canonical(table.asWritten("student")), typed)) != null) {
                throw table.errorAt(
                        "typed", "another alias has this id, and two students cannot share a variant. Remove one.");
            }
        }
        return List.copyOf(byTyped.values());
    }

    private static List<String> withLateKeys(String... keys) {
        return Stream.concat(Stream.of(keys), DeadlineReader.LATE_KEYS.stream()).toList();
    }
}
