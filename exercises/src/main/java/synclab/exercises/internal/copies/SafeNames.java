package synclab.exercises.internal.copies;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import synclab.exercises.internal.submissions.StudentNames;

/** Gives out names for the entries of one folder. Whatever is asked for, each is a new, plain name on any system. */
final class SafeNames {
    /** In letters of up to four bytes, this stays under the 255 bytes that file systems allow. */
    private static final int LONGEST = 60;

    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}@_-]");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

    private final Set<String> taken = new HashSet<>();

    String like(String wanted) {
        String stem = UNSAFE.matcher(StringUtils.left(StudentNames.canonical(wanted), LONGEST))
                .replaceAll("_");
        if (!canBeSpelled(stem)) {
            stem = stem.replaceAll("\\P{ASCII}", "_");
        }
        if (stem.isEmpty() || WINDOWS_DEVICE.matcher(stem).matches()) {
            stem += "_";
        }
        String name = stem;
        for (int copy = 2; !taken.add(StudentNames.caseless(name)); copy++) {
            name = stem + "-" + copy;
        }
        return name;
    }

    /** The system's language settings may allow only ASCII. */
    private static boolean canBeSpelled(String name) {
        try {
            return !Path.of(name).isAbsolute();
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
