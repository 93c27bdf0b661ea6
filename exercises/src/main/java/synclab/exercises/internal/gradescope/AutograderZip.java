package synclab.exercises.internal.gradescope;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseCopy;
import synclab.exercises.internal.handout.Installation;
import synclab.exercises.internal.handout.ZipWriter;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Materials;
import synclab.runner.WholeFile;

/** Builds a Gradescope autograder. It holds each lab's seed, and not the secret that they came from. */
public final class AutograderZip {
    /** Libraries that only the dashboard and the command line use. */
    private static final Pattern NOT_NEEDED = Pattern.compile(".*(javafx|jfree|atlantafx|picocli|jna-).*");

    private AutograderZip() {}

    public static void write(Path archive, Course course, ToLongFunction<Lab> seeds) throws IOException {
        List<Lab> labs = course.offered();
        ZipWriter zip = new ZipWriter();
        zip.addScript("setup.sh", Materials.text("gradescope/setup.sh"));
        zip.addScript(
                "run_autograder",
                Materials.text("gradescope/run_autograder")
                        .replace(
                                "@SEEDS@",
                                labs.stream()
                                        .map(lab -> Long.toString(seeds.applyAsLong(lab)))
                                        .collect(joining(" "))));
        CourseCopy.forGrader(course, seeds).forEach(zip::add);
        Installation installation = new Installation();
        zip.add("lib/synclab.jar", installation.jarFor(labs));
        for (Path jar : installation.libraries()) {
            if (!NOT_NEEDED.matcher(jar.getFileName().toString()).matches()) {
                zip.add("lib/" + jar.getFileName(), Files.readAllBytes(jar));
            }
        }
        WholeFile.write(archive, zip::writeTo);
    }
}
