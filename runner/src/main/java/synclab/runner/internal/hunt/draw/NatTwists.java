package synclab.runner.internal.hunt.draw;

import synclab.net.LinkModel;
import synclab.net.NatKind;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.scenario.Settings;

/** Puts players behind NATs in half of the scenarios that have access links, unless the scenario has its own. */
public final class NatTwists {
    private NatTwists() {}

    /** Call this once the link model has been drawn. It has choices of its own, so it changes no other draw. */
    public static void addTo(ScenarioTables tables, SeededChoices choices) {
        SeededChoices random = choices.branch(Settings.NAT.path());
        if (tables.get(Settings.LINK_MODEL) != LinkModel.ACCESS
                || tables.all(Section.PLAYER).stream().anyMatch(player -> player.has(Settings.NAT))
                || tables.get(Settings.HOST_MIGRATION)
                || random.oneIn(2)) {
            return;
        }
        tables.all(Section.PLAYER).forEach(player -> player.put(Settings.NAT, random.pick(NatKind.values())));
        tables.putIfAbsent(Settings.NAT_LIFETIME_MS, random.oneIn(2) ? 30_000 : random.between(500, 3000));
        tables.putIfAbsent(Settings.RELAY_FALLBACK, !random.oneIn(4));
        tables.putIfAbsent(Settings.RELAY_DETOUR_MS, random.pick(0, 30, 30, 200));
    }
}
