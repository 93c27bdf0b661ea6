package synclab.runner.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import synclab.net.Channel;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.settings.Section;

/** A scenario while it is being put together from a file and flags. Each value is valid on its own, but they have not been checked against each other. */
final class ScenarioDraft {
    private static final int DEFAULT_BOTS = 2;

    List<String> comment = List.of();
    Values settings;

    /** The files that its recordings were read from. They decide nothing, but no output may replace them. */
    List<Path> recordingFiles = List.of();

    final List<Values> players = new ArrayList<>();
    final List<Values> changes = new ArrayList<>();
    final List<Expectation> expectations = new ArrayList<>();
    final List<GameSettingsTable.Unchecked> gameSettings = new ArrayList<>();

    private final Map<Section, List<Values>> tables =
            new EnumMap<>(Map.of(Section.PLAYER, players, Section.CHANGE, changes));

    ScenarioDraft(Values settings) {
        this.settings = settings;
    }

    ScenarioDraft copy() {
        ScenarioDraft copy = new ScenarioDraft(settings);
        copy.comment = comment;
        copy.recordingFiles = recordingFiles;
        tables.forEach((section, list) -> copy.tablesOf(section).addAll(list));
        copy.expectations.addAll(expectations);
        copy.gameSettings.addAll(gameSettings);
        return copy;
    }

    /** The tables of a section that repeats, such as {@code [[call]]}. Changing the list changes the draft. */
    List<Values> tablesOf(Section section) {
        return tables.computeIfAbsent(section, unused -> new ArrayList<>());
    }

    /** Every channel, by number. One that has no table of its own has the standard settings. */
    List<Channel> channels() {
        List<Channel> channels = new ArrayList<>(
                IntStream.range(0, Channel.COUNT).mapToObj(Channel::standard).toList());
        for (Values given : tablesOf(Section.CHANNEL)) {
            int number = given.get(Settings.CHANNEL_NUMBER);
            channels.set(
                    number,
                    new Channel(
                            given.find(Settings.CHANNEL_MODE)
                                    .orElse(Channel.standard(number).mode()),
                            given.get(Settings.PRIORITY),
                            given.get(Settings.CAP_KBPS)));
        }
        return List.copyOf(channels);
    }

    List<Values> playersAndBots() {
        int bots = settings.find(Settings.BOTS).orElse(players.isEmpty() ? DEFAULT_BOTS : 0);
        Place origin = settings.originOf(Settings.BOTS);
        List<Values> all = new ArrayList<>(players);
        all.addAll(Collections.nCopies(
                bots, new Values(origin).with(Settings.BOT, settings.get(Settings.BOTS_PLAY), origin)));
        return List.copyOf(all);
    }

    /** Gives each bot a table of its own, so that one of them can be changed. */
    void spellOutBots() {
        List<Values> all = playersAndBots();
        players.clear();
        players.addAll(all);
        settings = settings.without(List.of(Settings.BOTS, Settings.BOTS_PLAY));
    }

    /** Adds an expectation, in place of any on the same metric and engine. */
    void expect(@Nullable Engine engine, String metricName, Object raw) {
        Metric metric = Words.find(Metric.values(), metricName)
                .orElseThrow(
                        () -> ErrorCode.UNKNOWN_METRIC.error(Words.nearest(metricName, Words.keysOf(Metric.values()))));
        Expectation added = new Expectation(metric, engine, ValueTypes.cleaned(raw));
        expectations.removeIf(old -> old.metric() == metric && old.engine().equals(added.engine()));
        expectations.add(added);
    }
}
