package synclab.runner.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.settings.Section;

/** Finds a section by name, and works out what an unknown key was meant to be. */
final class Keyword {
    static final String EXPECT = Words.keyOf(Section.EXPECT);

    private Keyword() {}

    static Optional<Section> section(String name) {
        return Words.find(Section.values(), name).filter(section -> section != Section.TOP);
    }

    static BadInput unknownInFile(Section section, String key) {
        for (Section home : Section.values()) {
            if (home.ownSettings().stream().anyMatch(setting -> setting.key().equals(key))) {
                return home == Section.TOP
                        ? ErrorCode.KEY_BELONGS_AT_TOP.error()
                        : ErrorCode.KEY_BELONGS_IN_TABLE.error(home.header());
            }
        }
        List<String> known =
                new ArrayList<>(section.settings().stream().map(Setting::key).toList());
        if (section == Section.TOP) {
            Arrays.stream(Section.values()).skip(1).map(Words::keyOf).forEach(known::add);
        }
        return ErrorCode.UNKNOWN_KEY.error(Words.nearest(key, known));
    }

    static BadInput unknownInFlag(String path) {
        List<String> known = new ArrayList<>();
        for (Section section : Section.values()) {
            section.settings()
                    .forEach(setting -> known.add(section.path((section.repeats() ? "1." : "") + setting.key())));
        }
        Words.keysOf(Metric.values()).forEach(metric -> known.add(EXPECT + "." + metric));
        // A bare key most likely means the one in its own table, not the one a player borrows.
        List<String> bare = Arrays.stream(Section.values())
                .filter(section -> !section.repeats())
                .flatMap(section -> section.ownSettings().stream())
                .filter(setting -> path.length() >= 3 && setting.key().startsWith(path))
                .map(setting -> setting.section().path(setting.key()))
                .toList();
        return ErrorCode.UNKNOWN_KEY.error(Words.nearest(path, bare.isEmpty() ? known : bare));
    }
}
