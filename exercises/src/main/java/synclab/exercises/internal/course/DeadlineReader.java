package synclab.exercises.internal.course;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.Words;

/** Reads a lab's due date and late penalty from a course file. A lab's own late keys come before the course's. */
final class DeadlineReader {
    static final String PERCENT_A_DAY = "late_percent_a_day";
    static final String LAST_DAY = "late_days";
    static final String GRACE = "grace_minutes";
    static final List<String> LATE_KEYS = List.of(PERCENT_A_DAY, LAST_DAY, GRACE);
    static final int MOST_DAYS = 365;

    private static final int MINUTES_A_DAY = 24 * 60;

    private DeadlineReader() {}

    static Optional<Deadline> read(CheckedTable top, CheckedTable lab) {
        Optional<ZoneId> zone = zoneOf(top);
        int grace = number(top, lab, GRACE, MINUTES_A_DAY).orElse(0);
        int percent = number(top, lab, PERCENT_A_DAY, 100).orElse(0);
        OptionalInt lastDay = number(top, lab, LAST_DAY, MOST_DAYS);
        if (!lab.has("due")) {
            return Optional.empty();
        }
        ZoneId place = zone.orElseThrow(() -> lab.errorAt(
                "due",
                "a due date needs the course's time zone. Write one at the top, like time_zone = \"Asia/Shanghai\"."));
        ZonedDateTime due = Moments.parse(lab.asWritten("due"), place)
                .orElseThrow(
                        () -> lab.errorAt("due", "use a date like 2027-01-22, or a time like \"2027-01-22 17:00\"."));
        return Optional.of(new Deadline(due, grace, percent, lastDay));
    }

    private static Optional<ZoneId> zoneOf(CheckedTable top) {
        if (!top.has("time_zone")) {
            return Optional.empty();
        }
        String typed = top.code("time_zone");
        try {
            return Optional.of(ZoneId.of(ZoneId.getAvailableZoneIds().stream()
                    .filter(typed::equalsIgnoreCase)
                    .findFirst()
                    .orElse(typed)));
        } catch (DateTimeException unknown) {
            throw top.errorAt(
                    "time_zone",
                    "there is no such time zone. Did you mean \""
                            + Words.nearest(typed, new TreeSet<>(ZoneId.getAvailableZoneIds())) + "\"?");
        }
    }

    private static OptionalInt number(CheckedTable top, CheckedTable lab, String key, int most) {
        OptionalInt ofCourse = top.has(key) ? OptionalInt.of(top.number(key, 0, most)) : OptionalInt.empty();
        return lab.has(key) ? OptionalInt.of(lab.number(key, 0, most)) : ofCourse;
    }
}
