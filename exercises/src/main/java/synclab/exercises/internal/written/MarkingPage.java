package synclab.exercises.internal.written;

import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.internal.marks.HtmlPage;
import synclab.exercises.internal.submissions.StudentNames;
import synclab.exercises.labs.Lab;

/** One page with a class's written answers, by lab and then by question. */
public final class MarkingPage {
    /** Two students may well give the same short answer, such as a number. */
    private static final int SHORTEST_COPY = 30;

    private static final String STYLES = """
            h2 { margin: 2em 0 0; border-bottom: 2px solid; }
            h3 { position: sticky; top: 0; z-index: 1; margin: 1.2em 0 0; padding: 0.5em 0.6em; font-size: 1em;
                 background: #eef2f6; }
            th { width: 11em; padding-left: 0.6em; }
            tr { scroll-margin-top: 5em; }
            nav a { margin-left: 0.7em; }
            .text { white-space: pre-wrap; tab-size: 4; overflow: hidden; }
            @media print { nav { display: none; } h3 { position: static; } }
            """;

    private final HtmlPage page = new HtmlPage("Written answers", STYLES);
    private final List<WrittenWork> students;

    private MarkingPage(List<WrittenWork> students) {
        this.students = students;
    }

    /** Backs up the old file first, and returns where the backup is. */
    public static Optional<Path> write(Path file, List<Lab> labs, List<WrittenWork> students) {
        MarkingPage marking = new MarkingPage(students);
        marking.addContents(labs);
        labs.forEach(marking::addLab);
        marking.addUnplaced();
        return marking.page.write(file);
    }

    private void addContents(List<Lab> labs) {
        page.add("<h1>Written answers</h1><nav>");
        for (Lab lab : labs) {
            page.add(
                    "<div>Lab %s, %s: %s of %s wrote.",
                    lab.number(), lab.title(), writersOn(lab).size(), students.size());
            for (int number = 1; number <= questionsOn(lab); number++) {
                page.add("<a href=\"#%s-q%s\">Q%s</a>", lab.folder(), number, number);
            }
            page.add("</div>");
        }
        if (students.stream().anyMatch(MarkingPage::hasUnplaced)) {
            page.add("<div>Some files were not read, or name no lab.<a href=\"#unplaced\">See them</a></div>");
        }
        page.add("</nav>");
    }

    private void addLab(Lab lab) {
        page.add("<h2>Lab %s: %s</h2>", lab.number(), lab.title());
        List<WrittenWork> silent =
                students.stream().filter(work -> work.on(lab).isEmpty()).toList();
        addNames("Wrote nothing", silent.stream().filter(work -> !hasUnplaced(work)));
        addNames(
                "Nothing found, but see their files at the end of the page",
                silent.stream().filter(MarkingPage::hasUnplaced));
        for (int number = 1; number <= questionsOn(lab); number++) {
            addQuestion(lab, number);
        }
        if (students.stream().anyMatch(work -> work.on(lab).hasMore())) {
            page.add("<section><h3>Lab %s: text under no question, and attachments</h3><table>", lab.number());
            for (WrittenWork work : students) {
                if (work.on(lab).hasMore()) {
                    page.add("<tr id=\"%s\"><th dir=\"auto\">%s</th><td>", anchorOf(lab, work), work.student());
                    addMore(work.on(lab));
                    page.add("</td></tr>");
                }
            }
            page.add("</table></section>");
        }
    }

    private void addQuestion(Lab lab, int number) {
        List<WrittenWork> asked = writersOn(lab).stream()
                .filter(work -> work.on(lab).questions().size() >= number)
                .toList();
        List<String> wordings = asked.stream()
                .map(work -> work.on(lab).questions().get(number - 1))
                .distinct()
                .toList();
        page.add(
                "<section id=\"%s-q%s\"><h3>Lab %s, question %s. %s</h3><table>",
                lab.folder(),
                number,
                lab.number(),
                number,
                wordings.size() == 1 ? plain(wordings.get(0)) : "Each student has their own.");
        Map<String, List<WrittenWork>> byText = asked.stream()
                .collect(groupingBy(work -> squeezed(work.on(lab).answers().getOrDefault(number, ""))));
        List<WrittenWork> blank = new ArrayList<>();
        for (WrittenWork work : asked) {
            Writing writing = work.on(lab);
            String answer = writing.answers().get(number);
            if (answer == null && !writing.hasMore()) {
                blank.add(work);
                continue;
            }
            page.add("<tr><th dir=\"auto\">%s</th><td>", work.student());
            if (wordings.size() > 1) {
                page.add(
                        "<div class=\"note\">%s</div>",
                        plain(writing.questions().get(number - 1)));
            }
            if (answer == null) {
                page.add("<a class=\"note\" href=\"#%s\">See their other text or attachments</a>", anchorOf(lab, work));
            } else {
                addText(answer);
                List<String> twins = byText.getOrDefault(squeezed(answer), List.of()).stream()
                        .map(WrittenWork::student)
                        .filter(other -> !other.equals(work.student()))
                        .toList();
                if (!twins.isEmpty() && squeezed(answer).length() >= SHORTEST_COPY) {
                    page.add("<div class=\"note\"><b>The same text as %s</b></div>", StudentNames.few(twins));
                }
            }
            page.add("</td></tr>");
        }
        page.add("</table>");
        addNames("No answer to this question", blank.stream());
        page.add("</section>");
    }

    private void addUnplaced() {
        List<WrittenWork> owners =
                students.stream().filter(MarkingPage::hasUnplaced).toList();
        if (!owners.isEmpty()) {
            page.add("<h2 id=\"unplaced\">Files that were not read, or name no lab</h2><table>");
            for (WrittenWork work : owners) {
                page.add("<tr><th dir=\"auto\">%s</th><td>", work.student());
                addMore(work.unplaced());
                work.problems().forEach(problem -> page.add("<div>%s</div>", problem));
                page.add("</td></tr>");
            }
            page.add("</table>");
        }
    }

    private void addMore(Writing writing) {
        for (Source text : writing.unsplit()) {
            page.add("<div class=\"note\">%s</div>", text.name());
            addText(text.text());
        }
        writing.attachments().forEach(name -> page.add("<div><b>Attached:</b> %s</div>", name));
    }

    private void addText(String text) {
        page.add("<div class=\"text\" dir=\"auto\">%s</div>", text);
    }

    private void addNames(String label, Stream<WrittenWork> works) {
        List<String> names = works.map(WrittenWork::student).toList();
        if (!names.isEmpty()) {
            page.add("<p class=\"note\">%s (%s): %s</p>", label, names.size(), String.join(", ", names));
        }
    }

    private List<WrittenWork> writersOn(Lab lab) {
        return students.stream().filter(work -> !work.on(lab).isEmpty()).toList();
    }

    private int questionsOn(Lab lab) {
        return writersOn(lab).stream()
                .mapToInt(work -> work.on(lab).questions().size())
                .max()
                .orElse(0);
    }

    /** By position, so that no student's name is part of an address. */
    private String anchorOf(Lab lab, WrittenWork work) {
        return lab.folder() + "-s" + students.indexOf(work);
    }

    /** A README's question, without its marks for code and emphasis. */
    private static String plain(String question) {
        return question.replaceAll("(?<![\\w*])(\\*{1,2})(\\w[^*`]*)\\1(?![\\w*])", "$2")
                .replace("`", "");
    }

    private static String squeezed(String answer) {
        return answer.replaceAll("(?U)\\s", "");
    }

    private static boolean hasUnplaced(WrittenWork work) {
        return !work.unplaced().isEmpty() || !work.problems().isEmpty();
    }
}
