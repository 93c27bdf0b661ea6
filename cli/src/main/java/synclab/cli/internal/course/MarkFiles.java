package synclab.cli.internal.course;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.cli.internal.options.OutputFiles;
import synclab.exercises.course.ClassMarks;
import synclab.exercises.course.HandIn;
import synclab.exercises.internal.grading.MarkSheets;
import synclab.exercises.internal.marks.FeedbackFiles;
import synclab.runner.WholeFile;
import synclab.runner.internal.files.WriteBatch;
import synclab.runner.scenario.BadInput;

/** The flags for the files that grading always writes, and for the students' reports. */
final class MarkFiles {
    private static final Path MARKS = Path.of("marks.csv");

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description =
                    "The marks; by default marks.csv. The mistakes go beside it, and so does a copy of what it held.")
    @Nullable
    Path csv;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Also write each student's report into this folder.")
    @Nullable
    Path feedback;

    /** Puts into the folder whatever no flag has given a place. */
    void defaultTo(Path folder) {
        csv = requireNonNullElse(csv, folder.resolve(MARKS));
        feedback = requireNonNullElse(feedback, folder.resolve("feedback"));
    }

    Path csv() {
        return requireNonNullElse(csv, MARKS);
    }

    Path mistakes() {
        return csv().resolveSibling(csv().getFileName().toString().replaceFirst("(?i)\\.csv$", "") + "-mistakes.csv");
    }

    /** Refuses a file that could not be written, or that is also one of the command's other files. */
    void check(List<Path> inputs, List<Path> otherOutputs) throws IOException {
        OutputFiles.requireEnding(csv(), ".csv");
        WholeFile.check(mistakes());
        List<Path> outputs = new ArrayList<>();
        for (Path output : Stream.concat(Stream.of(csv(), mistakes()), otherOutputs.stream())
                .toList()) {
            if (isAmong(output, inputs)) {
                throw new BadInput(output + ": grading reads this file, and it would be lost. Name another to write.");
            }
            if (isAmong(output, outputs)) {
                throw new BadInput(output + ": two outputs would overwrite each other. Give each a file of its own.");
            }
            outputs.add(output);
        }
    }

    static boolean isAmong(Path file, List<Path> others) throws IOException {
        for (Path other : others) {
            boolean same = (Files.exists(file) && Files.exists(other))
                    ? Files.isSameFile(file, other)
                    : file.toAbsolutePath()
                            .normalize()
                            .equals(other.toAbsolutePath().normalize());
            if (same) {
                return true;
            }
        }
        return false;
    }

    /** Makes the folder for the reports on the submissions in {@code folder}. */
    void prepareFeedback(Path folder, List<HandIn> submissions) {
        if (feedback == null) {
            return;
        }
        if (feedback.toAbsolutePath()
                .normalize()
                .startsWith(folder.toAbsolutePath().normalize())) {
            throw new BadInput(
                    feedback + " is among the submissions, where feedback could replace one. Name a folder outside "
                            + folder + ".");
        }
        OutputFiles.makeFolder(feedback);
        for (HandIn submission : submissions) {
            WholeFile.check(FeedbackFiles.of(feedback, submission.student()));
        }
    }

    /**
     * Writes each file that it can.
     *
     * @param everyone the rows of the marks, which may include students who handed in nothing
     * @param graded the students who get a report
     * @param onBackup is told what was replaced, and where it is kept
     */
    WriteBatch write(MarkSheets everyone, MarkSheets graded, ClassMarks marks, BiConsumer<String, Path> onBackup)
            throws IOException {
        WriteBatch writes = new WriteBatch();
        writes.attempt(() -> everyone.writeMarks(csv()).ifPresent(copy -> onBackup.accept(csv().toString(), copy)));
        writes.attempt(() -> marks.writeMistakes(mistakes())
                .ifPresent(copy -> onBackup.accept(mistakes().toString(), copy)));
        Path reports = feedback;
        if (reports != null) {
            writes.attempt(() -> {
                List<Path> copies = graded.writeFeedback(reports);
                if (!copies.isEmpty()) {
                    onBackup.accept(
                            copies.size() + " of the reports", copies.get(0).resolveSibling(""));
                }
            });
        }
        return writes;
    }
}
