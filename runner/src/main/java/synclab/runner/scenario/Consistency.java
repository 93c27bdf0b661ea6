package synclab.runner.scenario;

import java.util.List;
import synclab.core.Cheat;
import synclab.core.Position;
import synclab.core.internal.TickLength;
import synclab.lockstep.Topology;
import synclab.lockstep.faults.Fault;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.settings.Section;
import synclab.statesync.Authority;

/** Refuses settings that are each fine alone but make no sense together. */
final class Consistency {
    private static final List<Setting<?>> FOR_PLAYERS_ONLY =
            List.of(Settings.INPUTS, Settings.KEYS, Settings.BOT, Settings.CHEAT, Settings.LEAVE_MS);

    private Consistency() {}

    static void check(Values settings, List<Values> players, List<Values> changes) {
        int size = settings.get(Settings.SIZE);
        if (players.isEmpty()) {
            throw ErrorCode.NO_PLAYERS.errorAt(placeOf(settings, Settings.BOTS));
        }
        if (players.size() > Settings.MAX_PLAYERS) {
            throw ErrorCode.TOO_MANY_PLAYERS.errorAt(
                    players.get(Settings.MAX_PLAYERS).originOf(Settings.BOTS).withKey("player"),
                    players.size(),
                    Settings.MAX_PLAYERS);
        }
        if (players.size() > size * size && !players.stream().allMatch(player -> player.has(Settings.START))) {
            throw ErrorCode.GRID_TOO_SMALL.errorAt(placeOf(settings, Settings.SIZE), size * size, players.size());
        }
        players.forEach(player -> checkPlayer(player, size));
        players.forEach(player -> checkStartTime(player, Clocks.tickOf(settings)));
        checkRoles(settings, players);
        checkStateSync(settings);
        if (settings.get(Settings.GAME).isGrid()) {
            checkFault(settings);
        }
        changes.forEach(change -> checkChange(change, players.size()));
    }

    private static void checkPlayer(Values player, int size) {
        Position start = player.find(Settings.START).orElse(Position.ofCell(0, 0));
        if (Math.max(start.x(), start.y()) >= size * Position.CELL) {
            throw ErrorCode.START_OUTSIDE_GRID.errorAt(
                    placeOf(player, Settings.START), Settings.START.type().toToml(start), size - 1);
        }
        List<Setting<?>> controllers =
                Settings.CONTROLLERS.stream().filter(player::has).toList();
        if (controllers.size() > 1) {
            throw ErrorCode.TWO_CONTROLLERS.errorAt(
                    placeOf(player, controllers.get(1)), controllers.get(0).key());
        }
    }

    /** The other nodes keep ticking until a late player starts, so the limit on a run's ticks also limits the wait. */
    private static void checkStartTime(Values player, TickLength tick) {
        long latest = tick.millisOf(Settings.MAX_TICKS);
        if (player.get(Settings.START_MS) > latest) {
            throw ErrorCode.START_TOO_LATE.errorAt(placeOf(player, Settings.START_MS), Settings.MAX_TICKS, latest);
        }
    }

    private static void checkRoles(Values settings, List<Values> players) {
        long playing = players.stream().filter(Values::plays).count();
        if (playing == 0) {
            throw ErrorCode.ONLY_SPECTATORS.errorAt(placeOf(players.get(0), Settings.ROLE));
        }
        boolean hosted = settings.get(Settings.TOPOLOGY) == Topology.HOST
                || settings.get(Settings.SERVER_TOPOLOGY) == ServerTopology.LISTEN;
        if (hosted && !players.get(0).plays()) {
            throw ErrorCode.HOST_MUST_PLAY.errorAt(placeOf(players.get(0), Settings.ROLE));
        }
        if (settings.get(Settings.SERVER_TOPOLOGY) == ServerTopology.LISTEN
                && players.get(0).get(Settings.START_MS) > 0) {
            throw ErrorCode.LISTEN_SERVER_STARTS_LATE.errorAt(placeOf(players.get(0), Settings.START_MS));
        }
        if (playing == 1 && players.size() == Settings.MAX_PLAYERS) {
            throw ErrorCode.NO_SEAT_FOR_PARTNER.errorAt(placeOf(players.get(players.size() - 1), Settings.ROLE));
        }
        for (Values player : players) {
            for (Setting<?> setting : FOR_PLAYERS_ONLY) {
                if (!player.plays() && player.has(setting)) {
                    throw ErrorCode.SPECTATOR_ONLY_WATCHES.errorAt(placeOf(player, setting));
                }
            }
            if (player.find(Settings.LEAVE_MS).orElse(Integer.MAX_VALUE) < player.get(Settings.START_MS)) {
                throw ErrorCode.LEAVES_BEFORE_START.errorAt(placeOf(player, Settings.LEAVE_MS));
            }
            if (playing == 1 && player.get(Settings.CHEAT) == Cheat.IMPERSONATE) {
                throw ErrorCode.NOBODY_TO_IMPERSONATE.errorAt(placeOf(player, Settings.CHEAT));
            }
        }
    }

    private static void checkStateSync(Values settings) {
        if (settings.get(Settings.AUTHORITY) == Authority.CLIENT && !settings.get(Settings.PREDICTION)) {
            throw ErrorCode.AUTHORITY_NEEDS_PREDICTION.errorAt(placeOf(settings, Settings.AUTHORITY));
        }
        TickLength tick = Clocks.tickOf(settings);
        long tickMillis = (tick.longestMicros() + 999) / 1000;
        if (settings.get(Settings.LAG_COMPENSATION) && settings.get(Settings.MAX_REWIND_MS) < tickMillis) {
            throw ErrorCode.REWIND_UNDER_A_TICK.errorAt(placeOf(settings, Settings.MAX_REWIND_MS), tickMillis);
        }
        long longestWait = tick.ticksIn(1000L * Settings.PATIENCE_MS - 1);
        for (Setting<Integer> wait : List.of(Settings.SNAPSHOT_EVERY, Settings.INPUT_BUFFER)) {
            if (settings.get(wait) > longestWait) {
                throw ErrorCode.WAIT_TOO_LONG.errorAt(
                        placeOf(settings, wait), Settings.PATIENCE_MS / 1000, longestWait);
            }
        }
    }

    private static void checkFault(Values settings) {
        Fault fault = settings.get(Settings.FAULT);
        boolean coins = settings.get(Settings.COINS) > 0;
        if (!coins && (fault == Fault.UNSEEDED_RANDOM || fault == Fault.UNSAVED_STATE)) {
            throw ErrorCode.FAULT_NEEDS_COINS.errorAt(placeOf(settings, Settings.FAULT));
        }
        if (!coins
                && !settings.get(Settings.COLLISIONS)
                && (fault == Fault.ITERATION_ORDER || fault == Fault.ARRIVAL_ORDER)) {
            throw ErrorCode.FAULT_NEEDS_COMPETITION.errorAt(placeOf(settings, Settings.FAULT));
        }
    }

    private static void checkChange(Values change, int playerCount) {
        if (change.find(Settings.CHANGED_PLAYER).orElse(1) > playerCount) {
            throw ErrorCode.NO_SUCH_PLAYER.errorAt(placeOf(change, Settings.CHANGED_PLAYER), playerCount);
        }
        if (change.has(Settings.CHANGED_PLAYER) && change.has(Settings.SPEED_PERCENT)) {
            throw ErrorCode.SPEED_FOR_ONE_PLAYER.errorAt(placeOf(change, Settings.CHANGED_PLAYER));
        }
        if (change.without(Section.CHANGE.ownSettings()).toToml(Section.CHANGE).isEmpty()) {
            throw ErrorCode.EMPTY_CHANGE.errorAt(placeOf(change, Settings.AT_MS));
        }
    }

    /** Where the setting was given, with its key. */
    static Place placeOf(Values values, Setting<?> setting) {
        return values.originOf(setting).withKey(setting.path());
    }
}
