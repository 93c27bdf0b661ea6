package synclab.runner.explore;

import java.util.List;
import java.util.Map;
import synclab.net.Channel;
import synclab.net.Procedure;
import synclab.net.TransportKind;
import synclab.net.codec.WireFormat;
import synclab.runner.scenario.Settings;

/** Draws what a game is played over: a transport, a codec, rough links and outages. In the end the links heal. */
final class RandomNetwork {
    private final Dice dice;
    private final Sketch sketch;
    private final int tickMillis;
    private final int gameMillis;
    private final int players;

    private RandomNetwork(Dice dice, Sketch sketch) {
        Map<String, String> top = sketch.table(Sketch.TOP).values();
        this.dice = dice;
        this.sketch = sketch;
        this.tickMillis = sketch.tickMillis();
        this.gameMillis = Math.min(
                Fairness.HEALED_BY_MS / 3, tickMillis * Integer.parseInt(top.getOrDefault(Settings.TICKS.key(), "1")));
        this.players = sketch.all(Sketch.PLAYER).size();
    }

    /** It replaces the sketch's links, but keeps any transport, codec, timers, channels and calls that it names. */
    static void addTo(Sketch sketch, Dice dice) {
        sketch.tables.removeIf(table -> table.name().equals("drop"));
        sketch.tables.forEach(
                table -> Settings.LINK.forEach(link -> table.values().remove(link.key())));
        sketch.tables.removeIf(table ->
                table.name().equals(Sketch.CHANGE) && !table.values().containsKey(Settings.SPEED_PERCENT.key()));
        RandomNetwork network = new RandomNetwork(dice, sketch);
        network.addProtocol();
        network.addLink(sketch.table(Sketch.NETWORK));
        sketch.all(Sketch.PLAYER).stream().filter(player -> dice.oneIn(4)).forEach(network::addLink);
        if (sketch.all("channel").isEmpty() && sketch.all("call").isEmpty()) {
            network.addChannelsAndCalls();
        }
        network.addWeather();
    }

    private void addProtocol() {
        sketch.putIfAbsent(Settings.TRANSPORT, dice.oneIn(4) ? TransportKind.UDP : dice.pick(TransportKind.values()));
        sketch.putIfAbsent(Settings.CODEC, dice.oneIn(2) ? WireFormat.BINARY : dice.pick(WireFormat.values()));
        sketch.putIfAbsent(Settings.DEFLATE, dice.oneIn(30));
        sketch.putIfAbsent(Settings.HMAC, dice.oneIn(6));
        sketch.putIfAbsent(Settings.SEND_KBPS, dice.oneIn(8) ? dice.between(200, 2000) : 0);
        if (dice.oneIn(2)) {
            int heartbeat = dice.pick(50, 100, 300);
            sketch.putIfAbsent(Settings.HEARTBEAT_MS, heartbeat);
            sketch.putIfAbsent(Settings.TIMEOUT_MS, dice.oneIn(3) ? "auto" : heartbeat + dice.between(300, 900));
        }
    }

    private void addLink(Sketch.Table link) {
        link.put(
                Settings.LATENCY_MS,
                dice.oneIn(5)
                        ? 0
                        : dice.between(
                                1, dice.oneIn(50) ? 30 * Math.min(50, tickMillis) : Math.min(600, 6 * tickMillis)));
        link.put(Settings.JITTER_MS, dice.oneIn(2) ? 0 : dice.between(1, Math.min(400, 4 * tickMillis)));
        link.put(Settings.LOSS_PERCENT, dice.pick(0, 5, 20, 50));
        link.put(Settings.LOSS_BURST, dice.pick(1, 1, 4));
        link.put(Settings.DUPLICATE_PERCENT, dice.pick(0, 0, 30));
        link.put(Settings.REORDER, !dice.oneIn(3));
        link.put(Settings.CORRUPT_PERCENT, dice.pick(0, 0, 0, 10));
        link.put(Settings.REPLAY_PERCENT, dice.pick(0, 0, 0, 0, 20));
        if (dice.oneIn(8)) {
            link.put(Settings.BANDWIDTH_KBPS, dice.between(20, 500));
            link.put(Settings.QUEUE_MS, dice.pick(0, 50, 500));
        }
        Map<String, String> network = sketch.table(Sketch.NETWORK).values();
        if (Boolean.parseBoolean(network.get(Settings.HMAC.key()))
                && TransportKind.UDP.toString().equalsIgnoreCase(network.get(Settings.TRANSPORT.key()))) {
            link.put(Settings.TAMPER_PERCENT, dice.pick(0, 20));
        }
    }

    /** The match is started on channel 1, which stays reliable, for nobody would play if that call were lost. */
    private void addChannelsAndCalls() {
        for (int number : List.of(Channel.GAME, 2)) {
            if (dice.oneIn(4)) {
                Sketch.Table channel = sketch.add("channel");
                channel.put(Settings.CHANNEL_NUMBER, number);
                channel.put(Settings.CHANNEL_MODE, dice.pick(Channel.Mode.values()));
                channel.put(Settings.PRIORITY, dice.between(0, 1));
                channel.put(Settings.CAP_KBPS, dice.oneIn(3) ? dice.between(200, 2000) : 0);
            }
        }
        for (int calls = dice.pick(0, 0, 0, 1, 3); calls > 0; calls--) {
            Procedure procedure = dice.pick(Procedure.CHAT, Procedure.FILE, Procedure.MATCH_START);
            Sketch.Table call = sketch.add("call");
            call.put(Settings.PROCEDURE, procedure);
            call.put(Settings.CALL_AT_MS, dice.between(0, gameMillis));
            call.put(Settings.CALL_CHANNEL, procedure == Procedure.MATCH_START ? 1 : dice.between(1, 2));
            if (dice.oneIn(2)) {
                call.put(Settings.CALLER, dice.between(1, players));
            }
            if (procedure == Procedure.FILE) {
                call.put(Settings.FILE_BYTES, dice.pick(0, 1200, 5000, 20_000));
            }
        }
    }

    /** Outages and other changes, one after another, and then the healing. */
    private void addWeather() {
        int millis = 0;
        for (int spells = dice.pick(0, 1, 1, 2); spells > 0; spells--) {
            int player = dice.between(0, players);
            millis += dice.between(0, gameMillis / 2);
            if (dice.oneIn(4)) {
                addLink(change(millis, player));
            } else {
                change(millis, player).put(Settings.LOSS_PERCENT, 100);
                millis += outageMillis();
                change(millis, player).put(Settings.LOSS_PERCENT, dice.pick(0, 10));
            }
        }
        Sketch.Table healing = change(millis + dice.between(gameMillis / 2, 2 * gameMillis), 0);
        Fairness.HARMFUL.forEach(setting -> healing.put(setting, 0));
        healing.put(Settings.BANDWIDTH_KBPS, 0);
    }

    /** Under a short timeout, many end the connection and many just fail to. */
    private int outageMillis() {
        String timeout = sketch.table(Sketch.NETWORK).values().getOrDefault(Settings.TIMEOUT_MS.key(), "");
        if (timeout.matches("\\d{1,4}") && dice.oneIn(2)) {
            return dice.between(Integer.parseInt(timeout) / 2, 2 * Integer.parseInt(timeout));
        }
        return dice.between(1, dice.oneIn(50) ? Fairness.HEALED_BY_MS : Math.min(2000, 30 * tickMillis));
    }

    /** Player 0 is everyone. */
    private Sketch.Table change(int millis, int player) {
        Sketch.Table change = sketch.add(Sketch.CHANGE);
        change.put(Settings.AT_MS, Math.min(millis, Fairness.HEALED_BY_MS));
        if (player > 0) {
            change.put(Settings.CHANGED_PLAYER, player);
        }
        return change;
    }
}
