package synclab.exercises.internal.submissions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import synclab.core.Hash;
import synclab.core.game.Playable;
import synclab.exercises.api.Key;
import synclab.exercises.child.Source;

/** Finds the Java files that belong to one answer. */
public final class JavaFiles {
    /** A workspace has these packages' sources for an IDE's sake. They are no part of anyone's answer. */
    private static final Set<String> API_PACKAGES =
            Set.of(Key.class.getPackageName(), Playable.class.getPackageName(), Hash.class.getPackageName());

    private JavaFiles() {}

    /**
     * Returns the main file and the files that it uses, directly or not. Unused files are left out, so that a
     * half-written one cannot fail the compilation.
     */
    public static List<Source> withHelpers(Source main, List<Source> files) {
        // Of two copies of a class, the one nearer to the answer is taken.
        List<JavaOutline> others = files.stream()
                .filter(file ->
                        SourceNames.baseName(file).toLowerCase(Locale.ROOT).contains(".java"))
                .sorted(Comparator.comparingInt(
                        file -> -StringUtils.getCommonPrefix(SourceNames.folderOf(file), SourceNames.folderOf(main))
                                .length()))
                .map(JavaOutline::of)
                .filter(file -> !API_PACKAGES.contains(file.packageName()))
                .toList();
        List<JavaOutline> chosen = new ArrayList<>(List.of(JavaOutline.of(main)));
        Set<String> declared = new HashSet<>(chosen.get(0).qualifiedTypes());
        for (int index = 0; index < chosen.size(); index++) {
            for (JavaOutline file : others) {
                if (Collections.disjoint(file.qualifiedTypes(), declared)
                        && chosen.get(index).uses(file)) {
                    declared.addAll(file.qualifiedTypes());
                    chosen.add(file);
                }
            }
        }
        return chosen.stream().map(JavaOutline::source).toList();
    }
}
