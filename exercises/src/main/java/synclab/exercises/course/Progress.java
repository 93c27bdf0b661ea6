package synclab.exercises.course;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import synclab.core.Hash;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.Work;
import synclab.exercises.labs.Lab;
import synclab.runner.WholeFile;
import synclab.runner.internal.files.NotReplaced;
import synclab.runner.scenario.BadInput;

/** What a workspace remembers between commands: each lab's last score, and the hints seen. No mark depends on it. */
public final class Progress {
    private final Path file;
    private final Properties notes = new Properties();

    Progress(Path file) {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            notes.load(in);
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            notes.clear();
        }
    }

    /** The lab's last score, or empty if the answer has changed since it was checked. */
    public OptionalInt scoreOf(Lab lab, Work.Answer answer) {
        boolean same = fingerprintOf(answer).equals(notes.getProperty(lab.id() + ".checked"));
        return same ? OptionalInt.of(number(lab.id() + ".score")) : OptionalInt.empty();
    }

    public void record(Report report, Work.Answer answer) {
        notes.setProperty(report.lab().id() + ".checked", fingerprintOf(answer));
        notes.setProperty(report.lab().id() + ".score", Integer.toString(report.score()));
        save();
    }

    /** Notes the lab that the student is working on. */
    public void turnTo(Lab lab) {
        notes.setProperty("current", lab.id());
        save();
    }

    /**
     * Suggests an unfinished lab. It prefers the one that the student is working on, then the first that is started,
     * then the first.
     */
    public Optional<Lab> next(List<Lab> labs, Work work) {
        return labs.stream()
                .filter(lab -> scoreOf(lab, work.answerTo(lab)).orElse(0) < lab.maxScore())
                .min(Comparator.comparing((Lab lab) -> !lab.id().equals(notes.getProperty("current")))
                        .thenComparing(lab -> !work.answerTo(lab).started()));
    }

    /** Reveals one more hint, and returns all that have been revealed. */
    public List<String> revealHint(Lab lab) {
        int count = Math.min(lab.hints().size(), number(lab.id() + ".hints") + 1);
        notes.setProperty(lab.id() + ".hints", Integer.toString(count));
        save();
        return lab.hints().subList(0, count);
    }

    private int number(String key) {
        String value = notes.getProperty(key, "");
        return value.matches("\\d{1,3}") ? Integer.parseInt(value) : 0;
    }

    private static String fingerprintOf(Work.Answer answer) {
        return Hash.hex(answer.sources().stream()
                .flatMapToInt(source -> source.text().chars())
                .asLongStream()
                .reduce(0, Hash::add));
    }

    private void save() {
        try {
            WholeFile.write(file, out -> notes.store(out, null));
        } catch (BadInput unwritable) {
            // Checking must work in a read-only workspace, so a failed save is ignored. Delete the copy that the failed
            // write may have kept.
            NotReplaced.keptFileOf(unwritable).ifPresent(kept -> kept.toFile().delete());
        }
    }
}
