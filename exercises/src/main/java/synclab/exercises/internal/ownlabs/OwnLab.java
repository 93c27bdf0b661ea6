package synclab.exercises.internal.ownlabs;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.ownlabs.folder.LabFolder;
import synclab.exercises.internal.ownlabs.folder.LabManifest;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.BadInput;

/** A lab that an instructor keeps in a folder. All of it is read and checked at once, so no mistake waits for grading. */
public abstract class OwnLab extends DesignLabDefinition {
    private final LabManifest manifest;
    private final List<Source> starters;
    private final String hints;
    private final Map<String, List<Source>> answers = new HashMap<>();

    OwnLab(LabFolder folder, LabManifest manifest) {
        super(manifest.number(), manifest.name(), manifest.title(), manifest.fileName());
        this.manifest = manifest;
        this.starters = filesIn(folder, LabFolder.STARTER);
        this.hints = folder.prose(LabFolder.HINTS)
                .orElse("")
                .replaceAll("(?m)\\h+$", "")
                .replaceAll("\n{3,}", "\n\n");
        for (String solution : Labs.SOLUTIONS) {
            if (folder.has(solution)) {
                answers.put(solution, filesIn(folder, solution));
            }
        }
        for (Lab.WrongAnswer answer : manifest.wrongAnswers()) {
            wrong(answer.mistake(), answer.check());
            answers.put(answer.mistake(), filesIn(folder, "wrong/" + answer.mistake()));
        }
    }

    /** {@code alsoHidden} are the checks that the course file hides. */
    public static OwnLab read(Path root, Set<String> alsoHidden) {
        LabFolder folder = new LabFolder(root);
        if (!folder.has(LabFolder.MANIFEST)) {
            throw new BadInput(root + " is not a lab's folder, since it has no " + LabFolder.MANIFEST
                    + ". \"synclab course new-lab DIR\" writes one.");
        }
        CheckedTable top = folder.table(LabFolder.MANIFEST);
        LabManifest manifest = LabManifest.read(top, alsoHidden);
        return LabFolder.isJava(manifest.fileName())
                ? new OwnCodeLab(folder, top, manifest)
                : new OwnBriefLab(folder, top, manifest);
    }

    /** Empty if the lab is built in. */
    public static Optional<OwnLab> behind(Lab lab) {
        return LabInternals.definitionOf(lab) instanceof OwnLab own ? Optional.of(own) : Optional.empty();
    }

    public final Set<String> hidden() {
        return manifest.hidden();
    }

    /** The text of each file of the students' copy, by its path in the folder. It has no answer and no hidden test. */
    public final Map<String, String> forStudents() {
        Map<String, String> files = copyWith(testsInSight());
        files.put(LabFolder.README, readme());
        files.put(LabFolder.HINTS, hints);
        return files;
    }

    /** The same for an autograder, which gets the hidden tests as this seed draws them, and still no answer. */
    public final Map<String, String> forGrader(long seed) {
        requireMarkable(criteria());
        Map<String, String> files = copyWith(allTests(seed));
        if (!files.values().stream().allMatch(LabFolder::fits)) {
            throw new BadInput(
                    "the cases of lab " + number() + " come to over 256 KiB once they are drawn. Use fewer rounds.");
        }
        return files;
    }

    @Override
    public final List<Criterion> criteria() {
        return manifest.checks();
    }

    @Override
    public final void requireMarkable(List<Criterion> checks) {
        if (!checks.stream().map(Criterion::name).allMatch(this::hasTests)) {
            throw new BadInput("this is the students' copy of lab " + number()
                    + ", which cannot run its hidden checks. Use the instructor's course file.");
        }
    }

    @Override
    public final String material(String file) {
        return file.equals(LabFolder.HINTS) ? hints : readme();
    }

    @Override
    public final List<Source> starters() {
        return starters;
    }

    @Override
    public final List<String> solutions() {
        return Labs.SOLUTIONS.stream().filter(answers::containsKey).toList();
    }

    @Override
    public final boolean namesMistakes() {
        return false;
    }

    @Override
    protected final List<Source> filesOfAnswer(String which) {
        return requireNonNull(answers.get(which));
    }

    abstract String readme();

    /** Whether this copy of the lab has the check's cases or budgets. */
    abstract boolean hasTests(String check);

    /** What a copy holds of the checks that students run: more text for each of its files. */
    abstract Map<String, String> testsInSight();

    abstract Map<String, String> allTests(long seed);

    /** Whether the file lies in the folder of some other lab. */
    final boolean isElsewhere(Source file) {
        return SourceNames.labAround(file).filter(other -> other != number()).isPresent();
    }

    private Map<String, String> copyWith(Map<String, String> tests) {
        Map<String, String> files = new TreeMap<>(Map.of(LabFolder.MANIFEST, manifest.copied()));
        tests.forEach((name, text) -> files.merge(name, text, String::concat));
        starters.forEach(file -> files.put(LabFolder.STARTER + "/" + file.name(), file.text()));
        return files;
    }

    /** A package such as {@code lab17} follows the lab's number, so that changing the number takes one edit. */
    private List<Source> filesIn(LabFolder folder, String name) {
        return folder.answerIn(name, fileName()).stream()
                .map(file -> new Source(
                        file.name(), file.text().replaceFirst("(?m)^package lab\\d\\d;", "package " + folder() + ";")))
                .toList();
    }
}
