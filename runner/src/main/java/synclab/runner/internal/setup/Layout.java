package synclab.runner.internal.setup;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.HostingPlayer;
import synclab.core.Node;
import synclab.runner.internal.nat.PairRoutes;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/**
 * Which machines a scenario has, and who is connected to whom.
 *
 * @param authority the address of the server, the relay or the hosting player. In a mesh it is the first player.
 * @param star whether everyone is connected to the authority alone
 */
public record Layout(List<Integer> addresses, int authority, boolean star) {
    public static Layout of(Scenario scenario) {
        List<Values> cast = scenario.cast();
        List<Integer> players = IntStream.rangeClosed(1, cast.size()).boxed().toList();
        return switch (scenario.get(Settings.ENGINE)) {
            case ECHO -> around(Node.SERVER, List.of(1));
            case STATESYNC ->
                around(
                        scenario.get(Settings.SERVER_TOPOLOGY) == ServerTopology.LISTEN
                                ? HostingPlayer.ADDRESS
                                : Node.SERVER,
                        players);
            case LOCKSTEP, ROLLBACK ->
                switch (scenario.get(Settings.TOPOLOGY)) {
                    case RELAY -> around(Node.RELAY, players);
                    case HOST -> around(HostingPlayer.ADDRESS, players);
                    case MESH ->
                        new Layout(
                                players,
                                players.stream()
                                        .filter(player -> cast.get(player - 1).plays())
                                        .findFirst()
                                        .orElseThrow(),
                                false);
                };
        };
    }

    private static Layout around(int hub, List<Integer> players) {
        return new Layout(
                Stream.concat(Stream.of(hub), players.stream()).distinct().toList(), hub, true);
    }

    /** Every two machines that are connected. */
    public List<PairRoutes.Pair> pairs() {
        return addresses.stream()
                .flatMap(lower -> peersOf(lower).stream()
                        .filter(higher -> higher > lower)
                        .map(higher -> new PairRoutes.Pair(lower, higher)))
                .toList();
    }

    public List<Integer> peersOf(int address) {
        return star && address != authority
                ? List.of(authority)
                : addresses.stream().filter(other -> other != address).toList();
    }

    /** The machines of a star that this one is not connected to, but would be if either became the hub. */
    public List<Integer> standbyPeersOf(int address) {
        List<Integer> connected = peersOf(address);
        return addresses.stream()
                .filter(other -> other != address && !connected.contains(other))
                .toList();
    }
}
