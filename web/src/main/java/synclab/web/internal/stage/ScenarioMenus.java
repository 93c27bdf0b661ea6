package synclab.web.internal.stage;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Menu;
import synclab.web.internal.screen.Site;

/** The menus of scenarios and games, and what the scenario is about. A choice opens another link, so Back undoes it. */
final class ScenarioMenus {
    /** Stands in the menu for a scenario that is not built in. */
    private static final String OTHER = "";

    private ScenarioMenus() {}

    /** {@code current} gives the link as it stands when a game is chosen. */
    static HTMLElement of(Site site, Link opened, Scenario scenario, Supplier<Link> current) {
        String name = opened.get(Field.SCENARIO).map(Words::fold).orElse(OTHER);
        Menu<String> scenarios = new Menu<>(
                "scenario",
                chosen -> Browser.go(
                        (chosen.equals(OTHER) ? Link.EMPTY : Link.EMPTY.with(Field.SCENARIO, chosen)).fragment()));
        if (opened.has(Field.TOML)) {
            scenarios.addGroup(
                    site.words().get("page.linked"),
                    List.of(OTHER),
                    unused -> Words.brief(scenario.get(Settings.NAME)));
        } else {
            site.ownCode()
                    .ifPresent(game ->
                            scenarios.addGroup(Messages.get("topic.own"), List.of(OTHER), unused -> game.name()));
        }
        Scenarios.builtInsByTopic()
                .forEach((topic, names) -> scenarios.addGroup(Messages.get("topic." + topic), names, each -> each));
        scenarios.show(name);

        Menu<String> games = new Menu<String>(
                        "game", game -> Browser.go(withGame(current.get(), game).fragment()))
                .add(
                        Stream.concat(GameChoice.BUILT_IN.stream(), site.ownCode().stream())
                                .map(GameChoice::name)
                                .toList(),
                        Messages::nameOfGame);
        games.show(Games.choiceOf(scenario).name());

        HTMLElement menus = Html.of(
                "div", "menus", scenarios.captioned(Messages.get("scenario")), games.captioned(Messages.get("game")));
        String about = Messages.find("about." + name).orElse(scenario.description());
        // The description is about the scenario's first game. A link to the site's own scenario names that game too.
        boolean isOwn = !opened.has(Field.SCENARIO)
                && !opened.has(Field.TOML)
                && !Games.choiceOf(scenario).isBuiltIn();
        if (!about.isEmpty() && (isOwn || !opened.has(Field.GAME))) {
            HTMLElement summary =
                    Html.named(Html.text("summary", "", "?"), site.words().get("page.about"));
            Html.add(
                    menus,
                    Html.of(
                            "details",
                            "about",
                            summary,
                            Html.text(
                                    "p",
                                    "",
                                    Messages.sentences(about, site.words().get("page.about.details")))));
        }
        return menus;
    }

    /** The new game may refuse any other setting, but every game has a latency. */
    private static Link withGame(Link link, String game) {
        Link changed = link.with(Field.GAME, game).without(Field.SET).without(Field.AT);
        return link.assignments().stream()
                .filter(given -> given.path().equals(Settings.LATENCY_MS.path()))
                .findFirst()
                .map(latency -> changed.with(Field.SET, latency.path() + "=" + latency.value()))
                .orElse(changed);
    }
}
