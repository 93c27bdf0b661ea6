package synclab.exercises.internal.labs.tests;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.labkit.PersonalLabDefinition;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Mark;
import synclab.runner.Parts;
import synclab.runner.scenario.BadInput;

/** Lab 14, whose answer is a set of scenarios that tell the right engine from five broken ones. */
public final class WriteTheTests extends PersonalLabDefinition {
    private static final int HANDOUT_WIDTH = 115;

    private final List<Target> targets;

    public WriteTheTests(Variant variant) {
        super(14, "write-the-tests", "Write the tests", Area.LOCKSTEP.fileName(), variant);
        this.targets = Target.allOf(variant);
        wrong(Verdict.UNDER_LIMIT.mistake(), Area.LOCKSTEP.key());
        wrong(Verdict.PAST_LIMIT.mistake(), Area.SHOTS.key());
        wrong(Verdict.NOT_NOTICED.mistake(), Area.ROLLBACK.key());
        wrong(Verdict.FAILS_ON_RIGHT.mistake(), Area.INPUTS.key());
        wrong(Verdict.OVER_FITTED.mistake(), Area.SNAPSHOTS.key());
        wrong(Verdict.CHANGES_GAME.mistake(), Area.LOCKSTEP.key());
        audit("narrow", this::auditNarrowness);
    }

    @Override
    public WriteTheTests forVariant(Variant other) {
        return new WriteTheTests(other);
    }

    @Override
    public List<Criterion> criteria() {
        return targets.stream().map(target -> target.area().criterion()).toList();
    }

    @Override
    public String material(String file) {
        return super.material(file)
                .replace(
                        "@PROMISES@",
                        targets.stream().map(WriteTheTests::listItem).collect(joining("\n")))
                .replace("@TICK@", Integer.toString(game().tickMillis()));
    }

    @Override
    public List<Source> starters() {
        return files(Target::starter);
    }

    @Override
    protected List<Source> filesOfAnswer(String which) {
        return files(target -> TestAnswers.of(which, target));
    }

    @Override
    public boolean recognises(Source file) {
        return TestFiles.isTest(file, number(), game());
    }

    @Override
    public List<Source> answerAround(Source main, List<Source> files) {
        return TestFiles.suiteAround(main, files, this::recognises);
    }

    @Override
    public List<Mark> mark(MarkingJob job) {
        return new SuiteMarker(targets).mark(job.files());
    }

    @Override
    public List<Parts> brokenEngines() {
        return targets.stream().map(Target::brokenEngine).toList();
    }

    @Override
    public List<Source> filesAimedAt(int brokenEngine, List<Source> answer) {
        Area area = targets.get(brokenEngine - 1).area();
        List<Source> named = answer.stream()
                .filter(file -> area.isNamedIn(SourceNames.baseName(file)))
                .toList();
        if (named.isEmpty()) {
            throw new BadInput("the workspace has no " + area.fileName() + ". Name the test to run on broken engine "
                    + brokenEngine + ".");
        }
        return named;
    }

    private Audit auditNarrowness() {
        SuiteMarker marker = new SuiteMarker(targets);
        int points = Stream.of(Verdict.UNDER_LIMIT, Verdict.PAST_LIMIT)
                .flatMap(verdict -> marker.mark(answer(verdict.mistake())).stream())
                .mapToInt(Mark::score)
                .sum();
        return new Audit(points == 0, "tests that are one step under or past their limits earn " + points);
    }

    private ClientGame game() {
        return targets.get(0).game();
    }

    private List<Source> files(Function<Target, String> text) {
        return targets.stream()
                .map(target -> new Source(target.area().fileName(), variant().heading("#") + text.apply(target)))
                .toList();
    }

    private static String listItem(Target target) {
        String item = target.area().number() + ". **" + target.area().key() + "**: "
                + target.promise().text();
        return WordUtils.wrap(item, HANDOUT_WIDTH, "\n   ", false);
    }
}
