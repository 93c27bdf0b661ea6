package synclab.stage.internal.messages;

import java.util.stream.Stream;
import synclab.lockstep.Topology;
import synclab.net.Channel;
import synclab.net.LinkModel;
import synclab.net.TransportKind;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.statesync.Authority;
import synclab.statesync.Reconciliation;

/**
 * A choice of settings under which some of the usual words would be untrue. The message {@code KEY.if.CASE}, where there
 * is one, then stands in for {@code KEY}. If several cases hold, the earliest with such a message wins.
 */
public enum SpecialCase {
    /** Any game but the grid game. */
    OTHER_GAME,
    NO_PREDICTION,
    CLIENT_AUTHORITY,
    NO_RECONCILIATION,
    NO_SMOOTHING,
    NO_INPUT_BUFFER,
    NO_STEERING,
    /** Rollback may not run a single frame on a guess. */
    NO_GUESSING,
    /** The engine is rollback, and it may guess. */
    GUESSING,
    /** Peers' inputs go through a relay or a host. */
    RELAYED,
    /** Each player has one uplink and one downlink for all its traffic. */
    ACCESS_LINKS,
    /** The transport is TCP or KCP, which deliver everything in order. */
    STREAM,
    /** The game's messages are never sent again by the transport. */
    UNRELIABLE;

    /** Like {@link Messages#get}, but in the words that are true of this scenario. */
    public static String words(Scenario scenario, String key, Object... arguments) {
        return Messages.get(keyFor(scenario, key), arguments);
    }

    /** Returns the key of the message that stands in for this one, or else the key itself. */
    public static String keyFor(Scenario scenario, String key) {
        return Stream.of(values())
                .filter(special -> Messages.find(special.variantOf(key)).isPresent() && special.holdsIn(scenario))
                .findFirst()
                .map(special -> special.variantOf(key))
                .orElse(key);
    }

    /** Whether a state-sync client ever corrects its player. */
    public static boolean corrects(Scenario scenario) {
        return !NO_PREDICTION.holdsIn(scenario) && !NO_RECONCILIATION.holdsIn(scenario);
    }

    private String variantOf(String key) {
        return key + ".if." + Messages.keyOf(this);
    }

    private boolean holdsIn(Scenario scenario) {
        return switch (this) {
            case OTHER_GAME -> !Games.isGrid(scenario);
            case NO_PREDICTION -> !scenario.get(Settings.PREDICTION);
            case CLIENT_AUTHORITY -> scenario.get(Settings.AUTHORITY) == Authority.CLIENT;
            case NO_RECONCILIATION -> scenario.get(Settings.RECONCILIATION) == Reconciliation.OFF;
            case NO_SMOOTHING -> scenario.get(Settings.SMOOTHING_PERCENT) == 0;
            case NO_INPUT_BUFFER -> scenario.get(Settings.INPUT_BUFFER) == 0;
            case NO_STEERING -> !scenario.get(Settings.CLOCK_STEERING);
            case NO_GUESSING -> scenario.get(Settings.MAX_PREDICTION) == 0;
            case GUESSING -> scenario.get(Settings.ENGINE) == Engine.ROLLBACK && !NO_GUESSING.holdsIn(scenario);
            case RELAYED -> scenario.get(Settings.TOPOLOGY) != Topology.MESH;
            case ACCESS_LINKS -> scenario.get(Settings.LINK_MODEL) == LinkModel.ACCESS;
            case STREAM -> scenario.get(Settings.TRANSPORT) != TransportKind.UDP;
            case UNRELIABLE ->
                !STREAM.holdsIn(scenario)
                        && scenario.channels().get(Channel.GAME).mode() != Channel.Mode.RELIABLE;
        };
    }
}
