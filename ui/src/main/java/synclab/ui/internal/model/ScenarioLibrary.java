package synclab.ui.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;

/** The scenarios that can be switched to: the built-in ones, and those opened, edited or played in this window. */
public final class ScenarioLibrary {
    /** The topic of everything that is not built in. */
    static final String OWN = "own";

    /** The topic of a scenario that is not offered for opening, and whose edits are not kept. */
    private static final String UNLISTED = "unlisted";

    /** A label that is the same in every language. */
    private record FixedLabel(String get) implements Supplier<String> {}

    /**
     * A scenario as it is listed.
     *
     * @param wording gives its label in the window's current language
     * @param original whether an edit makes a copy instead of changing this entry, so that the original is never lost
     */
    public record NamedScenario(Supplier<String> wording, String topic, Scenario scenario, boolean original) {
        public String label() {
            return wording.get();
        }

        /** The scenario's own description, translated if it is a built-in's. */
        public String description() {
            String name = scenario.get(Settings.NAME);
            return Messages.find("about." + name)
                    .filter(unused -> builtIn(name).description().equals(scenario.description()))
                    .orElse(OWNER.matcher(scenario.description()).replaceFirst(""));
        }
    }

    /** A personal lab's files open with a comment that tells the grader whose they are. It describes nothing. */
    private static final Pattern OWNER = Pattern.compile("^student = \"[^\"]*\" *");

    /** The built-ins by name. Each is read on first use, so that the window opens without waiting for them all. */
    private static final Map<String, Scenario> BUILT_IN = new ConcurrentHashMap<>();

    private final Map<String, List<String>> topics = Scenarios.builtInsByTopic();
    private final List<NamedScenario> own = new ArrayList<>();

    /** Lists the user's own scenarios, and then the built-ins. */
    public List<NamedScenario> entries() {
        List<NamedScenario> entries = new ArrayList<>(own);
        topics.forEach((topic, names) -> names.forEach(
                name -> entries.add(new NamedScenario(new FixedLabel(name), topic, builtIn(name), true))));
        return entries;
    }

    /** Returns the built-in that equals this scenario, or else lists the scenario as the user's own. */
    public NamedScenario entryOf(Scenario scenario) {
        String name = scenario.get(Settings.NAME);
        return topicOf(name)
                .filter(topic -> builtIn(name).toToml().equals(scenario.toToml()))
                .map(topic -> new NamedScenario(new FixedLabel(name), topic, scenario, true))
                .orElseGet(() -> topicOf(name).isPresent()
                        ? add(() -> Messages.get("scenario.edited", name), scenario, false)
                        : add(() -> name, scenario, true));
    }

    /** The first scenario that was opened with a user's game. */
    public Optional<Scenario> firstOfOwnGame() {
        return own.stream()
                .map(NamedScenario::scenario)
                .filter(scenario -> !Games.choiceOf(scenario).isBuiltIn())
                .findFirst();
    }

    /** Lists a scenario, under a label that no other has. */
    public NamedScenario add(Supplier<String> wanted, Scenario scenario, boolean original) {
        List<String> taken = own.stream().map(NamedScenario::label).toList();
        Supplier<String> label = wanted;
        for (int copy = 2; taken.contains(label.get()) || topicOf(label.get()).isPresent(); copy++) {
            String number = " " + copy;
            label = () -> wanted.get() + number;
        }
        NamedScenario entry = new NamedScenario(label, OWN, scenario, original);
        own.add(entry);
        return entry;
    }

    /** Returns the unedited entry with this label and scenario, and adds one if there is none. */
    public NamedScenario findOrAdd(Supplier<String> label, Scenario scenario) {
        return own.stream()
                .filter(entry -> entry.original() && entry.label().startsWith(label.get()))
                .filter(entry -> entry.scenario().toToml().equals(scenario.toToml()))
                .findFirst()
                .orElseGet(() -> add(label, scenario, true));
    }

    /** An entry that stays out of the list however it is edited, as the tour's do. */
    public static NamedScenario unlisted(Supplier<String> label, Scenario scenario) {
        return new NamedScenario(label, UNLISTED, scenario, false);
    }

    void takeOver(ScenarioLibrary earlier) {
        own.clear();
        own.addAll(earlier.own);
    }

    /** Stores an edit of an entry: in a copy if the entry is an original, and otherwise in its place. */
    NamedScenario edited(NamedScenario old, Scenario scenario) {
        if (old.topic().equals(UNLISTED)) {
            return unlisted(old.wording(), scenario);
        }
        if (old.original()) {
            return add(() -> Messages.get("scenario.edited", old.label()), scenario, false);
        }
        NamedScenario entry = new NamedScenario(old.wording(), OWN, scenario, false);
        own.set(own.indexOf(old), entry);
        return entry;
    }

    /** Gives an entry another scenario, without counting that as an edit. */
    NamedScenario replaced(NamedScenario old, Scenario scenario) {
        NamedScenario entry = new NamedScenario(old.wording(), old.topic(), scenario, old.original());
        own.replaceAll(listed -> listed.equals(old) ? entry : listed);
        return entry;
    }

    private Optional<String> topicOf(String name) {
        return topics.keySet().stream()
                .filter(topic -> topics.getOrDefault(topic, List.of()).contains(name))
                .findFirst();
    }

    private static Scenario builtIn(String name) {
        return BUILT_IN.computeIfAbsent(name, Scenarios::builtIn);
    }
}
