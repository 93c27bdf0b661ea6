package synclab.cli.internal.console;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine;

/** Lays rows of text out as a table. Plain ASCII, so that any console can show it. */
public final class Columns {
    private Columns() {}

    public static List<String> align(List<List<String>> rows) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], widthOf(row.get(column)));
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                line.append(row.get(column)).append(" ".repeat(widths[column] - widthOf(row.get(column)) + 2));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    /** A Chinese character, as in the title of an instructor's own lab, takes two places on a console. */
    private static int widthOf(String cell) {
        return StringUtils.isAsciiPrintable(cell)
                ? cell.length()
                : CommandLine.Help.Ansi.OFF.text(cell).getCJKAdjustedLength();
    }
}
