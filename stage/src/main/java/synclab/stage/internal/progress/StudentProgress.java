package synclab.stage.internal.progress;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** Which steps of the tour and which lessons a student has finished. Their names hold no spaces. */
public final class StudentProgress {
    /** How a lesson went, judged by the student's first prediction. */
    public enum LessonOutcome {
        NOT_FINISHED,
        PREDICTED_RIGHT,
        PREDICTED_WRONG
    }

    // Stored progress uses these keys, so renaming one would lose it. All but the first hold a list of names.
    private static final String TOUR_DECLINED = "tour.declined";
    private static final String TOUR_STEPS = "tour.steps";
    private static final String LESSONS_RIGHT = "lessons.right";
    private static final String LESSONS_WRONG = "lessons.wrong";

    private static final String BOOKMARKS = "lessons.bookmarks";
    private static final List<String> KEYS =
            List.of(TOUR_DECLINED, TOUR_STEPS, LESSONS_RIGHT, LESSONS_WRONG, BOOKMARKS);

    private static final String SITE_ADDRESS = "links.site";

    private final ProgressStore store;

    public StudentProgress(ProgressStore store) {
        this.store = store;
    }

    /** A new student, who is forgotten when the program ends. */
    public static StudentProgress inMemory() {
        return new StudentProgress(ProgressStore.inMemory());
    }

    /** Whether to offer the tour at the start: until the student has declined it or finished any of its steps. */
    public boolean isTourOffered() {
        return store.get(TOUR_DECLINED).isEmpty() && !hasBegunTour();
    }

    public void declineTour() {
        store.put(TOUR_DECLINED, "yes");
    }

    public void finishTourStep(String name) {
        addName(TOUR_STEPS, name);
    }

    public boolean hasFinishedTourStep(String name) {
        return hasName(TOUR_STEPS, name);
    }

    /** Whether any step of the tour is finished. */
    public boolean hasBegunTour() {
        return !store.get(TOUR_STEPS).isEmpty();
    }

    /** Only the first prediction counts, because after it the student has seen the answer. */
    public void finishLesson(String name, boolean predictedRight) {
        if (outcomeOfLesson(name) == LessonOutcome.NOT_FINISHED) {
            addName(predictedRight ? LESSONS_RIGHT : LESSONS_WRONG, name);
        }
    }

    public LessonOutcome outcomeOfLesson(String name) {
        if (hasName(LESSONS_RIGHT, name)) {
            return LessonOutcome.PREDICTED_RIGHT;
        }
        return hasName(LESSONS_WRONG, name) ? LessonOutcome.PREDICTED_WRONG : LessonOutcome.NOT_FINISHED;
    }

    /** Remembers where the student is in a lesson, in place of what was known. The text holds no spaces. */
    public void putBookmark(String lesson, String text) {
        Stream<String> others = bookmarks().filter(entry -> !entry.startsWith(lesson + "="));
        store.put(
                BOOKMARKS,
                Stream.concat(others, Stream.of(lesson + "=" + text))
                        .collect(joining(" "))
                        .trim());
    }

    /** Empty if there is none. */
    public String bookmarkIn(String lesson) {
        return bookmarks()
                .filter(entry -> entry.startsWith(lesson + "="))
                .map(entry -> entry.substring(lesson.length() + 1))
                .findFirst()
                .orElse("");
    }

    /** The site that copied links point to, or the empty string. It is the course's, so {@link #forget} keeps it. */
    public String siteAddress() {
        return store.get(SITE_ADDRESS);
    }

    public void setSiteAddress(String address) {
        store.put(SITE_ADDRESS, address);
    }

    /** Whether there is nothing to forget. */
    public boolean isEmpty() {
        return KEYS.stream().allMatch(key -> store.get(key).isEmpty());
    }

    /** Starts afresh, for the next student at a shared machine. The tour is then offered again. */
    public void forget() {
        KEYS.forEach(key -> store.put(key, ""));
    }

    private Stream<String> bookmarks() {
        return Stream.of(store.get(BOOKMARKS).split(" ", -1));
    }

    private boolean hasName(String key, String name) {
        return (" " + store.get(key) + " ").contains(" " + name + " ");
    }

    private void addName(String key, String name) {
        if (!hasName(key, name)) {
            store.put(key, (store.get(key) + " " + name).trim());
        }
    }
}
