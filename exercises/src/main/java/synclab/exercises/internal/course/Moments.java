package synclab.exercises.internal.course;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Optional;

/** Reads a date or a time that starts with its year, and so means the same in every country. */
public final class Moments {
    private static final LocalTime END_OF_DAY = LocalTime.of(23, 59, 59);
    private static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("uuuu-M-d[['T'][ ]H:mm[:ss]")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .appendPattern("[ ][XXX][XX]]")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private Moments() {}

    /** A date alone means the end of that day. A time with no offset is in {@code zone}. */
    public static Optional<ZonedDateTime> parse(String text, ZoneId zone) {
        try {
            TemporalAccessor time = FORMAT.parseBest(
                    text.strip().replace('/', '-'), OffsetDateTime::from, LocalDateTime::from, LocalDate::from);
            if (time instanceof OffsetDateTime exact) {
                return Optional.of(exact.atZoneSameInstant(zone));
            }
            return Optional.of(
                    (time instanceof LocalDate day ? day.atTime(END_OF_DAY) : (LocalDateTime) time).atZone(zone));
        } catch (DateTimeException notATime) {
            return Optional.empty();
        }
    }
}
