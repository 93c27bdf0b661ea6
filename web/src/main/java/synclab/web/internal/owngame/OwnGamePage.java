package synclab.web.internal.owngame;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import synclab.core.game.Playable;
import synclab.core.internal.engine.GameFault;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.links.BrowserLimits;
import synclab.stage.internal.messages.Refusals;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;
import synclab.web.internal.page.Page;

/** Starts the page on a user's game, and says so if the game runs differently here than in Java. */
public final class OwnGamePage {
    /** The check has this much of each frame, and leaves the rest to the screen. */
    private static final double CHECK_MILLIS = 3;

    /** A game that needs more than this is too slow to check, and would keep the page stuttering for minutes. */
    private static final double MOST_WORK_MILLIS = 15_000;

    private final Page page;
    private final OpeningRuns runs;
    private final String javaDigests;
    private double workMillis;

    private OwnGamePage(Page page, OpeningRuns runs, String javaDigests) {
        this.page = page;
        this.runs = runs;
        this.javaDigests = javaDigests;
    }

    /**
     * The main class that is generated for a game calls this.
     *
     * @param places a line for each method: its name, a space, and where it begins. The name is empty for the class.
     */
    public static void start(
            Callable<Playable<?>> constructor, String name, String toml, String places, String javaDigests) {
        Map<String, String> placeOf = new HashMap<>();
        places.lines().map(line -> line.split(" ", 2)).forEach(halves -> placeOf.put(halves[0], halves[1]));
        String file = placeOf.getOrDefault("", name);
        Scenario scenario;
        try {
            Playable<?> game = BudgetedGame.over(
                    BudgetedGame.<Playable<?>>guard("constructor", file, constructor),
                    method -> placeOf.getOrDefault(method, file));
            scenario = scenarioOf(toml, GameChoice.of(name, game));
        } catch (GameFault | BadInput fault) {
            Page page = new Page(Optional.empty());
            page.start();
            page.keepWarning(words -> words.get("page.ownGame.unloaded", Refusals.explain(fault)));
            return;
        }
        Page page = new Page(Optional.of(scenario));
        page.start();
        if (BrowserLimits.allow(scenario)) {
            Window.requestAnimationFrame(new OwnGamePage(page, new OpeningRuns(scenario), javaDigests)::check);
        }
    }

    /** The scenario as the page reads it. Throws {@link BadInput}. */
    public static Scenario scenarioOf(String toml, GameChoice game) {
        return ScenarioInternals.get().parse(GameFolder.SCENARIO, toml, game, List.of());
    }

    private void check(double unusedMillis) {
        double start = Browser.millis();
        try {
            do {
                runs.step();
            } while (!runs.isOver() && Browser.millis() - start < CHECK_MILLIS);
        } catch (GameFault fault) {
            // Java had none in these runs, or the site would not have been built.
            conclude(false);
            return;
        }
        workMillis += Browser.millis() - start;
        if (runs.isOver()) {
            conclude(runs.digests().equals(javaDigests));
        } else if (workMillis < MOST_WORK_MILLIS) {
            Window.requestAnimationFrame(this::check);
        }
    }

    private void conclude(boolean isSame) {
        if (!isSame) {
            page.keepWarning(words -> words.get("page.ownGame.differs"));
        }
        Html.with(HTMLDocument.current().getDocumentElement(), "data-same-as-java", String.valueOf(isSame));
    }
}
