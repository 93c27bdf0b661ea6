package synclab.exercises.internal.brief;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.runner.scenario.Scenario;

/**
 * One line of a scenario as SyncLab writes it out afresh, so that the layout of a student's file does not matter.
 *
 * @param path as in {@code --set}, such as {@code player.2.start}; for the heading of a repeated table, {@code player.2}
 * @param value without its quotes
 * @param text the line after its table's name, for messages
 */
record SettingLine(String path, String value, String text) {
    static List<SettingLine> allOf(Scenario scenario) {
        List<SettingLine> lines = new ArrayList<>();
        Map<String, Integer> tablesSeen = new HashMap<>();
        String table = "";
        for (String line : scenario.toToml().lines().toList()) {
            if (line.startsWith("[[")) {
                table = line + " " + tablesSeen.merge(line, 1, Integer::sum);
                lines.add(new SettingLine(pathOf(table), "", table));
            } else if (line.startsWith("[")) {
                table = line;
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                String[] sides = line.split(" = ", 2);
                String value = sides[sides.length - 1].replace("\"", "");
                lines.add(new SettingLine(pathOf(table + " " + sides[0]), value, (table + " " + line).strip()));
            }
        }
        return lines;
    }

    private static String pathOf(String tableAndKey) {
        return tableAndKey.replaceAll("[\\[\\]]", "").strip().replace(' ', '.');
    }

    /** Whether this line is that setting, or lies in that table. */
    boolean isUnder(String settingOrTable) {
        return path.equals(settingOrTable) || path.startsWith(settingOrTable + ".");
    }
}
