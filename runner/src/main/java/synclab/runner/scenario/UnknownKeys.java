package synclab.runner.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.settings.Section;

/** Makes the error for an unknown key, with a guess at the key that was meant. */
final class UnknownKeys {
    private UnknownKeys() {}

    static BadInput inFile(Section section, String key) {
        // A key that is under [network.up] and is no link setting has its home elsewhere too.
        String plainKey = key.replaceFirst("^(up|down)\\.", "");
        for (Section home : Section.values()) {
            if (home.ownSettings().stream().anyMatch(setting -> setting.key().equals(plainKey))) {
                return home == Section.TOP
                        ? ErrorCode.KEY_BELONGS_AT_TOP.error()
                        : ErrorCode.KEY_BELONGS_IN_TABLE.error(home.header());
            }
        }
        List<String> known =
                new ArrayList<>(section.settings().stream().map(Setting::key).toList());
        if (section == Section.TOP) {
            Arrays.stream(Section.values()).skip(1).map(Words::keyOf).forEach(known::add);
            known.add(GameSettingsTable.NAME);
        }
        return ErrorCode.UNKNOWN_KEY.error(Words.nearest(key, known));
    }

    static BadInput inFlag(String path) {
        List<String> known = new ArrayList<>();
        for (Section section : Section.values()) {
            section.settings()
                    .forEach(setting -> known.add(section.path((section.repeats() ? "1." : "") + setting.key())));
        }
        Words.keysOf(Metric.values()).forEach(metric -> known.add(Section.EXPECT.path(metric)));
        // Someone who types latency_ms most likely means network.latency_ms, and not player.1.latency_ms.
        List<String> bare = Arrays.stream(Section.values())
                .filter(section -> !section.repeats())
                .flatMap(section -> section.ownSettings().stream())
                .filter(setting -> path.length() >= 3 && setting.key().startsWith(path))
                .map(setting -> setting.section().path(setting.key()))
                .toList();
        return ErrorCode.UNKNOWN_KEY.error(Words.nearest(path, bare.isEmpty() ? known : bare));
    }
}
