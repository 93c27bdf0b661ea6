package synclab.exercises.internal.labs.capstone;

import java.util.List;
import java.util.stream.Stream;
import synclab.core.Hash;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.GameSetting;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.exercises.child.Source;
import synclab.exercises.internal.gamejvm.GameChild;
import synclab.exercises.internal.gamejvm.GameJvm;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.labkit.PersonalLabDefinition;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.submissions.JavaFiles;
import synclab.exercises.internal.submissions.JavaOutline;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Mark;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;

/** Lab 16, whose answer is a whole game. Its folder in a workspace is a game's folder, as {@code --game} takes it. */
public final class CapstoneLab extends PersonalLabDefinition {
    static final String MAIN_FILE = "MyGame.java";

    private final Brief brief;

    public CapstoneLab(Variant variant) {
        super(16, "capstone", "Capstone", MAIN_FILE, variant);
        brief = Brief.of(variant);
        wrong("extra-shot", "shots");
        wrong("wrong-prize", "prizes");
        wrong("mutation", "game-check");
        wrong("over-bandwidth", "bandwidth");
        wrong("corrected", "prediction");
        wrong("spawns-denied", "prediction");
    }

    @Override
    public CapstoneLab forVariant(Variant other) {
        return new CapstoneLab(other);
    }

    @Override
    public String material(String file) {
        return brief.fill(super.material(file));
    }

    @Override
    public List<Source> starters() {
        return List.of(new Source(MAIN_FILE, variant().heading("//") + material("MyGame.template")));
    }

    /** The student's scenario also expects the budgets, so that {@code run} shows each beside its figure. */
    @Override
    public List<Source> givenFiles() {
        return List.of(new Source(GameFolder.SCENARIO, scenarioWithBudgets()));
    }

    private String scenarioWithBudgets() {
        return brief.fill(super.material(GameFolder.SCENARIO), "expectations");
    }

    @Override
    public List<String> apiSources() {
        return Stream.of(
                        Playable.class,
                        Kind.class,
                        Thing.class,
                        Buttons.class,
                        Fixed.class,
                        GameSetting.class,
                        Hash.class)
                .map(type -> type.getName().replace("synclab.", "").replace('.', '/') + ".java")
                .toList();
    }

    @Override
    protected List<Source> filesOfAnswer(String which) {
        return CapstoneAnswers.of(which, brief, variant().heading("//"));
    }

    @Override
    public List<Criterion> criteria() {
        return Stream.of(Goal.values()).map(Goal::criterion).toList();
    }

    /** Any source in which a class implements {@link Playable}. */
    @Override
    public boolean recognises(Source file) {
        if (!file.text().contains(Playable.class.getSimpleName())) {
            return false;
        }
        boolean inClause = false;
        for (String token : JavaOutline.of(file).tokens()) {
            inClause = token.equals("implements") || (inClause && !token.equals("{"));
            if (inClause && token.equals(Playable.class.getSimpleName())) {
                return file.text().contains(Playable.class.getPackageName());
            }
        }
        return false;
    }

    @Override
    public List<Source> answerAround(Source main, List<Source> files) {
        return JavaFiles.withHelpers(main, files);
    }

    /** The window runs the game in its own JVM, as it does for {@code --game}. */
    @Override
    public Scenario scenarioOf(List<Source> answer, List<Assignment> assignments) {
        return ScenarioInternals.get()
                .parse(
                        GameFolder.SCENARIO,
                        scenarioWithBudgets(),
                        GameChild.codeOf(answer).load(),
                        assignments);
    }

    @Override
    public List<Mark> mark(MarkingJob job) {
        String scenario = material(GameFolder.SCENARIO);
        return job.tools()
                .get(GameJvm.class, GameJvm::new, GameJvm::close)
                .mark(game -> new GameMarker(brief, scenario, game).mark(job.files(), job.seed()));
    }
}
