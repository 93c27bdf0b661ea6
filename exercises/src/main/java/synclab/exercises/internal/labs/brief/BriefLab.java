package synclab.exercises.internal.labs.brief;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Source;
import synclab.exercises.internal.brief.Freedom;
import synclab.exercises.internal.brief.SingleChanges;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.labkit.PersonalLabDefinition;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Mark;

/** Lab 15, whose answer is the starter's scenario with settings that meet a personal brief. */
public final class BriefLab extends PersonalLabDefinition {
    private @Nullable ProvenBrief proven;

    public BriefLab(Variant variant) {
        super(15, "brief", "Meet a brief", "brief.toml", variant);
        for (Concern concern : Concern.values()) {
            wrong(concern.mistake(), concern.check().name());
        }
        for (String mistake : List.of(ClientBrief.CRAWLS, Freedom.CHANGES_BRIEF, Freedom.VALUE_NOT_ALLOWED)) {
            wrong(mistake, ClientBrief.CLOSE.name());
        }
        audit("single-changes", () -> SingleChanges.audit(proven().brief().toBrief()));
    }

    @Override
    public BriefLab forVariant(Variant other) {
        return new BriefLab(other);
    }

    @Override
    public List<Criterion> criteria() {
        return ClientBrief.CRITERIA;
    }

    @Override
    public List<Mark> mark(MarkingJob job) {
        return proven().brief().toBrief().mark(job.main());
    }

    /** A renamed answer is known by the scenario's name. Since that is free, a file that is still called a brief counts too. */
    @Override
    public boolean recognises(Source file) {
        String name = SourceNames.baseName(file).toLowerCase(Locale.ROOT);
        String text = file.text().toLowerCase(Locale.ROOT);
        return name.contains(name())
                ? text.contains("bots_play") && text.contains("access")
                : name.contains(".toml") && text.contains(Game.NAME);
    }

    @Override
    public String material(String file) {
        String text = super.material(file);
        if (!file.equals("README.md")) {
            return text;
        }
        ClientBrief brief = proven().brief();
        return text.replace("{story}", brief.client().story())
                .replace(
                        "{budgets}",
                        brief.limits().entrySet().stream()
                                .map(limit -> row(
                                        limit.getKey().concern().word(),
                                        "`" + limit.getKey().metric().key() + "`",
                                        limit.getValue().toString(),
                                        limit.getKey().meaning()))
                                .collect(joining("\n")))
                .replace(
                        "{settings}",
                        Stream.of(Knob.values())
                                .map(knob -> row(
                                        "`" + knob.setting().path() + "`",
                                        knob.setting().allowed(),
                                        knob.meaning()))
                                .collect(joining("\n")));
    }

    @Override
    public List<Source> starters() {
        return fileOf(proven().brief().fileWith(Design.STARTER));
    }

    @Override
    protected List<Source> filesOfAnswer(String which) {
        return fileOf(BriefAnswers.textOf(which, proven()));
    }

    synchronized ProvenBrief proven() {
        if (proven == null) {
            proven = ProvenBrief.of(variant());
        }
        return proven;
    }

    private List<Source> fileOf(String text) {
        return List.of(new Source(fileName(), variant().heading("#") + text));
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |";
    }
}
