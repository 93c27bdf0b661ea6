package synclab.web.internal.lessons;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.lesson.Lesson;
import synclab.stage.internal.lessons.LessonLink;
import synclab.stage.internal.lessons.LessonProgress;
import synclab.stage.internal.lessons.LessonWords;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;

/** A lesson's run, beside whether the student was right, why, and a button for each run that shows it. */
final class WhyScreen implements Screen {
    /** How much of a frame goes into the runs that the explanation quotes. */
    private static final double EVIDENCE_MILLIS = 14;

    private final LessonProgress progress;
    private final LessonStage stage;
    private final SlicedEvidence evidence;
    private final HTMLElement explanation = Html.with(Html.of("div", "paragraphs"), "id", "why");
    private final Map<String, HTMLElement> runButtons = new HashMap<>();
    private final Optional<CodeDialog> code;
    private final HTMLElement element;
    private String shownRun;

    WhyScreen(Site site, LessonProgress progress, String run, Link opened) {
        this.progress = progress;
        shownRun = run;
        stage = new LessonStage(site, progress);
        evidence = new SlicedEvidence(progress.lesson());
        code = progress.lesson().source().map(excerpt -> new CodeDialog(site, excerpt));
        Html.setText(Html.with(explanation, "aria-busy", "true"), site.words().get("page.working"));
        HTMLElement verdict =
                Html.text("p", progress.wasRight() ? "verdict good" : "verdict warning", LessonWords.verdict(progress));
        HTMLElement untried = Html.with(Html.of("p", "untried"), "id", "untried");
        HTMLElement introduction = Html.of(
                "div",
                "introduction",
                LessonScreens.title(Messages.get("lesson.step.why"), progress),
                Html.with(verdict, "id", "verdict"),
                explanation,
                untried);
        // It takes the focus, so that the arrow keys can scroll a long explanation.
        Html.with(introduction, "tabindex", "0");
        element = Html.of(
                "div",
                "screen guide lesson explaining",
                introduction,
                Html.of("div", "task", Html.of("div", "goal", runs(), stage.figures()), footer()),
                stage.element());
        code.ifPresent(dialog -> Html.add(element, dialog.element()));
        show(run, opened);
        stage.onChange(() -> {
            Html.setText(untried, LessonWords.untried(progress));
            Html.setShown(untried, !progress.checklist().remaining().isEmpty());
        });
    }

    @Override
    public HTMLElement element() {
        return element;
    }

    @Override
    public Link link() {
        return stage.addMomentTo(
                LessonLink.toWhy(progress.lesson().name(), shownRun).link());
    }

    /** The explanation comes first, since it is what the student has asked for. */
    @Override
    public void frame(long elapsedMicros) {
        if (evidence.results().isPresent()) {
            stage.frame(elapsedMicros);
        } else {
            evidence.work(EVIDENCE_MILLIS);
            evidence.results().ifPresent(this::explain);
        }
    }

    @Override
    public boolean press(KeyboardEvent key) {
        return code.filter(CodeDialog::isOpen).isEmpty() && stage.press(key);
    }

    private void explain(LessonResults results) {
        Html.fill(
                explanation,
                LessonWords.explanation(progress.text(), results)
                        .lines()
                        .map(paragraph -> Html.text("p", "", paragraph))
                        .toList());
        Html.with(explanation, "aria-busy", "false");
    }

    private void show(String run, Link moment) {
        shownRun = run;
        stage.open(progress.scenarioOf(run), run.equals(Lesson.START), moment);
        runButtons.forEach((name, button) -> Html.with(button, "aria-pressed", String.valueOf(name.equals(run))));
    }

    private HTMLElement runs() {
        HTMLElement runs = Html.of(
                "div", "buttons runs", Html.with(Html.text("h3", "", Messages.get("lesson.runs")), "id", "runs"));
        for (String run : progress.lesson().runs().keySet()) {
            HTMLElement button = Html.button("run-" + run, LessonWords.nameOfRun(progress.text(), run), () -> {
                show(run, Link.EMPTY);
                stage.reveal();
            });
            runButtons.put(run, button);
            Html.add(runs, button);
        }
        return Html.with(Html.with(runs, "role", "group"), "aria-labelledby", "runs");
    }

    private HTMLElement footer() {
        HTMLElement buttons = Html.of(
                "div",
                "buttons footer",
                LessonScreens.button(
                        "lesson.back",
                        LessonLink.toTry(progress.lesson().name()).link(),
                        ""));
        code.ifPresent(
                dialog -> Html.add(buttons, Html.button("lesson-code", Messages.get("lesson.code"), dialog::open)));
        Html.add(
                buttons,
                progress.next()
                        .map(next -> LessonScreens.button(
                                "lesson.next", LessonLink.toQuestion(next).link(), "wide primary"))
                        .orElseGet(() -> LessonScreens.button("lesson.all", LessonScreens.LIST, "wide primary")));
        return buttons;
    }
}
