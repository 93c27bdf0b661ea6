package synclab.exercises.internal.copies;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import synclab.exercises.child.Source;
import synclab.exercises.internal.submissions.StudentIds;

/** Equal for two answers that differ only in white space, their files' names and the line that names their student. */
record Fingerprint(List<String> digests) {
    static Fingerprint of(List<Source> files) {
        return new Fingerprint(files.stream()
                .map(file -> DigestUtils.sha256Hex(StringUtils.deleteWhitespace(StudentIds.withoutLine(file.text()))))
                .sorted()
                .toList());
    }

    /** Whether this answer has nothing but these starters, or blank files. */
    boolean addsNothingTo(List<Source> starters) {
        List<Source> given = new ArrayList<>(starters);
        given.add(new Source("", ""));
        return of(given).digests.containsAll(digests);
    }
}
