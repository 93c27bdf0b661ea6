package synclab.exercises.internal.course;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * When a lab is due, and what being late costs.
 *
 * @param percentADay of the marks earned, for each day or part of a day
 * @param lastDay work that is more days late than this earns nothing
 */
public record Deadline(ZonedDateTime due, int graceMinutes, int percentADay, OptionalInt lastDay) {
    private static final DateTimeFormatter SHOWN = DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm", Locale.ENGLISH);

    /** Days are the calendar's, so one that the clocks change in ends at the same time as the others. */
    public int daysLate(Instant handedIn, int extraDays) {
        ZonedDateTime limit = due.plusDays(extraDays);
        ZonedDateTime counted =
                handedIn.atZone(due.getZone()).minusMinutes(graceMinutes).truncatedTo(ChronoUnit.SECONDS);
        return counted.isAfter(limit) ? (int) ChronoUnit.DAYS.between(limit, counted.minusSeconds(1)) + 1 : 0;
    }

    public int percentOff(int daysLate) {
        return daysLate > lastDay.orElse(Integer.MAX_VALUE) ? 100 : (int) Math.min(100, (long) daysLate * percentADay);
    }

    public boolean hasPenalty() {
        return percentADay > 0 || lastDay.isPresent();
    }

    /** Such as {@code Fri 22 Jan 2027, 23:59 (Europe/London)}. */
    public String shown() {
        return SHOWN.format(due) + " (" + due.getZone() + ")";
    }

    public static String days(int count) {
        return count + (count == 1 ? " day" : " days");
    }

    List<String> terms() {
        List<String> terms = new ArrayList<>(List.of("Due " + shown() + "."));
        if (percentADay > 0 && lastDay.orElse(1) > 0) {
            terms.add("Each day late, or part of one, costs " + percentADay + "% of what you earn.");
        }
        lastDay.ifPresent(last -> terms.add(
                last == 0 ? "Late work earns nothing." : "Work that is over " + days(last) + " late earns nothing."));
        return terms;
    }
}
