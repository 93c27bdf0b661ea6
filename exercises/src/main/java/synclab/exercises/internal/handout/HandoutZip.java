package synclab.exercises.internal.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.internal.workspace.WorkspaceFiles;
import synclab.exercises.internal.workspace.WorkspaceReadmes;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Materials;
import synclab.runner.WholeFile;
import synclab.runner.scenario.BadInput;

/** Builds the archive that students are given. It is the same for all, since each makes their own variants. */
public final class HandoutZip {
    private static final String FOLDER = "synclab-labs/";
    /** JavaFX has a jar for each platform, and SyncLab picks one as it starts. */
    private static final Pattern PLATFORM_JAR = Pattern.compile("javafx-.*-((?:linux|mac|win)(?:-aarch64)?)\\.jar");

    private HandoutZip() {}

    /**
     * Writes the archive, and returns the platforms on which its dashboard will open.
     *
     * @param javaFx a folder with JavaFX's jars for other platforms than this one
     */
    public static List<String> write(Path archive, Course course, Optional<Path> javaFx) throws IOException {
        ZipWriter zip = new ZipWriter();
        List<Lab> labs = course.offered();
        WorkspaceFiles.contents(new Enrolment(course, Optional.empty()), labs, WorkspaceReadmes.OWN_LAUNCHER)
                .forEach((name, text) -> zip.add(FOLDER + name, text));
        zip.addScript(FOLDER + "synclab", Materials.text("handout/synclab"));
        zip.add(FOLDER + "synclab.cmd", Materials.text("handout/synclab.cmd").replaceAll("\r?\n", "\r\n"));
        zip.add(FOLDER + "lib/LICENSE", Materials.text("handout/LICENSE"));
        zip.add(
                FOLDER + "lib/licences.md",
                Materials.text("handout/docs/licences.md").replace("](../LICENSE)", "](LICENSE)"));
        Installation installation = new Installation();
        zip.add(FOLDER + "lib/synclab.jar", installation.jarFor(labs));
        zip.add(FOLDER + "lib/synclab-start.jar", installation.startJar());
        List<Path> jars = new ArrayList<>(installation.libraries());
        javaFx.ifPresent(folder -> jars.addAll(platformJarsIn(folder)));
        Set<String> platforms = new TreeSet<>();
        for (Path jar : jars) {
            Matcher platform = PLATFORM_JAR.matcher(jar.getFileName().toString());
            String place = platform.matches() ? platform.group(1) + "/" : "";
            zip.add(FOLDER + "lib/" + place + jar.getFileName(), Files.readAllBytes(jar));
            if (platform.matches()) {
                platforms.add(platform.group(1));
            }
        }
        WholeFile.write(archive, zip::writeTo);
        return List.copyOf(platforms);
    }

    private static List<Path> platformJarsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> jars = files.filter(file ->
                            PLATFORM_JAR.matcher(file.getFileName().toString()).matches())
                    .toList();
            if (jars.isEmpty()) {
                throw new BadInput(folder + " holds no JavaFX jars. Fill it with exercises/fetch-javafx.");
            }
            return jars;
        } catch (IOException e) {
            throw BadInput.ofFile(folder, "read", e);
        }
    }
}
