package synclab.stage.internal.viewing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.core.Node;
import synclab.net.NatKind;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.stage.internal.recording.RowKind;

/**
 * What is shown, and so what is recorded: two engines, some peers, and one state-sync client.
 *
 * @param subject the player of most interest. It is the client, and the peer that one-player charts follow.
 */
public record WatchList(List<Engine> engines, List<Integer> peers, int subject) {
    /** The engines that run a game, in the order of the menus. */
    public static final List<Engine> ENGINES = List.of(Engine.LOCKSTEP, Engine.ROLLBACK, Engine.STATESYNC);

    public static final int MAX_PEERS = 3;

    /** The scenario's own engine, beside the one that it is best compared with. */
    public static WatchList firstOf(Scenario scenario) {
        Engine own = scenario.get(Settings.ENGINE);
        Engine right = own == Engine.LOCKSTEP ? Engine.STATESYNC : own;
        return of(List.of(Engine.LOCKSTEP, right), peerCount(scenario), subjectOf(scenario));
    }

    /** The stage's rows. It has none for the echo engine. */
    public List<RowKind> rows() {
        return engines.stream().filter(ENGINES::contains).map(RowKind::of).toList();
    }

    /** The echo engine is offered only for its own scenarios. */
    public static List<Engine> offeredFor(Scenario scenario) {
        return scenario.get(Settings.ENGINE) == Engine.ECHO
                ? Stream.concat(ENGINES.stream(), Stream.of(Engine.ECHO)).toList()
                : ENGINES;
    }

    /** Returns this list, changed if need be to name only players that an edited scenario still has. */
    public WatchList fittedTo(Scenario scenario) {
        int count = peerCount(scenario);
        int kept = Math.min(subject, scenario.players().size());
        boolean fits = peers.size() == Math.min(count, MAX_PEERS) && Collections.max(peers) <= count;
        return fits ? new WatchList(engines, peers, kept) : of(engines, count, kept);
    }

    /** The addresses whose screens are shown, in order. */
    public List<Integer> nodesOf(Engine engine) {
        return engine.hasPeers() ? peers : List.of(engine == Engine.ECHO ? 1 : subject, Node.SERVER);
    }

    public WatchList withEngines(List<Engine> shown) {
        return new WatchList(shown, peers, subject);
    }

    /** Puts an engine in a column. If it is already in the other column, the two swap. */
    public WatchList withEngine(int column, Engine engine) {
        return new WatchList(placed(engines, column, engine), peers, subject);
    }

    /** Puts a peer in a slot. If it is already in another slot, the two swap. */
    public WatchList withPeer(int slot, int peer) {
        return new WatchList(engines, placed(peers, slot, peer), subject);
    }

    public WatchList withSubject(int player) {
        return new WatchList(engines, peers, player);
    }

    /** Shows this player's screen in every engine. */
    public WatchList following(int player) {
        return withSubject(player).includingPeers(List.of(player));
    }

    /**
     * Shows this engine. If it is not shown yet it replaces the right-hand engine, or the left if the right is
     * lockstep.
     */
    public WatchList including(Engine engine) {
        return engines.contains(engine) ? this : withEngine(engines.get(1) == Engine.LOCKSTEP ? 0 : 1, engine);
    }

    /** Shows the screens of these players. State sync has room for only the first. */
    public WatchList including(Engine engine, List<Integer> players) {
        return engine.hasPeers() ? includingPeers(players) : withSubject(players.get(0));
    }

    private WatchList includingPeers(List<Integer> wanted) {
        WatchList watchList = this;
        int slot = peers.size() - 1;
        for (int peer : wanted) {
            if (!watchList.peers.contains(peer)) {
                while (wanted.contains(watchList.peers.get(slot))) {
                    slot--;
                }
                watchList = watchList.withPeer(slot, peer);
            }
        }
        return watchList;
    }

    private static WatchList of(List<Engine> engines, int peerCount, int subject) {
        List<Integer> first =
                IntStream.rangeClosed(1, Math.min(peerCount, MAX_PEERS)).boxed().toList();
        return new WatchList(engines, first, 1).following(subject);
    }

    /** Counts the peers, with the idle partner that a lone player is given. */
    private static int peerCount(Scenario scenario) {
        List<Values> players = scenario.players();
        return players.size() + (players.stream().filter(Values::plays).count() == 1 ? 1 : 0);
    }

    /**
     * Picks the player of most interest: the first that spectates, is a guest behind a NAT, cheats or snipes, or else one whose link changes.
     */
    private static int subjectOf(Scenario scenario) {
        List<Values> players = scenario.players();
        for (int number = 1; number <= players.size(); number++) {
            Values player = players.get(number - 1);
            if (!player.plays()
                    || player.get(Settings.CHEAT) != Cheat.NONE
                    || (number > 1 && player.get(Settings.NAT) != NatKind.NONE)
                    || player.find(Settings.BOT).equals(Optional.of(Bot.SNIPER))) {
                return number;
            }
        }
        boolean firstHosts = scenario.get(Settings.SERVER_TOPOLOGY) == ServerTopology.LISTEN;
        return scenario.changes().stream()
                .flatMap(change -> change.find(Settings.CHANGED_PLAYER).stream())
                .findFirst()
                .orElse(firstHosts ? Math.min(2, players.size()) : 1);
    }

    private static <T> List<T> placed(List<T> items, int index, T item) {
        List<T> changed = new ArrayList<>(items);
        if (changed.contains(item)) {
            Collections.swap(changed, index, changed.indexOf(item));
        }
        changed.set(index, item);
        return List.copyOf(changed);
    }
}
