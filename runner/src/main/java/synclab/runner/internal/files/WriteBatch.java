package synclab.runner.internal.files;

import java.util.ArrayList;
import java.util.List;
import synclab.runner.scenario.BadInput;

/** Writes the files of one job, and reports the failures together, so that one failure does not stop the other files. */
public final class WriteBatch {
    private static final int MOST_EXPLAINED = 3;

    /** Writes one file, or throws {@link BadInput}. */
    public interface Write<E extends Exception> {
        void run() throws E;
    }

    private final List<String> failures = new ArrayList<>();

    public <E extends Exception> void attempt(Write<E> write) throws E {
        try {
            write.run();
        } catch (BadInput failure) {
            failures.add(String.valueOf(failure.getMessage()));
        }
    }

    public boolean allSucceeded() {
        return failures.isEmpty();
    }

    /** Throws one {@link BadInput} for all that failed, if any did. */
    public void reportFailures() {
        if (!allSucceeded()) {
            int explained = Math.min(failures.size(), MOST_EXPLAINED);
            int others = failures.size() - explained;
            throw new BadInput(String.join(" ", failures.subList(0, explained))
                    + (others == 0 ? "" : " " + others + " more could not be written."));
        }
    }
}
