package synclab.exercises.internal.written;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.course.HandIn;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.internal.submissions.SubmissionReader;
import synclab.exercises.labs.Lab;

/** All that one student wrote, sorted by lab. */
public final class WrittenWork {
    /** Stands for a lab's number where nothing says which lab a file is about. */
    private static final int NO_LAB = -1;

    private static final Pattern ATTACHMENT = Pattern.compile(
            "(?i).*\\.(pdf|docx?|odt|pages|rtf|tex|html?|ipynb|pptx?|xlsx?|png|jpe?g|gif|webp|heic|bmp|svg)");
    private static final Pattern LICENCE = Pattern.compile("(?i)licen[cs]es?\\.\\w+");
    private static final Pattern README = Pattern.compile("(?i)(.*_)?readme([- ]?\\(?\\d+\\)?)?\\..*");
    private static final String LAB = "(?:(?<![a-z])lab|实验)[ _-]?(\\d{1,3})(?!\\d)";
    private static final Pattern LAB_IN_NAME = Pattern.compile("(?i)" + LAB);
    /** A heading that names a lab, or a line that does nothing else. */
    private static final Pattern LAB_HEADING =
            Pattern.compile("(?im)^(?=#{1,3} *" + LAB + "|\\**" + LAB + "(?: answers)?[:*]* *$)");

    private final String student;
    private final List<Lab> labs;
    private final List<String> problems;
    private final Map<Integer, List<Source>> texts = new HashMap<>();
    private final Map<Integer, List<String>> attachments = new HashMap<>();
    private final Map<Integer, Writing> writings = new HashMap<>();

    /** Reads one hand-in. The {@code labs} are this student's variants of those that are being marked. */
    public WrittenWork(HandIn handIn, List<Lab> labs) {
        Work prose = SubmissionReader.readProse(handIn.parts());
        Work code = Work.read(handIn.parts());
        this.student = handIn.student();
        this.labs = labs;
        this.problems = prose.problems();
        for (Source file : prose.files()) {
            ownTextOf(file, code).ifPresent(text -> addText(file, text, code));
        }
        for (String name : prose.others()) {
            if (ATTACHMENT.matcher(name).matches()) {
                attachments
                        .computeIfAbsent(labOf(new Source(name, ""), code), unused -> new ArrayList<>())
                        .add(name);
            }
        }
        for (Lab lab : labs) {
            writings.put(lab.number(), Writing.on(lab, textsOn(lab.number()), attachmentsOn(lab.number())));
        }
    }

    String student() {
        return student;
    }

    Writing on(Lab lab) {
        return writings.getOrDefault(lab.number(), Writing.NONE);
    }

    /** What belongs to no known lab. */
    Writing unplaced() {
        return new Writing(List.of(), Map.of(), textsOn(NO_LAB), attachmentsOn(NO_LAB));
    }

    /** What could not be read, and why. */
    List<String> problems() {
        return problems;
    }

    public boolean isEmpty() {
        return unplaced().isEmpty() && writings.values().stream().allMatch(Writing::isEmpty);
    }

    private List<Source> textsOn(int lab) {
        return texts.getOrDefault(lab, List.of());
    }

    private List<String> attachmentsOn(int lab) {
        return attachments.getOrDefault(lab, List.of());
    }

    /** Leaves out what the course gave the student, and code. Of a lab's README it keeps the questions, which may be answered in place. */
    private Optional<String> ownTextOf(Source file, Work code) {
        String name = SourceNames.baseName(file);
        String text = file.text();
        if (README.matcher(name).matches()) {
            Optional<String> questions = LabQuestions.sectionOf(text);
            if (questions.isPresent() && text.startsWith("# Lab ")) {
                return questions;
            }
        }
        boolean isGiven = LICENCE.matcher(name).matches()
                || (README.matcher(name).matches() && text.startsWith("# SyncLab labs\n"))
                || labs.stream().anyMatch(lab -> WrittenFiles.isUntouched(text, lab));
        boolean isCode = !name.toLowerCase(Locale.ROOT).contains("answer")
                && code.files().contains(file)
                && labs.stream().anyMatch(lab -> code.answerTo(lab).sources().contains(file));
        return text.isBlank() || isGiven || isCode || isEmptyReceipt(text) ? Optional.empty() : Optional.of(text);
    }

    /** Blackboard adds a text file to each attempt, with whatever the student typed into its form. */
    private static boolean isEmptyReceipt(String text) {
        return text.contains("There is no student submission text data")
                && text.contains("There are no student comments");
    }

    /** One file outside the labs' folders may answer several labs, each under a heading. */
    private void addText(Source file, String text, Work code) {
        String[] parts = SourceNames.labAround(file).isPresent() ? new String[] {text} : LAB_HEADING.split(text, -1);
        for (String part : parts) {
            if (!part.isBlank()) {
                Source piece = new Source(file.name(), part);
                // A README's title is not in the part that is kept of it.
                int lab = labOf(parts.length == 1 ? file : piece, code);
                texts.computeIfAbsent(lab, unused -> new ArrayList<>()).add(piece);
            }
        }
    }

    /** Goes by the folder, then the heading, then the file's name, and then the code that was handed in with it. */
    private int labOf(Source file, Work code) {
        Optional<Integer> titled = LAB_HEADING.matcher(file.text()).lookingAt()
                ? numbersIn(file.text()).findFirst()
                : Optional.empty();
        Supplier<Optional<Integer>> beside = () -> onlyLab(lab -> code.candidatesFor(lab).stream()
                .anyMatch(answer -> SourceNames.folderOf(answer).equals(SourceNames.folderOf(file))));
        // A student may number folders in their own way, so the code in one overrules a number that is not being
        // marked.
        return SourceNames.labAround(file)
                .map(number -> isMarked(number) ? number : beside.get().orElse(number))
                .or(() -> titled.map(number -> isMarked(number) ? number : NO_LAB))
                .or(() -> numbersIn(file.name()).filter(this::isMarked).reduce((outer, inner) -> inner))
                .or(() -> onlyLab(lab -> true))
                .or(beside)
                .or(() -> onlyLab(lab -> code.answerTo(lab).started()))
                .orElse(NO_LAB);
    }

    private static Stream<Integer> numbersIn(String text) {
        return LAB_IN_NAME.matcher(text).results().map(lab -> Integer.valueOf(lab.group(1)));
    }

    private boolean isMarked(int number) {
        return labs.stream().anyMatch(lab -> lab.number() == number);
    }

    private Optional<Integer> onlyLab(Predicate<Lab> test) {
        List<Lab> passing = labs.stream().filter(test).toList();
        return passing.size() == 1 ? Optional.of(passing.get(0).number()) : Optional.empty();
    }
}
