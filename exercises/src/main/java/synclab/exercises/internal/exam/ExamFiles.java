package synclab.exercises.internal.exam;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.exercises.internal.marks.HtmlPage;
import synclab.exercises.internal.marks.Spreadsheets;
import synclab.exercises.quiz.Question;

/** The files of one exam. A method that writes one first backs up the old one, and returns where that is. */
public record ExamFiles(String name, List<Sheet> sheets) {
    /** The questions share the height of a page, which is set to fit both A4 and US Letter. */
    private static final String SHEET_STYLES = """
            @page { margin: 14mm; }
            section { display: flex; flex-direction: column; min-height: 245mm; }
            section + section { break-before: page; }
            header { display: flex; justify-content: space-between; align-items: baseline; gap: 2em;
                     border-bottom: 2px solid; }
            h1 { font-size: 1.4em; margin: 0.3em 0; }
            p { margin: 0.4em 0 0; }
            .question { flex: 1; display: flex; flex-direction: column; justify-content: space-between;
                        break-inside: avoid; }
            .answer { text-align: right; margin: 0; }
            .blank { display: inline-block; width: 9em; border-bottom: 1px solid; }
            header .blank { width: 18em; }
            @media print { section { font-size: 9.5pt; line-height: 1.25; } }
            @media screen { section { margin: 2em 0; } }
            """;

    private static final String KEY_STYLES = """
            section { break-inside: avoid; }
            h2 { font-size: 1.1em; margin: 1.2em 0 0.3em; }
            th { width: 2em; font-weight: normal; }
            .answer { width: 5em; font-weight: bold; }
            """;

    /** What students get: the questions' text, and nothing that the answers could be drawn from again. */
    public Optional<Path> writeSheets(Path file) {
        HtmlPage page = new HtmlPage(name, SHEET_STYLES);
        for (Sheet sheet : sheets) {
            page.add("<section><header><h1>%s</h1>", name);
            if (sheet.examinee().name().isEmpty()) {
                page.add("<span>Name <span class=\"blank\"></span></span>");
            }
            page.add("<b dir=\"auto\">%s</b></header>", sheet.examinee().label());
            page.add(
                    "<p class=\"note\">Each sheet has its own numbers. Every answer is a whole number. Show your working, on the back if you need room.</p>");
            int number = 0;
            for (Question question : sheet.questions()) {
                page.add("<div class=\"question\"><p><b>%s.</b> %s</p>", ++number, question.text());
                page.add("<p class=\"answer\">Answer <span class=\"blank\"></span></p></div>");
            }
            page.add("</section>");
        }
        return page.write(file);
    }

    public Optional<Path> writeKey(Path file) {
        HtmlPage page = new HtmlPage("Key to " + name, KEY_STYLES);
        page.add("<h1>Key to %s</h1>", name);
        for (Sheet sheet : sheets) {
            page.add("<section><h2>%s</h2><table>", sheet.examinee().label());
            int number = 0;
            for (Question question : sheet.questions()) {
                page.add(
                        "<tr><th>%s.</th><td class=\"answer\">%s</td><td>%s</td></tr>",
                        ++number, question.answer(), question.working());
            }
            page.add("</table></section>");
        }
        return page.write(file);
    }

    /** The answers alone, with a row for each sheet. */
    public Optional<Path> writeAnswers(Path file) throws IOException {
        List<String> header = new ArrayList<>(List.of("id", "name"));
        IntStream.rangeClosed(1, sheets.get(0).questions().size()).forEach(number -> header.add("q" + number));
        List<List<?>> rows = new ArrayList<>(List.of(header));
        for (Sheet sheet : sheets) {
            List<Object> row = new ArrayList<>(List.of(
                    Spreadsheets.asText(sheet.examinee().id()),
                    Spreadsheets.asText(sheet.examinee().name())));
            sheet.questions().forEach(question -> row.add(question.answer()));
            rows.add(row);
        }
        return Spreadsheets.write(file, rows);
    }
}
