package synclab.cli.internal.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import synclab.cli.internal.console.Columns;
import synclab.runner.advise.Advice;
import synclab.runner.advise.Adviser;
import synclab.runner.advise.Assessment;
import synclab.runner.advise.Needs;
import synclab.runner.advise.Quantity;
import synclab.runner.advise.Reading;
import synclab.runner.advise.Reason;
import synclab.runner.scenario.Words;
import synclab.runner.sweep.Numbers;

/** The plain output of {@code advise}: the answer, the needs, the numbers, then why not the others. */
final class AdviceText {
    private AdviceText() {}

    static List<String> lines(Advice advice) {
        Assessment best = advice.closest();
        List<String> lines = new ArrayList<>();
        lines.add(
                advice.choice().isPresent()
                        ? "Use " + best.design().english() + ": the cheapest design that meets every need."
                        : "No design meets every need. The closest is "
                                + best.design().english() + ".");
        Stream.concat(best.against().stream(), best.costs().stream())
                .forEach(reason -> lines.add("  " + reason.english()));
        lines.addAll(List.of("", "Needs"));
        lines.addAll(Columns.align(needs(advice.needs())));
        lines.addAll(List.of("", "Measured (the worst of " + Adviser.SEEDS + " seeds)"));
        lines.addAll(Columns.align(table(advice)));
        addReasons(lines, "Missed a need", advice, Assessment.Standing.MISSES);
        addReasons(lines, "Ruled out", advice, Assessment.Standing.RULED_OUT);
        return lines;
    }

    private static List<List<String>> needs(Needs needs) {
        int kbps = needs.get(Quantity.BANDWIDTH_KBPS);
        int spectate = needs.get(Quantity.SPECTATE_MS);
        return List.of(
                List.of(
                        "",
                        "game",
                        needs.get(Quantity.PLAYERS) + " players, " + Numbers.count(needs.get(Quantity.UNITS), "unit")
                                + ", " + needs.get(Quantity.TICK_MS) + " ms ticks; a view of "
                                + needs.get(Quantity.VIEW_CELLS)
                                + " cells on a map of " + needs.get(Quantity.MAP_CELLS)),
                List.of(
                        "",
                        "network",
                        needs.get(Quantity.LATENCY_MS) + " ms one way, " + needs.get(Quantity.JITTER_MS)
                                + " ms of jitter, " + needs.exactly(Quantity.LOSS_PERCENT) + "% loss"
                                + (kbps == 0 ? "" : ", " + Numbers.whole(kbps) + " kbit/s")),
                List.of("", "response", "within " + needs.get(Quantity.TARGET_MS) + " ms"),
                List.of(
                        "",
                        "spectators",
                        spectate == 0
                                ? "none"
                                : "watching within " + spectate + " ms of joining, "
                                        + needs.get(Quantity.SPECTATOR_JOINS_S) + " s in"),
                List.of(
                        "",
                        "physics",
                        needs.deterministic()
                                ? "deterministic"
                                : "not deterministic; " + (needs.fixedPoint() ? "the team knows" : "no experience of")
                                        + " fixed point"),
                List.of("", "anti-cheat", Words.keyOf(needs.antiCheat())));
    }

    private static List<List<String>> table(Advice advice) {
        boolean spectators = advice.needs().get(Quantity.SPECTATE_MS) > 0;
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "",
                "",
                "",
                "response",
                "others see",
                "stalls",
                "per player",
                "map hack",
                spectators ? "catch-up" : ""));
        for (Assessment each : advice.assessments()) {
            if (each.standing() != Assessment.Standing.RULED_OUT) {
                long stalls = each.reading(Reading.STALLS_PER_THOUSAND);
                rows.add(List.of(
                        "",
                        each.standing() == Assessment.Standing.MEETS ? "ok" : "no",
                        each.design().english(),
                        each.reading(Reading.RESPONSE_MS) + " ms",
                        each.reading(Reading.REMOTE_LAG_MS) + " ms",
                        stalls / 10 + "." + stalls % 10 + "%",
                        Numbers.whole(each.reading(Reading.PLAYER_KBPS)) + " kbit/s",
                        each.reading(Reading.MAPHACK_PERCENT) + "%",
                        spectators ? each.reading(Reading.CATCH_UP_MS) + " ms" : ""));
            }
        }
        return rows;
    }

    /** Designs that are rejected for the same reasons are listed together. */
    private static void addReasons(List<String> lines, String heading, Advice advice, Assessment.Standing standing) {
        Map<List<Reason>, List<String>> designs = new LinkedHashMap<>();
        advice.assessments().stream()
                .filter(each -> each.standing() == standing)
                .forEach(each -> designs.computeIfAbsent(each.against(), unused -> new ArrayList<>())
                        .add(each.design().english()));
        if (!designs.isEmpty()) {
            lines.addAll(List.of("", heading));
        }
        designs.forEach((reasons, names) -> {
            lines.add("  " + String.join("; ", names));
            reasons.forEach(reason -> lines.add("    " + reason.english()));
        });
    }
}
