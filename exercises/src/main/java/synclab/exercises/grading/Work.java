package synclab.exercises.grading;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import synclab.exercises.api.Key;
import synclab.exercises.child.Source;
import synclab.exercises.internal.submissions.JavaOutline;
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
        String starter = withoutSpaces(lab.starter());
        List<Source> candidates = candidatesFor(lab).stream()
                .sorted(Comparator.comparing(
                                (Source file) -> withoutSpaces(file).equals(starter))
                        .thenComparing(file -> !baseName(file).equalsIgnoreCase(lab.fileName()))
                        .thenComparing(file -> !folderOf(file).endsWith(lab.folder() + "/"))
                        .thenComparing(file -> folderOf(file).length())
                        .thenComparing(Source::name))
                .toList();
        if (candidates.isEmpty()) {
            return new Answer(List.of(), false, Optional.empty());
        }
        Source main = candidates.get(0);
        Optional<String> doubt = candidates.stream()
                .filter(other -> !withoutSpaces(other).equals(starter)
                        && !withoutSpaces(other).equals(withoutSpaces(main)))
                .findFirst()
                .map(other -> "graded " + main.name() + ", not " + other.name());
        return new Answer(
                lab instanceof CodeLab ? withHelpers(main) : List.of(main),
                !withoutSpaces(main).equals(starter),
                doubt);
    }

    private static boolean isCandidate(Source file, Lab lab) {
        if (baseName(file).equalsIgnoreCase(lab.fileName())) {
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
        // A renamed design is told from other scenario files by the map-hacking player that its starter has.
        String name = baseName(file).toLowerCase(Locale.ROOT);
        return (name.contains(".toml") || name.contains(lab.name()))
                && file.text().toLowerCase(Locale.ROOT).contains("maphack");
    }

    /**
     * Returns the main file and the files that it uses, directly or not. Unused files are left out, so that a
     * half-written one cannot fail the compilation.
     */
    private List<Source> withHelpers(Source main) {
        // Of two copies of a class, the one nearer to the answer is taken.
        List<JavaOutline> others = files.stream()
                .filter(file -> baseName(file).toLowerCase(Locale.ROOT).contains(".java"))
                .sorted(Comparator.comparingInt(file -> -StringUtils.getCommonPrefix(folderOf(file), folderOf(main))
                        .length()))
                .map(JavaOutline::of)
                .filter(file -> !file.packageName().equals(Key.class.getPackageName()))
                .toList();
        List<JavaOutline> chosen = new ArrayList<>(List.of(JavaOutline.of(main)));
        Set<String> declared = new HashSet<>(chosen.get(0).qualifiedTypes());
        for (int index = 0; index < chosen.size(); index++) {
            for (JavaOutline file : others) {
                if (Collections.disjoint(file.qualifiedTypes(), declared)
                        && chosen.get(index).uses(file)) {
                    declared.addAll(file.qualifiedTypes());
                    chosen.add(file);
                }
            }
        }
        return chosen.stream().map(JavaOutline::source).toList();
    }

    private static String withoutSpaces(Source file) {
        return file.text().replaceAll("\\s+", "");
    }

    private static String folderOf(Source file) {
        return file.name().substring(0, file.name().lastIndexOf('/') + 1);
    }

    private static String baseName(Source file) {
        return file.name().substring(folderOf(file).length());
    }
}
