package synclab.exercises.grading;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labs.LabList;
import synclab.exercises.internal.submissions.JavaFiles;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.internal.submissions.SubmissionReader;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Lab;

/**
 * All the source files of one student. A lab's answer is found among them by its content, because names and
 * folders seldom survive handing in.
 *
 * @param others the names of the files that are not source
 * @param problems what could not be read, and why
 */
public record Work(List<Source> files, List<String> others, List<String> problems) {
    /**
     * What is graded for one lab.
     *
     * @param sources the main file, then the helpers that it uses; none if there is no answer
     * @param started whether it is more than the starter
     * @param doubt says so if another file might have been meant
     */
    public record Answer(List<Source> sources, boolean started, Optional<String> doubt) {}

    /** Reads a folder, a zip, a tar or a single file. */
    public static Work read(Path path) {
        return SubmissionReader.read(path);
    }

    /** Reads several folders, archives or files, as if they were the contents of one folder. */
    public static Work read(List<Path> paths) {
        return paths.size() == 1 ? read(paths.get(0)) : SubmissionReader.read(paths);
    }

    /** Every file that could be this lab's answer. */
    public List<Source> candidatesFor(Lab lab) {
        return files.stream().filter(file -> isCandidate(file, lab)).toList();
    }

    public Answer answerTo(Lab lab) {
        LabDefinition definition = LabInternals.definitionOf(lab);
        List<Source> candidates = candidatesFor(lab);
        if (candidates.isEmpty()) {
            return new Answer(List.of(), false, Optional.empty());
        }
        Set<String> starters = textsOf(definition.starters());
        Source main = Collections.min(
                candidates,
                Comparator.comparing((Source file) -> starters.contains(withoutSpaces(file)))
                        .thenComparing(file -> !SourceNames.baseName(file).equalsIgnoreCase(lab.fileName()))
                        .thenComparing(file -> !SourceNames.folderOf(file).endsWith(lab.folder() + "/"))
                        .thenComparing(file -> SourceNames.folderOf(file).length())
                        .thenComparing(Source::name));
        List<Source> sources = definition instanceof DesignLabDefinition design
                ? design.answerAround(main, files)
                : JavaFiles.withHelpers(main, files);
        Set<String> graded = textsOf(lab instanceof CodeLab ? List.of(main) : sources);
        Optional<String> doubt = candidates.stream()
                .filter(other -> !starters.contains(withoutSpaces(other)) && !graded.contains(withoutSpaces(other)))
                .findFirst()
                .map(other -> "graded " + main.name() + ", not " + other.name());
        return new Answer(sources, !starters.containsAll(graded), doubt);
    }

    private static boolean isCandidate(Source file, Lab lab) {
        if (SourceNames.baseName(file).equalsIgnoreCase(lab.fileName())) {
            return true;
        }
        if (lab instanceof CodeLab codeLab) {
            // The pattern needs a whole class declaration, because a lab's README that was saved as text also names the
            // interface.
            return Pattern.compile("\\bclass\\s++[\\p{L}\\p{M}\\w]++[^{;]{0,200}\\bimplements\\b[^{;]{0,200}\\b"
                            + codeLab.api().getSimpleName() + "\\b(?!\\.)")
                    .matcher(file.text())
                    .find();
        }
        // The later labs' folders hold scenarios and games too, which must not be taken for one another's.
        boolean inAnotherLab = SourceNames.labAround(file)
                .filter(number -> number > LabList.LAST_DEFAULT_LAB && number != lab.number())
                .isPresent();
        return !inAnotherLab && ((DesignLabDefinition) LabInternals.definitionOf(lab)).recognises(file);
    }

    private static Set<String> textsOf(List<Source> files) {
        return files.stream().map(Work::withoutSpaces).collect(toSet());
    }

    private static String withoutSpaces(Source file) {
        return file.text().replaceAll("\\s+", "");
    }
}
