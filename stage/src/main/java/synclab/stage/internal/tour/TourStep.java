package synclab.stage.internal.tour;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Words;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedScenario;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.viewing.StageFocus;
import synclab.stage.internal.words.StageWords;

/**
 * One step of the tour: one idea, one control and one goal.
 *
 * @param control the setting that the student may change; empty if the step is done with the arrow keys or a button
 * @param range the ends of that setting's slider; empty for the usual ones
 * @param isSteered whether the student plays, with the arrow keys
 * @param goal all of these must hold at the playhead
 * @param solution changes that meet the goal
 * @param atStart what the texts rely on at the end of the run that the step opens with
 * @param whenSolved the same, at the end of the solution's run
 * @param texts by language
 */
public record TourStep(
        String name,
        Scenario scenario,
        List<RowKind> rows,
        Set<StagePart> parts,
        Optional<Setting<?>> control,
        Optional<Declaration.SliderSpan> range,
        boolean isSteered,
        int speedPercent,
        List<TourClaim> goal,
        List<Assignment> solution,
        List<TourClaim> atStart,
        List<TourClaim> whenSolved,
        Map<String, Texts> texts) {
    /**
     * A step's words. A figure's name in braces stands for its value: see {@link TourFigures#fill}.
     *
     * @param tally is kept up to date under the goal, so that a student sees why it is not met. It may be empty.
     */
    public record Texts(String title, String text, String goal, String tally, String done) {}

    public Texts textsIn(StageWords words) {
        return requireNonNull(texts.get(words.locale().getLanguage()));
    }

    public StageFocus focus() {
        return new StageFocus(rows, parts, EnumSet.allOf(StageEvent.Kind.class), isSteered);
    }

    /** The step's idea, with the numbers of the run that it opens with. */
    public String introductionIn(StageWords words) {
        return new TourFigures(this, new StageRun(scenario, rows, 1), 0, false)
                .fill(textsIn(words).text());
    }

    /** The step's scenario as a link has it. Of the link's settings, only that of the step's control counts. Throws {@link BadInput}. */
    public Scenario scenarioIn(Link link) {
        List<Assignment> own = link.assignments().stream()
                .filter(given -> control.map(Setting::path).equals(Optional.of(Words.fold(given.path()))))
                .toList();
        return own.isEmpty() ? scenario : scenario.with(own);
    }

    /** The link to this step, with its control where a scenario has it. */
    public Link linkWith(Scenario shown) {
        Link link = Link.EMPTY.with(Field.TOUR, name);
        return control.filter(setting -> !shown.get(setting).equals(scenario.get(setting)))
                .map(setting -> LinkedScenario.withValueOf(link, setting, shown))
                .orElse(link);
    }

    public boolean isMetBy(TourFigures figures) {
        return goal.stream().allMatch(claim -> claim.holds(figures));
    }

    /** Runs the step to its end, with these changes. */
    public TourFigures outcomeOf(List<Assignment> changes) {
        StageRun run = new StageRun(scenario.with(changes), rows, 1);
        run.advanceTo(Long.MAX_VALUE, () -> false);
        return new TourFigures(this, run, run.endMicros(), false);
    }
}
