package synclab.exercises.internal.gradebook;

import java.time.Month;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.internal.course.Moments;
import synclab.exercises.internal.submissions.StudentNames;

/** Reads a time as Moodle shows it, such as {@code Friday, 22 January 2027, 5:03 PM} or {@code 2027年01月22日 星期五 17:03}. */
final class MoodleTimes {
    private static final Pattern CLOCK = Pattern.compile("(?<![\\d:])(\\d{1,2}):(\\d\\d)(?::\\d\\d)?(?!\\d)");
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4}) ?年 ?(\\d{1,2}) ?月 ?(\\d{1,2}) ?日");
    private static final Pattern MORNING = Pattern.compile("(?<!\\p{L})a\\.? ?m\\.?$|上午|午前");
    private static final Pattern AFTERNOON = Pattern.compile("(?<!\\p{L})p\\.? ?m\\.?$|下午|午後");

    /** No word is one month in one of these and another month in another, as it is in Polish and Croatian. */
    private static final List<String> LANGUAGES = List.of("en", "de", "es", "fr", "it", "nl", "pt");

    private MoodleTimes() {}

    static boolean looksLikeOne(String text) {
        return CLOCK.matcher(text).find() && text.matches(".*\\d{4}.*");
    }

    /** Empty unless the month has a name or the year comes first, since 1/2/2027 could be either of two days. */
    static Optional<ZonedDateTime> parse(String text, ZoneId zone) {
        return Moments.parse(text, zone).or(() -> {
            String plain = StudentNames.caseless(text);
            Matcher clock = CLOCK.matcher(plain);
            if (!clock.find()) {
                return Optional.empty();
            }
            int hour = Integer.parseInt(clock.group(1));
            int hourOfDay = AFTERNOON.matcher(plain).find()
                    ? hour % 12 + 12
                    : MORNING.matcher(plain).find() ? hour % 12 : hour;
            String time = " " + hourOfDay + ":" + clock.group(2);
            return dateIn(clock.replaceFirst(" ")).flatMap(date -> Moments.parse(date + time, zone));
        });
    }

    private static Optional<String> dateIn(String text) {
        Matcher yearFirst = YEAR_FIRST.matcher(text);
        if (yearFirst.find()) {
            return Optional.of(yearFirst.group(1) + "-" + yearFirst.group(2) + "-" + yearFirst.group(3));
        }
        List<String> words = List.of(text.split("[^\\p{L}\\d]+", -1));
        List<String> numbers =
                words.stream().filter(word -> word.matches("\\d+")).toList();
        return Stream.of(Month.values())
                .filter(month -> numbers.size() == 2 && numbers.get(1).length() == 4)
                .filter(month -> LANGUAGES.stream()
                        .map(language -> month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language)))
                        .anyMatch(name -> words.contains(StudentNames.caseless(name))))
                .findFirst()
                .map(month -> numbers.get(1) + "-" + month.getValue() + "-" + numbers.get(0));
    }
}
