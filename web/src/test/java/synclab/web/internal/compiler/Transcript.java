package synclab.web.internal.compiler;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;
import synclab.core.Hash;
import synclab.core.game.Buttons;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Shape;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.play.Debrief;
import synclab.stage.internal.play.PlayScene;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.play.RoundSetup;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.scene.EventText;
import synclab.stage.internal.scene.RowMoment;
import synclab.stage.internal.scene.RowScene;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.tour.Tour;
import synclab.stage.internal.tour.TourFigures;
import synclab.stage.internal.tour.TourStep;
import synclab.stage.internal.viewing.CloseUp;
import synclab.stage.internal.viewing.Playhead;
import synclab.stage.internal.viewing.WatchList;
import synclab.stage.internal.words.StageWords;

/** Writes down what the shared code computes, draws and says. It is run on the JVM and, compiled, in the browser. */
public final class Transcript {
    private static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.SIMPLIFIED_CHINESE);
    private static final long WATCHED_MICROS = 4_000_000;

    private final List<String> lines = new ArrayList<>();

    private Transcript() {}

    public static void main(String[] arguments) {
        answer(of(arguments[0], arguments[1]));
    }

    @JSBody(params = "text", script = "globalThis.transcript = text;")
    private static native void answer(String text);

    static String of(String part, String subject) {
        Transcript transcript = new Transcript();
        Messages.use(Locale.ENGLISH);
        switch (part) {
            case "digests" -> transcript.digests(subject);
            case "library" -> transcript.lines.addAll(LibraryTranscript.lines());
            case "file" -> transcript.file(subject);
            case "stage" -> transcript.stage(Scenarios.builtIn(subject));
            case "tour" -> transcript.tourStep(Integer.parseInt(subject));
            case "play" -> transcript.round(RoundGame.Title.valueOf(subject));
            default -> transcript.pattern(part, subject);
        }
        return String.join("\n", transcript.lines);
    }

    private void digests(String name) {
        for (Engine engine : Engine.syncing()) {
            Result result = Simulation.run(Scenarios.builtIn(name).with(Settings.ENGINE, engine));
            lines.add(Hash.hex(result.digest()) + " " + name + " " + engine.key());
        }
    }

    /** A scenario's file as it is written back, with its digest and metrics; or else the reason for refusing it. */
    private void file(String toml) {
        try {
            Scenario scenario = Scenarios.parse("file", toml, List.of());
            Result result = Simulation.run(scenario);
            lines.add(scenario.toToml());
            lines.add(Hash.hex(result.digest()));
            Stream.of(Metric.values()).forEach(metric -> lines.add(metric.key() + " " + Units.metric(result, metric)));
        } catch (BadInput refusal) {
            for (Locale language : LANGUAGES) {
                Messages.use(language);
                lines.add(Refusals.explain(refusal));
            }
        }
    }

    private void stage(Scenario scenario) {
        WatchList watched = WatchList.firstOf(scenario);
        StageRun run = new StageRun(
                scenario, WatchList.ENGINES.stream().map(RowKind::of).toList(), watched.subject());
        run.advanceTo(WATCHED_MICROS, () -> false);
        run.rows().forEach(this::row);
    }

    private void row(StageRecording row) {
        StageWords english = StageWords.in(Locale.ENGLISH);
        for (long micros = 430_000; micros < WATCHED_MICROS; micros += 1_111_000) {
            RowMoment moment = new RowMoment(row, micros, true, StagePart.all(), Optional.empty(), english);
            picture(RowScene.draw(moment, 1080, 312));
            picture(RowScene.draw(moment, 360, 400));
        }
        List<StageEvent> events = row.events().upTo(WATCHED_MICROS);
        for (StageEvent event : events.subList(0, Math.min(events.size(), 30))) {
            LANGUAGES.forEach(language -> {
                EventText text = EventText.of(row, event, StageWords.in(language));
                lines.add(event.micros() + " " + text.headline() + " " + text.why());
            });
        }
        Playhead playhead = new Playhead();
        CloseUp closeUp = new CloseUp(playhead, () -> {});
        events.stream().filter(event -> event.kind().isRepair()).findFirst().ifPresent(repair -> {
            for (closeUp.unfold(row, repair); closeUp.canStep(1); closeUp.step(1)) {
                lines.add(closeUp.explanation(english));
                picture(closeUp.picture(StagePart.all(), english).draw(1080, 600));
            }
        });
        if (row.isComplete()) {
            closeUp.followNext(row);
            playhead.seek(playhead.endMicros());
            if (closeUp.isOpen()) {
                picture(closeUp.picture(StagePart.all(), english).draw(1080, 600));
            }
        }
    }

    private void tourStep(int number) {
        TourStep step = new Tour().step(number);
        TourFigures solved = step.outcomeOf(step.solution());
        solved.run().rows().forEach(this::row);
        for (Locale language : LANGUAGES) {
            lines.add(step.introductionIn(StageWords.in(language)));
            lines.add(solved.fill(step.textsIn(StageWords.in(language)).done()));
        }
    }

    private void round(RoundGame.Title title) {
        StageWords words = StageWords.in(Locale.ENGLISH);
        for (Engine engine : WatchList.ENGINES) {
            RoundSetup setup = new RoundSetup(
                    RoundGame.builtIn(title), RoundSetup.Mode.valueOf(engine.name()), RoundSetup.Opponent.BOT, 7);
            Round round = new Round(setup, RoundSetup.firstNetwork());
            round.start();
            for (int turn = 0; turn < 20; turn++) {
                int button = List.of(Buttons.RIGHT, Buttons.DOWN, Buttons.FIRE | Buttons.aimed(turn), Buttons.UP)
                        .get(turn % 4);
                round.press(1, button);
                round.advance(370_000);
                round.release(1, button);
                picture(PlayScene.of(round, words).pictureIn(900, 500));
            }
            round.stop();
            lines.add(Hash.hex(round.digest()) + "\n" + round.scenario().toToml());
            Debrief debrief = Debrief.of(round, words);
            debrief.figures().forEach(figure -> lines.add(figure.label() + " " + figure.values()));
            debrief.moments().forEach(moment -> lines.add(moment.text()));
        }
    }

    /** Each of these message patterns, which are separated by a NUL, filled with numbers that are awkward to round. */
    private void pattern(String language, String patterns) {
        for (String pattern : patterns.split("\0", -1)) {
            for (Number number : List.<Number>of(0, 1, 1_234_567L, 0.25, 2.675, -0.04, 1999.96)) {
                lines.add(new MessageFormat(pattern, StageWords.languageFor(new Locale(language)))
                        .format(Collections.nCopies(10, number).toArray()));
            }
        }
    }

    private void picture(StagePicture picture) {
        for (Panel panel : picture.panels()) {
            long hash = 0;
            for (Shape shape : panel.shapes()) {
                for (double number : numbersOf(shape)) {
                    // Java and JavaScript may differ in the last bit of a sine, and the odd offset keeps that from
                    // mattering.
                    hash = Hash.add(hash, (long) Math.floor(number * 8 + 0.318309));
                }
            }
            lines.add(panel.name() + " " + Hash.hex(hash) + " " + panel.texts());
        }
    }

    private static double[] numbersOf(Shape shape) {
        if (shape instanceof Shape.Box box) {
            Area area = box.area();
            return new double[] {area.x(), area.y(), area.width(), area.height(), numberOf(box.brush())};
        } else if (shape instanceof Shape.Disc disc) {
            return new double[] {disc.centre().x(), disc.centre().y(), disc.radius(), numberOf(disc.brush())};
        } else if (shape instanceof Shape.Outline outline) {
            return outline.spots().stream()
                    .mapToDouble(spot -> spot.x() + 3 * spot.y() + numberOf(outline.brush()))
                    .toArray();
        }
        Shape.Caption caption = (Shape.Caption) shape;
        return new double[] {
            caption.anchor().x(), caption.anchor().y(), caption.lettering().size()
        };
    }

    private static double numberOf(Brush brush) {
        return brush.ink().light.hashCode() % 1000 + brush.opacity() + brush.lineWidth();
    }
}
