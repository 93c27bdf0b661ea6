package synclab.stage.internal.links;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Words;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.play.RoundSetup;

/**
 * The choices of Play that a link holds, as in {@code #play=hockey&engines=rollback&set=network.latency_ms=300}. It holds
 * no seed, so it cannot give a blind round's engine away.
 *
 * @param network has the latency and the loss
 */
public record LinkedRound(RoundGame game, RoundSetup.Mode mode, Scenario network) {
    /**
     * Throws {@link BadInput}.
     *
     * @param ownGame is played unless the link names another
     */
    public static LinkedRound of(Link link, Optional<RoundGame> ownGame) {
        List<String> paths =
                RoundSetup.LINK_SETTINGS.stream().map(Setting::path).toList();
        link.assignments().forEach(given -> Link.oneOf(Field.SET, given.path(), paths));
        if (link.has(Field.BLIND) && link.has(Field.ENGINES)) {
            throw ErrorCode.LINK_FIELDS_CLASH.errorAt(Link.PLACE, Field.ENGINES.key(), Field.BLIND.key());
        }
        RoundSetup.Mode mode = link.engines().stream()
                .findFirst()
                .map(engine -> RoundSetup.Mode.valueOf(engine.name()))
                .orElse(link.has(Field.BLIND) ? RoundSetup.Mode.BLIND : RoundSetup.Mode.LOCKSTEP);
        return new LinkedRound(
                gameOf(link, ownGame), mode, RoundSetup.firstNetwork().with(link.assignments()));
    }

    /** The link to these choices. It leaves out a setting that has its first value. */
    public Link link() {
        Link named = Link.EMPTY.with(Field.PLAY, game.name());
        Link link = mode == RoundSetup.Mode.BLIND
                ? named.with(Field.BLIND, "")
                : named.with(Field.ENGINES, Words.keyOf(mode));
        for (Setting<Integer> setting : RoundSetup.LINK_SETTINGS) {
            if (!network.get(setting).equals(RoundSetup.firstNetwork().get(setting))) {
                link = LinkedScenario.withValueOf(link, setting, network);
            }
        }
        return link;
    }

    private static RoundGame gameOf(Link link, Optional<RoundGame> ownGame) {
        String name = link.get(Field.PLAY).orElse("");
        if (name.isEmpty()) {
            return ownGame.orElseGet(() -> RoundGame.builtIn(RoundGame.Title.GRID));
        }
        List<String> names = Stream.concat(
                        GameChoice.BUILT_IN.stream().map(GameChoice::name),
                        ownGame.stream().map(game -> Words.fold(game.name())))
                .toList();
        String known = Link.oneOf(Field.PLAY, name, names);
        return ownGame.filter(game -> Words.fold(game.name()).equals(known))
                .orElseGet(() -> RoundGame.builtIn(
                        Words.find(RoundGame.Title.values(), known).orElseThrow()));
    }
}
