package synclab.runner.scenario;

import static synclab.runner.scenario.Consistency.placeOf;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import synclab.net.Channel;
import synclab.net.LinkModel;
import synclab.net.NatKind;
import synclab.net.Procedure;
import synclab.net.TransportKind;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.Section;

/** Refuses channels, calls, drops, NATs and tampering that make no sense with the rest of the scenario. */
final class NetConsistency {
    private static final int MAX_FILE_BYTES = 8_000_000;

    private NetConsistency() {}

    static void check(ScenarioDraft draft, List<Values> players) {
        checkChannels(draft.tablesOf(Section.CHANNEL));
        players.forEach(player -> checkNat(draft, player));
        long fileBytes = 0;
        for (Values call : draft.tablesOf(Section.CALL)) {
            checkCall(call, players.size());
            fileBytes += call.get(Settings.PROCEDURE) == Procedure.FILE ? call.get(Settings.FILE_BYTES) : 0;
            if (fileBytes > MAX_FILE_BYTES) {
                throw ErrorCode.SENT_FILES_TOO_LARGE.errorAt(placeOf(call, Settings.FILE_BYTES), MAX_FILE_BYTES);
            }
        }
        // One more address than there are players, since lockstep gives a lone player an idle partner.
        draft.tablesOf(Section.DROP).forEach(drop -> checkDrop(drop, players.size() + 1));
        Stream.of(List.of(draft.settings), players, draft.changes)
                .flatMap(List::stream)
                .forEach(link -> checkTamperer(draft, link));
    }

    private static void checkChannels(List<Values> channels) {
        Set<Integer> numbers = new HashSet<>();
        for (Values channel : channels) {
            if (!numbers.add(channel.get(Settings.CHANNEL_NUMBER))) {
                throw ErrorCode.CHANNEL_GIVEN_TWICE.errorAt(
                        placeOf(channel, Settings.CHANNEL_NUMBER), channel.get(Settings.CHANNEL_NUMBER));
            }
        }
    }

    private static void checkNat(ScenarioDraft draft, Values player) {
        if (player.get(Settings.NAT) != NatKind.NONE && draft.settings.get(Settings.LINK_MODEL) != LinkModel.ACCESS) {
            throw ErrorCode.NAT_NEEDS_ACCESS.errorAt(placeOf(player, Settings.NAT));
        }
        if (player.get(Settings.NAT) != NatKind.NONE && RecoverySettings.migrates(draft.settings)) {
            throw ErrorCode.MIGRATION_HAS_NO_NAT.errorAt(placeOf(player, Settings.NAT));
        }
    }

    private static void checkCall(Values call, int playerCount) {
        Procedure procedure = call.get(Settings.PROCEDURE);
        if (call.find(Settings.CALLER).orElse(1) > playerCount) {
            throw ErrorCode.NO_SUCH_PLAYER.errorAt(placeOf(call, Settings.CALLER), playerCount);
        }
        if (call.has(Settings.CHAT_TEXT) && procedure != Procedure.CHAT) {
            throw ErrorCode.TEXT_NEEDS_CHAT.errorAt(placeOf(call, Settings.CHAT_TEXT));
        }
        if (call.has(Settings.FILE_BYTES) && procedure != Procedure.FILE) {
            throw ErrorCode.SIZE_NEEDS_FILE.errorAt(placeOf(call, Settings.FILE_BYTES));
        }
    }

    private static void checkDrop(Values drop, int highestAddress) {
        for (Setting<Integer> end : List.of(Settings.DROP_FROM, Settings.DROP_TO)) {
            if (!drop.has(end) || drop.get(end) > highestAddress) {
                throw ErrorCode.DROP_NEEDS_NODE.errorAt(placeOf(drop, end));
            }
        }
        if (drop.get(Settings.DROP_FROM).equals(drop.get(Settings.DROP_TO))) {
            throw ErrorCode.DROP_TO_ITSELF.errorAt(placeOf(drop, Settings.DROP_TO));
        }
        if (!drop.has(Settings.DROP_AT_MS)) {
            throw ErrorCode.DROP_NEEDS_TIME.errorAt(placeOf(drop, Settings.DROP_AT_MS));
        }
    }

    private static void checkTamperer(ScenarioDraft draft, Values link) {
        boolean reliable = draft.settings.get(Settings.TRANSPORT) != TransportKind.UDP
                || draft.channels().get(Channel.GAME).mode() == Channel.Mode.RELIABLE;
        for (Direction direction : Direction.values()) {
            Setting<Integer> tampering = direction.deciding(Settings.TAMPER_PERCENT, link);
            if (reliable && link.get(tampering) > 0) {
                throw ErrorCode.TAMPERING_NEEDS_UDP.errorAt(placeOf(link, tampering));
            }
        }
    }
}
