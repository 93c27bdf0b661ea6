package synclab.exercises.course;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.ReportText;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.handout.Installation;
import synclab.exercises.internal.handout.ZipWriter;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;
import synclab.exercises.labs.Materials;
import synclab.runner.WholeFile;
import synclab.runner.json.ResultJson;

/** Builds a Gradescope autograder, and is the program that it runs. */
public final class Gradescope {
    /** Libraries that only the dashboard and the command line use. */
    private static final Pattern NOT_NEEDED = Pattern.compile(".*(javafx|jfree|atlantafx|picocli|jna-).*");

    private Gradescope() {}

    public static void write(Path archive, List<Lab> labs, long seed) throws IOException {
        ZipWriter zip = new ZipWriter();
        zip.addScript("setup.sh", Materials.text("gradescope/setup.sh"));
        zip.addScript(
                "run_autograder",
                Materials.text("gradescope/run_autograder")
                        .replace(
                                "@LABS@",
                                labs.stream()
                                        .map(lab -> Integer.toString(lab.number()))
                                        .collect(joining(",")))
                        .replace("@SEED@", Long.toString(seed)));
        Installation installation = new Installation();
        zip.add("lib/synclab.jar", installation.jarFor(labs));
        for (Path jar : installation.libraries()) {
            if (!NOT_NEEDED.matcher(jar.getFileName().toString()).matches()) {
                zip.add("lib/" + jar.getFileName(), Files.readAllBytes(jar));
            }
        }
        WholeFile.write(archive, zip::writeTo);
    }

    /** Takes the submission's folder, the results file, the labs and the seed. */
    public static void main(String[] args) {
        long seed = Long.parseLong(args[3]);
        StudentMarks marks;
        try (Grader grader = Grader.forStudents()) {
            marks = StudentMarks.of(grader, "", Work.read(Path.of(args[0])), List.of(), Labs.chosen(args[2]), seed);
        }
        WholeFile.writeText(
                Path.of(args[1]), out -> writeResults(out, marks, ReportText.plain(seed == Labs.PUBLIC_SEED)));
    }

    private static void writeResults(Writer out, StudentMarks marks, ReportText text) throws IOException {
        try (JsonGenerator json = ResultJson.indented(out)) {
            json.writeStartObject();
            json.writeNumberField("score", marks.total());
            json.writeStringField(
                    "output",
                    Stream.concat(marks.reports().stream().map(text::headline), marks.notes().stream())
                            .collect(joining("\n")));
            json.writeStringField("output_format", "text");
            json.writeStringField("test_output_format", "text");
            json.writeArrayFieldStart("tests");
            for (Report report : marks.reports()) {
                for (Mark mark : report.marks()) {
                    json.writeStartObject();
                    json.writeStringField(
                            "number",
                            report.lab().number() + "." + (report.marks().indexOf(mark) + 1));
                    json.writeStringField("name", mark.criterion().title());
                    json.writeNumberField("score", mark.score());
                    json.writeNumberField("max_score", mark.criterion().points());
                    json.writeStringField("output", text.detail(report, mark));
                    json.writeEndObject();
                }
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }
}
