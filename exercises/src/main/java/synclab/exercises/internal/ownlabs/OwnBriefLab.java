package synclab.exercises.internal.ownlabs;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.StringSubstitutor;
import synclab.exercises.child.Source;
import synclab.exercises.internal.brief.Brief;
import synclab.exercises.internal.brief.FreeSetting;
import synclab.exercises.internal.brief.Freedom;
import synclab.exercises.internal.brief.Goal;
import synclab.exercises.internal.brief.Rule;
import synclab.exercises.internal.brief.SingleChanges;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.ownlabs.folder.LabFolder;
import synclab.exercises.internal.ownlabs.folder.LabManifest;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.labs.Mark;
import synclab.exercises.labs.Materials;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/** An instructor's lab whose answer is a scenario, which is marked against budgets. */
final class OwnBriefLab extends OwnLab {
    private static final List<Long> SEEDS = List.of(1L, 2L, 3L);

    private final Optional<String> ownReadme;
    private final BriefTerms terms;
    private final Brief brief;

    OwnBriefLab(LabFolder folder, CheckedTable top, LabManifest manifest) {
        super(folder, manifest);
        top.allowOnly(Stream.concat(LabManifest.KEYS.stream(), Stream.of("free", "budget"))
                .toList());
        ownReadme = folder.prose(LabFolder.README).filter(text -> !text.isBlank());
        Scenario starter = Scenarios.parse(
                folder.root().resolve(LabFolder.STARTER).resolve(fileName()).toString(),
                starters().get(0).text(),
                List.of());
        terms = BriefTerms.read(top, manifest, starter);
        manifest.requireTests(top, this::hasTests, "a [[budget]]");
        List<Rule> rules = new ArrayList<>(List.of(Rule.inSync("No budget counts until the game works.")));
        terms.budgetsOf(Optional.empty()).forEach(budget -> rules.add(budget::missedBy));
        brief = new Brief(
                new Freedom(
                        starter,
                        terms.free(),
                        terms.free().stream()
                                .map(FreeSetting::path)
                                .collect(joining(", ", "Change only these: ", "."))),
                rules,
                criteria().stream()
                        .map(check -> new Goal(check, terms.budgetsOf(Optional.of(check.name()))))
                        .toList(),
                SEEDS);
        audit("single-changes", this::auditSingleChanges);
    }

    @Override
    public List<Mark> mark(MarkingJob job) {
        return brief.mark(job.main());
    }

    /** A renamed file is known by the scenario's name. If either has none, it is known by the fixed settings. */
    @Override
    public boolean recognises(Source file) {
        if (isElsewhere(file)
                || SourceNames.baseName(file).toLowerCase(Locale.ROOT).contains(".java")) {
            return false;
        }
        Scenario design;
        try {
            design = Scenarios.parse(file.name(), file.text(), List.of());
        } catch (BadInput notAScenario) {
            return false;
        }
        Optional<String> wanted = nameIn(starters().get(0));
        if (wanted.isPresent() && nameIn(file).isPresent()) {
            return wanted.equals(nameIn(file));
        }
        return brief.freedom()
                .breachBy(design)
                .filter(breach -> breach.mistake().equals(Freedom.CHANGES_BRIEF))
                .isEmpty();
    }

    @Override
    String readme() {
        return ownReadme.orElseGet(this::writtenReadme);
    }

    @Override
    boolean hasTests(String check) {
        return !terms.budgetsOf(Optional.of(check)).isEmpty();
    }

    @Override
    Map<String, String> testsInSight() {
        return Map.of(LabFolder.MANIFEST, terms.without(hidden()).toToml());
    }

    @Override
    Map<String, String> allTests(long seed) {
        return Map.of(LabFolder.MANIFEST, terms.toToml());
    }

    /** A brief that one change meets may be meant as a warm-up, so that is reported and not failed. */
    private Audit auditSingleChanges() {
        Audit found = SingleChanges.audit(brief);
        return new Audit(true, (found.ok() ? "" : "TOO EASY? ") + found.detail());
    }

    private static Optional<String> nameIn(Source scenario) {
        return Optional.ofNullable(
                        Scenarios.toml(scenario.name(), scenario.text()).get("name"))
                .map(Object::toString);
    }

    private String writtenReadme() {
        String settings = terms.free().stream()
                .map(setting -> "| `" + setting.path() + "` | " + setting.allowed() + " |")
                .collect(joining("\n"));
        String checks = criteria().stream()
                .map(check -> "| `" + check.name() + "` | " + check.title().replace("|", "\\|") + " | " + check.points()
                        + " | " + (hidden().contains(check.name()) ? "Hidden" : phraseOf(Optional.of(check.name())))
                        + " |")
                .collect(joining("\n"));
        String rules = phraseOf(Optional.empty());
        return new StringSubstitutor(Map.<String, Object>of(
                        "number", number(),
                        "title", title(),
                        "folder", folder(),
                        "file", fileName(),
                        "settings", settings,
                        "rules", rules.isEmpty() ? "" : " It must also have " + rules + ".",
                        "checks", checks))
                .setDisableSubstitutionInValues(true)
                .replace(Materials.text("ownlabs/brief-readme.md"));
    }

    private String phraseOf(Optional<String> check) {
        return terms.budgetsOf(check).stream()
                .map(budget -> "`" + budget.figure() + "` " + budget.wanted())
                .collect(joining(", and "));
    }
}
