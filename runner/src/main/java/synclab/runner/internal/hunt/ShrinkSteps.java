package synclab.runner.internal.hunt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.settings.ScenarioInternals.InputRun;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.settings.SettingTable;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Script;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/** The steps that make a scenario a little simpler. Each step lists its candidates, the biggest change first. */
public final class ShrinkSteps {
    public static final List<Function<ScenarioTables, List<ScenarioTables>>> ALL = List.of(
            ShrinkSteps::withFewerTables,
            ShrinkSteps::withFewerLines,
            ShrinkSteps::withFewerGameSettings,
            ShrinkSteps::withLowerNumbers,
            ShrinkSteps::withFewerInputs);

    /** These lines are never removed: their defaults would be no simpler, or would hide what ran. */
    private static final List<Setting<?>> KEPT = List.of(
            Settings.ENGINE,
            Games.setting(),
            Settings.TICKS,
            Settings.SEED,
            ScenarioInternals.get().dropEngine());

    /** The settings for which a lower value is simpler. A lower timeout or bandwidth would be harsher instead. */
    private static final List<Setting<Integer>> LOWERED = List.of(
            Settings.TICKS,
            Settings.SIZE,
            Settings.COINS,
            Settings.UNITS,
            Settings.START_MS,
            Settings.LEAVE_MS,
            Settings.LATENCY_MS,
            Settings.JITTER_MS,
            Settings.LOSS_PERCENT,
            Settings.DUPLICATE_PERCENT,
            Settings.CORRUPT_PERCENT,
            Settings.TAMPER_PERCENT,
            Settings.REPLAY_PERCENT,
            Settings.INPUT_DELAY,
            Settings.MAX_PREDICTION,
            Settings.SNAPSHOT_EVERY,
            Settings.INTERPOLATION_MS,
            Settings.EXTRAPOLATION_MS,
            Settings.INPUT_BUFFER,
            Settings.AT_MS,
            Settings.CALL_AT_MS,
            Settings.FILE_BYTES,
            ScenarioInternals.get().dropMoment());

    private static final List<Setting<Integer>> LOWERED_IN_ANY_DIRECTION = LOWERED.stream()
            .flatMap(setting -> Settings.LINK.contains(setting)
                    ? Stream.of(setting, Direction.UP.of(setting), Direction.DOWN.of(setting))
                    : Stream.of(setting))
            .toList();

    /** The settings that name a player by its number. */
    private static final List<Setting<Integer>> PLAYER_NUMBERS = List.of(Settings.CHANGED_PLAYER, Settings.CALLER);

    /** A line, with the index of its table, by which it is found again in a copy of the scenario. */
    private record LineAt(int table, SettingTable.Line line) {
        SettingTable tableIn(ScenarioTables tables) {
            return tables.list().get(table);
        }

        <T> Optional<T> valueOf(Setting<T> setting, ScenarioTables tables) {
            return gives(setting) ? tableIn(tables).find(setting) : Optional.empty();
        }

        boolean gives(Setting<?> setting) {
            return line instanceof SettingTable.Given<?> given && given.setting() == setting;
        }

        <T> ScenarioTables changedIn(ScenarioTables tables, Setting<T> setting, T value) {
            return tables.edited(copy -> tableIn(copy).put(setting, value));
        }
    }

    private ShrinkSteps() {}

    private static List<ScenarioTables> withFewerTables(ScenarioTables tables) {
        // Going from the last table to the first keeps the other indexes valid as tables are removed.
        List<Integer> repeating = IntStream.range(0, tables.list().size())
                .filter(index -> tables.list().get(index).section().repeats())
                .boxed()
                .sorted(Comparator.reverseOrder())
                .toList();
        return chunks(repeating).stream()
                .map(chunk -> tables.edited(copy -> chunk.forEach(index -> removeTable(copy, index))))
                .filter(candidate -> !candidate.all(Section.PLAYER).isEmpty())
                .toList();
    }

    /** Removing a player renumbers those after it. A change or a call of that player is emptied, and so left out. */
    private static void removeTable(ScenarioTables tables, int index) {
        if (tables.list().remove(index).section() != Section.PLAYER) {
            return;
        }
        long removed = 1
                + tables.list().subList(0, index).stream()
                        .filter(table -> table.section() == Section.PLAYER)
                        .count();
        for (SettingTable table : tables.list()) {
            for (Setting<Integer> setting : PLAYER_NUMBERS) {
                int named = table.find(setting).orElse(0);
                if (named == removed) {
                    table.lines().clear();
                } else if (named > removed) {
                    table.put(setting, named - 1);
                }
            }
        }
    }

    private static List<ScenarioTables> withFewerLines(ScenarioTables tables) {
        List<LineAt> removable = linesOf(tables).stream()
                .filter(at -> KEPT.stream().noneMatch(at::gives))
                .toList();
        return chunks(removable).stream()
                .map(chunk -> tables.edited(
                        copy -> chunk.forEach(at -> at.tableIn(copy).lines().remove(at.line()))))
                .toList();
    }

    private static List<ScenarioTables> withFewerGameSettings(ScenarioTables tables) {
        GameChoice game = tables.get(Games.setting());
        return chunks(List.copyOf(game.settings().keySet())).stream()
                .map(names -> {
                    TreeMap<String, Integer> rest = new TreeMap<>(game.settings());
                    names.forEach(rest::remove);
                    return tables.edited(
                            copy -> copy.put(Games.setting(), new GameChoice(game.name(), game.code(), rest)));
                })
                .toList();
    }

    private static List<ScenarioTables> withLowerNumbers(ScenarioTables tables) {
        List<ScenarioTables> candidates = new ArrayList<>();
        for (LineAt at : linesOf(tables)) {
            for (Setting<Integer> setting : LOWERED_IN_ANY_DIRECTION) {
                // A setting with decimals is kept in its smallest step, but only whole numbers are tried.
                int one = (int) Math.pow(10, setting.range().decimals());
                at.valueOf(setting, tables)
                        .ifPresent(value -> below((value + one - 1) / one)
                                .forEach(lower -> candidates.add(at.changedIn(tables, setting, (int) lower * one))));
            }
        }
        return candidates;
    }

    private static List<ScenarioTables> withFewerInputs(ScenarioTables tables) {
        List<ScenarioTables> candidates = new ArrayList<>();
        for (LineAt at : linesOf(tables)) {
            at.valueOf(Settings.INPUTS, tables).stream()
                    .flatMap(ShrinkSteps::shorterScripts)
                    .forEach(script -> candidates.add(at.changedIn(tables, Settings.INPUTS, script)));
            at.valueOf(Settings.KEYS, tables).stream()
                    .flatMap(ShrinkSteps::fewerPresses)
                    .forEach(keys -> candidates.add(at.changedIn(tables, Settings.KEYS, keys)));
        }
        return candidates;
    }

    /** The script with some of its runs left out, and then with one run shortened. */
    private static Stream<Script> shorterScripts(Script script) {
        List<InputRun> runs = ScenarioInternals.get().runsOf(script);
        List<List<InputRun>> shorter = new ArrayList<>();
        for (List<Integer> chunk :
                chunks(IntStream.range(0, runs.size()).boxed().toList())) {
            List<InputRun> rest = new ArrayList<>(runs);
            rest.subList(chunk.get(0), chunk.get(0) + chunk.size()).clear();
            shorter.add(rest);
        }
        for (int index = 0; index < runs.size(); index++) {
            InputRun run = runs.get(index);
            for (long count : below(run.count() == 1 ? 0 : run.count()).toArray()) {
                List<InputRun> edited = new ArrayList<>(runs);
                edited.set(index, new InputRun(run.input(), count));
                shorter.add(edited);
            }
        }
        return shorter.stream().map(ScenarioInternals.get()::scriptOf);
    }

    private static Stream<Keys> fewerPresses(Keys keys) {
        SortedMap<Long, Integer> presses = ScenarioInternals.get().pressesOf(keys);
        return chunks(List.copyOf(presses.keySet())).stream().map(moments -> {
            TreeMap<Long, Integer> rest = new TreeMap<>(presses);
            moments.forEach(rest::remove);
            return ScenarioInternals.get().keysOf(rest);
        });
    }

    /** 0, 1, and then ever nearer to the number. There are none below {@link Settings#AUTO}, which is negative. */
    private static LongStream below(long number) {
        return LongStream.concat(
                        LongStream.of(0, 1),
                        LongStream.iterate(number / 2, cut -> cut > 0, cut -> cut / 2)
                                .map(cut -> number - cut))
                .filter(value -> value < number)
                .distinct();
    }

    /** All of the items, then each half, each quarter and so on, down to each single one. */
    private static <T> List<List<T>> chunks(List<T> items) {
        List<List<T>> chunks = new ArrayList<>();
        for (int size = items.size(); size > 0; size /= 2) {
            for (int from = 0; from < items.size(); from += size) {
                chunks.add(items.subList(from, Math.min(items.size(), from + size)));
            }
        }
        return chunks;
    }

    private static List<LineAt> linesOf(ScenarioTables tables) {
        return IntStream.range(0, tables.list().size())
                .boxed()
                .flatMap(table -> tables.list().get(table).lines().stream().map(line -> new LineAt(table, line)))
                .toList();
    }
}
