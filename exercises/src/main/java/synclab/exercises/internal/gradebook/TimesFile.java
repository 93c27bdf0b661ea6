package synclab.exercises.internal.gradebook;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import synclab.exercises.internal.course.Moments;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

/** Reads an instructor's own table of when each student handed in. */
final class TimesFile {
    private TimesFile() {}

    /** Returns the times by {@link Student#keyOf} of each id. A row with no time is skipped. */
    static Map<String, Instant> read(Path file, ZoneId zone) {
        CsvTable table = CsvTable.read(file);
        List<CsvTable.Row> rows = new ArrayList<>(table.rows());
        int time = timeColumn(table, zone);
        if (Moments.parse(table.heading(time), zone).isPresent()) {
            rows.add(0, table.header());
        }
        int id = Headings.idColumns(table).stream().findFirst().orElse(time == 0 ? 1 : 0);
        Map<String, Instant> times = new LinkedHashMap<>();
        for (CsvTable.Row row : rows) {
            if (MarkColumn.isBlank(row.cell(time))) {
                continue;
            }
            // A date alone means the end of the day, so a time of day in the next column must not be missed.
            String text = row.cell(time)
                    + (row.cell(time + 1).matches("\\d\\d?:\\d\\d.*")
                                    && !row.cell(time).contains(":")
                            ? " " + row.cell(time + 1)
                            : "");
            Instant moment = MoodleTimes.parse(text, zone)
                    .orElseThrow(() -> table.errorAt(
                            row,
                            "\"" + Words.brief(text)
                                    + "\" is not a time. Write the year first, like 2027-01-22 17:03."))
                    .toInstant();
            if (row.cell(id).isEmpty()) {
                throw table.errorAt(row, "this time has no id beside it.");
            }
            Instant other = times.put(Student.keyOf(row.cell(id)), moment);
            if (other != null && !other.equals(moment)) {
                throw table.errorAt(
                        row,
                        "\"" + Words.brief(row.cell(id))
                                + "\" already has another time. Keep that of the work that is graded.");
            }
        }
        return times;
    }

    private static int timeColumn(CsvTable table, ZoneId zone) {
        List<Integer> found =
                table.columns(column -> Stream.concat(Stream.of(table.heading(column)), table.cells(column).stream())
                        .anyMatch(cell -> MoodleTimes.parse(cell, zone).isPresent()));
        int headed = table.column("handedin", "submitted", "submittedat", "submissiontime", "time", "提交时间");
        if (found.size() == 1 || headed >= 0) {
            return found.size() == 1 ? found.get(0) : headed;
        }
        throw new BadInput(table.file()
                + ": it needs a column headed \"id\" and one headed \"time\", with times like 2027-01-22 17:03.");
    }
}
