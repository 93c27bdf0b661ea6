package synclab.exercises.internal.gradebook;

import java.util.List;
import java.util.regex.Pattern;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.submissions.StudentIds;

/**
 * One student's row in a class list.
 *
 * @param nameParts the whole name, or the given name and the family's; none if the list has no names
 * @param ids as {@link StudentIds#canonical} gives them, with the likeliest first
 * @param siteId the number in the names of the site's downloads; empty if the list lacks it
 * @param handedIn the time of handing in as the site wrote it; empty if it gives none
 * @param owesWork false for Canvas's Test Student, and for anyone whom Moodle has suspended
 */
record Student(
        CsvTable.Row row, List<String> nameParts, List<String> ids, String siteId, String handedIn, boolean owesWork) {
    /** What a spreadsheet makes of a long number. The last digits are gone. */
    static final Pattern ROUNDED = Pattern.compile("(?i)\\d([.,]\\d+)?E\\+\\d+");

    static Student of(CsvTable.Row row, List<Integer> nameColumns, List<Integer> idColumns) {
        return new Student(
                row,
                nameColumns.stream()
                        .map(row::cell)
                        .filter(part -> !part.isEmpty())
                        .toList(),
                idColumns.stream()
                        .map(column -> idIn(row.cell(column)))
                        .filter(id -> !Headings.fold(id).isEmpty()
                                && !id.equals("n/a")
                                && !ROUNDED.matcher(id).matches())
                        .distinct()
                        .toList(),
                "",
                "",
                true);
    }

    /** Takes off what spreadsheets put around a number: {@code ="007"}, {@code '007} or {@code 7.0}. */
    static String idIn(String cell) {
        return StudentIds.canonical(cell).replaceFirst("^=\"(.*)\"$", "$1").replaceFirst("^'?(\\d+)(\\.0)?$", "$1");
    }

    /** The form in which ids are compared. A spreadsheet drops a number's leading zeros, so they do not count. */
    static String keyOf(String id) {
        return idIn(id).replaceFirst("^0+(?=\\d+$)", "");
    }

    Student onSite(String number, String time, boolean owes) {
        return new Student(row, nameParts, ids, number, time, owes);
    }

    Student withIds(List<String> others) {
        return new Student(row, nameParts, others, siteId, handedIn, owesWork);
    }

    String name() {
        return String.join(" ", nameParts);
    }

    String id() {
        return ids.isEmpty() ? siteId : ids.get(0);
    }

    /** Such as {@code Ada Sample (as123)}. */
    String shown() {
        return ReportText.harmless(id().isEmpty() ? name() : nameParts.isEmpty() ? id() : name() + " (" + id() + ")");
    }
}
