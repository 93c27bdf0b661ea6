package synclab.stage.internal.messages;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import synclab.core.Hash;
import synclab.core.Node;
import synclab.core.Position;
import synclab.runner.Diagnosis;
import synclab.runner.Result;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Metric;
import synclab.stage.internal.things.KeyCap;
import synclab.stage.internal.tracks.ThingBudget;

/** Writes times, rates, hashes and players in the little room that the dashboard has. */
public final class Units {
    private static final int MAX_NAMES = 2;

    /** Row by row, as they point from the middle of a square of nine. */
    private static final String ARROWS = "↖↑↗← →↙↓↘";

    private Units() {}

    public static String seconds(long micros) {
        return BigDecimal.valueOf(micros / 10_000, 2).toPlainString();
    }

    public static String rate(long bytesPerSecond) {
        if (bytesPerSecond >= 1_000_000) {
            return Messages.get("unit.megabytesPerSecond", bytesPerSecond / 1e6);
        }
        return Messages.get("unit.kilobytesPerSecond", bytesPerSecond / 1e3);
    }

    public static String hash(long hash, int digits) {
        return Hash.hex(hash).substring(0, digits);
    }

    public static String bytes(long bytes) {
        if (bytes < 1000) {
            return Messages.get("unit.bytes", bytes);
        }
        return bytes < 1_000_000
                ? Messages.get("unit.kilobytes", bytes / 1e3)
                : Messages.get("unit.megabytes", bytes / 1e6);
    }

    /** A number with its unit. Thousandths of a cell are shown as cells, and many bytes as kilobytes or megabytes. */
    public static String quantity(double number, Unit unit) {
        return switch (unit) {
            case MILLISECONDS -> Messages.get("unit.ms", number);
            case TICKS -> Messages.get("unit.ticks", number);
            case BYTES -> bytes(Math.round(number));
            case PERCENT -> Messages.get("unit.%", number);
            case MILLICELLS -> Messages.get("unit.cells", number / Position.CELL);
            case CELLS -> Messages.get("unit.cells", number);
            case KILOBITS_PER_SECOND -> Messages.get("unit.kbit/s", number);
            case HERTZ -> Messages.get("unit.Hz", number);
            case PARTS_PER_MILLION -> Messages.get("unit.ppm", number);
            case PACKETS -> Messages.get("unit.packets", number);
            case COUNT, PLAYERS, COINS, UNITS -> Messages.get("unit.count", number);
        };
    }

    /** Writes one machine's share of the usual speed as its difference from the rest: "none", "−1 %" or "+5 %". */
    public static String mismatch(int speedPercent) {
        int difference = speedPercent - 100;
        return difference == 0
                ? Messages.get("mismatch.none")
                : (difference < 0 ? "−" : "+") + quantity(Math.abs(difference), Unit.PERCENT);
    }

    public static String metric(Result result, Metric metric) {
        return quantity((double) result.metric(metric), ScenarioInternals.get().unitOf(metric));
    }

    /** An arrow for the direction, a letter for each other button, and a dot for no key at all. */
    public static String input(int buttons) {
        KeyCap key = new KeyCap(buttons);
        String arrow = key.isArrow() ? String.valueOf(ARROWS.charAt(3 * (key.down() + 1) + key.across() + 1)) : "";
        return key.isArrow() || !key.letters().isEmpty() ? arrow + key.letters() : "·";
    }

    /** A game's own names for its kinds are not translated. */
    public static String entity(Diagnosis.Field field) {
        String key = "entity." + field.kind();
        return Messages.find(key).isPresent() ? Messages.get(key, field.number()) : field.kind() + " " + field.number();
    }

    /** Says that only the start of a run is shown, and if a game's many things are why, how many it had. */
    public static String cutShort(long endMicros, Stream<ThingBudget> budgets) {
        return budgets.filter(ThingBudget::isSpent)
                .findFirst()
                .map(spent -> Messages.get("cutShort.things", seconds(endMicros), spent.newestCount()))
                .orElseGet(() -> Messages.get("cutShort", seconds(endMicros)));
    }

    public static String machine(int address, boolean hosts) {
        return switch (address) {
            case Node.SERVER -> Messages.get("server");
            case Node.RELAY -> Messages.get("relay");
            default -> Messages.get(hosts ? "player.host" : "player.short", address);
        };
    }

    /** Such as "P2", or "P2, P3 +5". */
    public static String players(List<Integer> addresses) {
        String names = addresses.stream()
                .limit(MAX_NAMES)
                .map(address -> machine(address, false))
                .collect(joining(", "));
        return addresses.size() > MAX_NAMES ? names + " +" + (addresses.size() - MAX_NAMES) : names;
    }
}
