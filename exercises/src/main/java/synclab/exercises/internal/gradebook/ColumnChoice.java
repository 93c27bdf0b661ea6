package synclab.exercises.internal.gradebook;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

/** A column of the gradebook, and the labs whose total goes into it. */
record ColumnChoice(MarkColumn column, List<Lab> labs) {
    private static final String RANGE = "\\d{1,3}(?:\\s*(?:[-–]|to)\\s*\\d{1,3})?";

    /** Such as {@code lab 3}, {@code labs 1-4, 7} or {@code 实验3}. */
    private static final Pattern LAB_NUMBERS = Pattern.compile("(?:(?<!\\p{L})(?:sync)?labs?|实验|實驗)[\\s#_-]*(" + RANGE
            + "(?:\\s*(?:[,&+、]|and)\\s*" + RANGE + ")*)(?!\\d)");

    /**
     * Takes the column that is named, or one that is for just these labs, or one for each lab. If no column mentions any of
     * the labs, it adds one. Anything between is for the instructor to decide.
     */
    static List<ColumnChoice> of(ClassList list, Course course, Optional<String> named) {
        List<Lab> labs = course.offered();
        if (list.site() == Site.MOODLE_WORKSHEET) {
            MarkColumn grade = list.columns().get(0);
            if (named.filter(name -> !isCalled(grade, name)).isPresent()) {
                throw new BadInput("a grading worksheet is for one assignment, and its column is \"" + grade.heading()
                        + "\". Leave out --column.");
            }
            return List.of(new ColumnChoice(grade, labs));
        }
        if (named.isPresent()) {
            return List.of(new ColumnChoice(called(list, named.get().strip(), course.points()), labs));
        }
        Optional<ColumnChoice> total = fitting(list, labs);
        if (total.isPresent()) {
            return List.of(total.get());
        }
        List<ColumnChoice> each = labs.stream()
                .flatMap(lab -> fitting(list, List.of(lab)).stream())
                .toList();
        if (each.size() == labs.size()) {
            return each;
        }
        List<MarkColumn> near = list.columns().stream()
                .filter(column -> labs.stream()
                        .anyMatch(lab ->
                                numbersIn(column.title()).contains(lab.number()) || mentions(column.title(), lab)))
                .toList();
        if (!near.isEmpty()) {
            throw new BadInput(list.table().file() + ": it is not clear which column is for " + LabNames.describe(labs)
                    + ". It has " + headingsOf(near) + ". Name one, or a new one, with --column NAME"
                    + (labs.size() > 1 ? ", or pick the labs of one with --labs." : "."));
        }
        return List.of(new ColumnChoice(called(list, "SyncLab " + LabNames.describe(labs), course.points()), labs));
    }

    private static MarkColumn called(ClassList list, String name, int points) {
        List<MarkColumn> found =
                list.columns().stream().filter(column -> isCalled(column, name)).toList();
        if (found.size() > 1) {
            throw new BadInput("several columns are called \"" + name + "\": " + headingsOf(found)
                    + ". Give --column the whole heading, or rename one.");
        }
        if (found.size() == 1) {
            return found.get(0);
        }
        // Canvas ignores a column that is named like one of its totals, and takes a number in brackets for an
        // assignment's id.
        boolean reserved = list.site() == Site.CANVAS
                ? name.matches("(?s).*((Current|Final|Override) (Score|Points|Grade).*|\\(\\d+\\))")
                : name.matches("(?is)course total.*");
        if (name.isEmpty() || reserved || list.table().column(Headings.fold(name)) >= 0) {
            throw new BadInput(
                    "\"" + Words.brief(name) + "\" is not a column that takes marks, and cannot name a new one."
                            + (list.columns().isEmpty() ? "" : " The roster has " + headingsOf(list.columns()) + "."));
        }
        return MarkColumn.added(name, points);
    }

    private static boolean isCalled(MarkColumn column, String name) {
        return Stream.of(column.heading(), column.title(), column.heading().replaceFirst("\\s*\\([^()]*\\)$", ""))
                .map(StudentNames::caseless)
                .anyMatch(StudentNames.caseless(name)::equals);
    }

    private static Optional<ColumnChoice> fitting(ClassList list, List<Lab> labs) {
        List<MarkColumn> found = list.columns().stream()
                .filter(column -> fits(column.title(), labs))
                .toList();
        return found.size() == 1 ? Optional.of(new ColumnChoice(found.get(0), labs)) : Optional.empty();
    }

    /** "Lab 3" and "Lab 3: Prediction" fit lab 3. "Lab 3 quiz" may be something else. */
    private static boolean fits(String title, List<Lab> labs) {
        String rest = Headings.fold(
                        LAB_NUMBERS.matcher(StudentNames.caseless(title)).replaceAll(""))
                .replace("synclab", "");
        boolean numbered =
                numbersIn(title).equals(labs.stream().map(Lab::number).collect(toSet()));
        if (labs.size() > 1) {
            return numbered && rest.isEmpty();
        }
        Lab lab = labs.get(0);
        boolean titled = Stream.of(
                        lab.title(), lab.id(), LabInternals.definitionOf(lab).name())
                .map(Headings::fold)
                .anyMatch(rest::equals);
        return numbered ? rest.isEmpty() || titled : titled && numbersIn(title).isEmpty();
    }

    private static boolean mentions(String title, Lab lab) {
        return Stream.of(lab.title(), LabInternals.definitionOf(lab).name())
                .map(Headings::fold)
                .anyMatch(Headings.fold(title)::contains);
    }

    private static Set<Integer> numbersIn(String title) {
        Set<Integer> numbers = new HashSet<>();
        LAB_NUMBERS
                .matcher(StudentNames.caseless(title))
                .results()
                .flatMap(list -> Pattern.compile(RANGE).matcher(list.group(1)).results())
                .map(range -> range.group().split("\\D+", -1))
                .forEach(ends -> IntStream.rangeClosed(
                                Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                        .forEach(numbers::add));
        return numbers;
    }

    private static String headingsOf(List<MarkColumn> columns) {
        return StudentNames.few(columns.stream()
                .map(column -> '"' + ReportText.harmless(column.heading()) + '"')
                .toList());
    }
}
