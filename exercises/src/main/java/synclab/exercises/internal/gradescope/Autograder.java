package synclab.exercises.internal.gradescope;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseReader;
import synclab.exercises.internal.grading.ClassGrader;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.grading.LabResult;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;
import synclab.runner.WholeFile;
import synclab.runner.json.ResultJson;

/** The program that Gradescope runs for each submission. */
public final class Autograder {
    private Autograder() {}

    /** Takes the course file, the submission's folder, its metadata, the results file, and a seed for each lab. */
    public static void main(String[] args) {
        Course course = CourseReader.read(Path.of(args[0]));
        List<Long> seeds = Stream.of(args).skip(4).map(Long::valueOf).toList();
        grade(
                new ClassGrader(course, lab -> seeds.get(course.entries().indexOf(course.entryOf(lab)))),
                SubmissionMetadata.entrantOf(Path.of(args[1]), Path.of(args[2])),
                Path.of(args[3]));
    }

    public static void grade(ClassGrader grader, Entrant entrant, Path results) {
        GradedStudent student = grader.grade(List.of(entrant), graded -> {}).get(0);
        WholeFile.writeText(results, out -> write(out, student));
    }

    private static void write(Writer out, GradedStudent student) throws IOException {
        try (JsonGenerator json = ResultJson.indented(out)) {
            json.writeStartObject();
            writePoints(json, "score", student.total());
            json.writeStringField(
                    "output",
                    Stream.concat(
                                    student.results().stream().map(Autograder::summaryOf),
                                    student.marks().notes().stream())
                            .collect(joining("\n")));
            json.writeStringField("output_format", "text");
            json.writeStringField("test_output_format", "text");
            json.writeArrayFieldStart("tests");
            for (LabResult result : student.results()) {
                for (int index = 0; index < result.report().marks().size(); index++) {
                    writeTest(json, result, index);
                }
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    /** Students read this at once, so it must not give away the marks of a hidden check. */
    private static String summaryOf(LabResult result) {
        Report report = result.report();
        Report inSight = new Report(
                LabInternals.without(report.lab(), result.entry().hidden()),
                report.seed(),
                report.marks().stream().filter(mark -> !result.isHidden(mark)).toList());
        return Stream.of(
                        Optional.of(textFor(report).headline(inSight)),
                        result.entry().hiddenChecks(),
                        result.entry().hidden().isEmpty() ? result.worth() : result.lateness())
                .flatMap(Optional::stream)
                .collect(joining("\n"));
    }

    private static void writeTest(JsonGenerator json, LabResult result, int index) throws IOException {
        Report report = result.forStudent();
        Mark mark = report.marks().get(index);
        json.writeStartObject();
        json.writeStringField("number", report.lab().number() + "." + (index + 1));
        json.writeStringField("name", mark.criterion().title());
        writePoints(json, "score", result.entry().pointsFor(mark.score(), 0));
        writePoints(json, "max_score", result.entry().pointsFor(mark.criterion().points(), 0));
        json.writeStringField("status", mark.passed() ? "passed" : "failed");
        json.writeStringField("output", textFor(report).detail(report, mark));
        json.writeStringField("visibility", result.isHidden(mark) ? "after_published" : "visible");
        json.writeEndObject();
    }

    private static void writePoints(JsonGenerator json, String name, BigDecimal points) throws IOException {
        json.writeFieldName(name);
        json.writeNumber(LabResult.plain(points));
    }

    private static ReportText textFor(Report report) {
        return ReportText.plain(report.seed() == Labs.PUBLIC_SEED);
    }
}
