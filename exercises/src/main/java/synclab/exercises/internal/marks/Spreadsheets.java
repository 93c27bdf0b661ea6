package synclab.exercises.internal.marks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes CSV files that are safe to open in a spreadsheet. */
public final class Spreadsheets {
    private Spreadsheets() {}

    /** Puts an apostrophe before a cell that starts like a formula, so that a spreadsheet does not run it. */
    public static String asText(String cell) {
        return cell.matches("(?s)\\s*[=+@-].*") ? "'" + cell : cell;
    }

    /** Backs up the old file first, and returns where the backup is. */
    public static Optional<Path> write(Path file, List<List<?>> rows) throws IOException {
        StringBuilder text = new StringBuilder();
        // Excel reads UTF-8 only behind a byte-order mark, and scripts prefer none; so there is one only if needed.
        if (rows.toString().chars().anyMatch(letter -> letter > Byte.MAX_VALUE)) {
            text.append('\uFEFF');
        }
        new CSVPrinter(text, CSVFormat.RFC4180).printRecords(rows);
        return Backups.replace(file, text.toString(), file.resolveSibling(""));
    }
}
