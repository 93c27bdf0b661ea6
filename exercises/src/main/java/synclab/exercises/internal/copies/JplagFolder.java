package synclab.exercises.internal.copies;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.submissions.JavaOutline;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.labs.Lab;

/** One Java lab's graded sources, in the layout that JPlag reads: a folder for each student, and the starter as base code. */
public final class JplagFolder {
    private static final String SUBMISSIONS = "submissions";
    private static final String BASE_CODE = "base-code";

    private final Path root;
    private final Lab lab;
    private final Map<String, String> files = new LinkedHashMap<>();
    private final SafeNames studentFolders = new SafeNames();
    private int students;

    /** The lab gets a folder of its own inside {@code parent}. */
    public JplagFolder(Path parent, Lab lab) {
        this.root = parent.resolve(lab.folder());
        this.lab = lab;
    }

    public static boolean isJava(Lab lab) {
        return lab.fileName().endsWith(".java");
    }

    public Lab lab() {
        return lab;
    }

    public Path submissions() {
        return root.resolve(SUBMISSIONS);
    }

    public Path baseCode() {
        return root.resolve(BASE_CODE);
    }

    public int students() {
        return students;
    }

    /** Refuses a folder that holds anything but what an earlier run wrote. */
    public void check() {
        new GeneratedFolder(root).check();
    }

    /** Adds a student's answer, unless it is only the starter. */
    public void add(String student, Work.Answer answer) {
        if (answer.started()) {
            students++;
            addSources(SUBMISSIONS + "/" + studentFolders.like(student), answer.sources());
        }
    }

    /** Replaces whatever an earlier run wrote for this lab. */
    public void write() {
        if (students > 0) {
            addSources(BASE_CODE, LabInternals.definitionOf(lab).starters());
        }
        new GeneratedFolder(root).replace(files);
    }

    /** Names each file after its class, since JPlag reads only {@code .java} files, and reads them with javac. */
    private void addSources(String folder, List<Source> sources) {
        SafeNames names = new SafeNames();
        for (Source source : sources) {
            if (source.equals(sources.get(0))
                    || SourceNames.baseName(source).toLowerCase(Locale.ROOT).contains(".java")) {
                files.put(folder + "/" + names.like(classOf(JavaOutline.of(source))) + ".java", source.text());
            }
        }
    }

    /** The public type, or else the first. */
    private static String classOf(JavaOutline file) {
        List<String> tokens = file.tokens();
        return file.types().stream()
                .min(Comparator.comparing(
                        type -> Stream.of(List.of("public", "class", type), List.of("public", "final", "class", type))
                                .allMatch(declaration -> Collections.indexOfSubList(tokens, declaration) < 0)))
                .orElse("Source");
    }
}
