package synclab.exercises.internal.labs.tests;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/** Finds this lab's tests among a student's files, whatever has become of their names and folders. */
final class TestFiles {
    private static final Pattern TOML = Pattern.compile("(?i).*\\.toml.*");
    private static final Pattern STARTER_NAME = Pattern.compile("(?i)(.*[^a-z])?test[1-5].*");

    /** The {@code name} that every starter gives its scenario. */
    private static final Pattern NAME_LINE = Pattern.compile("(?im)^[ \\t]*name[ \\t]*=[ \\t]*.lab14");

    private TestFiles() {}

    /** Any scenario in the lab's own folder is a test. A loose one must have a starter's name or the client's game. */
    static boolean isTest(Source file, int lab, ClientGame game) {
        String name = SourceNames.baseName(file);
        Optional<Integer> folder = SourceNames.labAround(file);
        if (folder.isPresent()) {
            return folder.get() == lab && TOML.matcher(name).matches() && !name.equals(StudentIds.FILE);
        }
        return NAME_LINE.matcher(file.text()).find()
                || (TOML.matcher(name).matches() && (STARTER_NAME.matcher(name).matches() || hasGame(file, game)));
    }

    /** The main file, and then the other tests beside it in order of name. Copies are left out. */
    static List<Source> suiteAround(Source main, List<Source> files, Predicate<Source> isTest) {
        Stream<Source> beside = files.stream()
                .filter(file -> SourceNames.folderOf(file).equals(SourceNames.folderOf(main)))
                .filter(isTest)
                .sorted(Comparator.comparing(Source::name));
        Map<String, Source> byText = new LinkedHashMap<>();
        Stream.concat(Stream.of(main), beside).forEach(file -> byText.putIfAbsent(file.text(), file));
        return List.copyOf(byText.values());
    }

    private static boolean hasGame(Source file, ClientGame game) {
        return sets(file, Settings.TICK_MS, game.tickMillis())
                && sets(file, Settings.SIZE, ClientGame.SIZE)
                && sets(file, Settings.SPEED, game.speed());
    }

    /** It reads the text, and not the scenario, so that a test with a typing mistake is still found and named. */
    private static boolean sets(Source file, Setting<Integer> setting, int value) {
        return Pattern.compile("(?i)\\b" + setting.key() + "[ \\t]*=[ \\t]*\"?" + value + "\\b")
                .matcher(file.text())
                .find();
    }
}
