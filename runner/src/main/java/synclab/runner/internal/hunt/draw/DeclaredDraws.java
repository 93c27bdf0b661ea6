package synclab.runner.internal.hunt.draw;

import java.util.List;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.SettingTable;
import synclab.runner.scenario.Setting;

/** Draws settings from the values that their declarations list under {@code huntedWith}. */
public final class DeclaredDraws {
    private DeclaredDraws() {}

    /**
     * Completes each table with the hunted settings of its section that have not been drawn by name. Each has a series
     * of choices of its own, so a new setting does not change what a seed draws for the others.
     */
    public static void addMissing(ScenarioTables tables, SeededChoices random) {
        for (Declaration<?> declaration : Declarations.all()) {
            if (!declaration.huntedValues().isEmpty()) {
                SeededChoices own = random.branch(declaration.setting().path());
                tables.all(declaration.section()).stream()
                        .filter(table -> !table.has(declaration.setting()))
                        .forEach(table -> draw(table, own, declaration));
            }
        }
    }

    /** Draws these settings of the whole scenario, in this order. */
    static void add(ScenarioTables tables, SeededChoices random, Setting<?>... settings) {
        for (Setting<?> setting : settings) {
            Declaration<?> declaration = Declarations.of(setting);
            draw(tables.table(declaration.section()), random, declaration);
        }
    }

    private static <T> void draw(SettingTable table, SeededChoices random, Declaration<T> declaration) {
        T usual = random.pickFrom(declaration.huntedValues());
        List<T> extremes = declaration.huntedExtremes();
        table.put(declaration.setting(), extremes.isEmpty() ? usual : random.orRarely(usual, extremes));
    }
}
