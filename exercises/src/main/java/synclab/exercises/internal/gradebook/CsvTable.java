package synclab.exercises.internal.gradebook;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.files.TextFile;
import synclab.runner.scenario.BadInput;

/** A CSV file as a site or a spreadsheet saved it, without its title, its totals and its empty rows. Cells have no spaces around them. */
record CsvTable(Path file, Row header, List<Row> rows) {
    private static final int MOST_BYTES = 16 << 20;
    private static final int MOST_TITLE_ROWS = 10;

    /** What starts a row that sums up the others. */
    private static final Set<String> TOTALS = Set.of("total", "totals", "average", "合计", "总计");

    /** Moodle offers all but the last. */
    private static final String SEPARATORS = ",;\t:|";

    /** {@code number} is the one that a spreadsheet shows beside the row. */
    record Row(long number, List<String> cells) {
        /** Empty for column -1, and beyond the end of a short row. */
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        /** A row of nothing but separators is blank too, whichever separator is being tried. */
        private boolean isBlank() {
            return cells.stream().allMatch(cell -> cell.chars().allMatch(sign -> SEPARATORS.indexOf(sign) >= 0));
        }

        private long filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    static CsvTable read(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInput(file + ": this is a folder or a device. Name a CSV file.");
        }
        // Excel saves CSV in the system's code page, as old editors save source.
        String text = TextFile.readSource(
                file, MOST_BYTES, ErrorCode.PLAIN_TEXT.with("the file is too large for a class. Use up to 16 MiB."));
        if (text.startsWith("PK\3\4") || text.indexOf('\0') >= 0) {
            throw new BadInput(file + ": this is a workbook or an archive, not CSV. Export or save it as CSV.");
        }
        if (text.isBlank()) {
            throw new BadInput(file + ": the file is empty.");
        }
        CsvTable table = SEPARATORS
                .chars()
                .mapToObj(separator -> parse(file, text, (char) separator))
                .flatMap(Optional::stream)
                .max(Comparator.comparingLong(CsvTable::cellsUnderHeadings))
                .orElseThrow(() -> new BadInput(
                        file + ": this is not a table, or a quotation mark in it is not closed. Export it again."));
        for (Row row : table.rows) {
            if (table.overflows(row)) {
                throw table.errorAt(
                        row,
                        "it has more cells than the header. Put quotation marks around a cell that holds the separator.");
            }
        }
        return table;
    }

    String heading(int column) {
        return header.cell(column);
    }

    /** The columns that pass the test, from left to right. */
    List<Integer> columns(IntPredicate test) {
        return IntStream.range(0, header.cells().size()).filter(test).boxed().toList();
    }

    /** The first column with one of these headings, as {@link Headings#fold} spells them, or else -1. */
    int column(String... headings) {
        List<Integer> found = columns(column -> List.of(headings).contains(Headings.fold(heading(column))));
        return found.isEmpty() ? -1 : found.get(0);
    }

    List<String> cells(int column) {
        return rows.stream().map(row -> row.cell(column)).toList();
    }

    BadInput errorAt(Row row, String problem) {
        return new BadInput(file + ", row " + row.number() + ": " + problem);
    }

    private static Optional<CsvTable> parse(Path file, String text, char separator) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                rows.add(new Row(
                        record.getRecordNumber(),
                        record.stream().map(String::strip).toList()));
            }
        } catch (IOException | UncheckedIOException notThisSeparator) {
            return Optional.empty();
        }
        rows.removeIf(row -> row.isBlank() || TOTALS.contains(Headings.fold(row.cell(0))));
        return headerAmong(rows.stream().limit(MOST_TITLE_ROWS).toList())
                .map(header -> new CsvTable(
                        file,
                        header,
                        rows.stream()
                                .filter(row -> row.number() > header.number()
                                        && !row.cells().equals(header.cells()))
                                .toList()));
    }

    /** The first row that names an id. In a language that is not known, it is the first that is too wide for a title. */
    private static Optional<Row> headerAmong(List<Row> rows) {
        long widest = rows.stream().mapToLong(Row::filled).max().orElse(0);
        return rows.stream()
                .filter(row -> row.cells().stream().anyMatch(Headings::isId))
                .findFirst()
                .or(() -> rows.stream().filter(row -> 2 * row.filled() > widest).findFirst());
    }

    /** The right separator puts the most cells under a heading. */
    private long cellsUnderHeadings() {
        long headings = header.filled();
        return headings
                + rows.stream()
                        .filter(row -> !overflows(row))
                        .mapToLong(row -> Math.min(headings, row.cells().size()))
                        .sum();
    }

    private boolean overflows(Row row) {
        return row.cells().stream().skip(header.cells().size()).anyMatch(cell -> !cell.isEmpty());
    }
}
