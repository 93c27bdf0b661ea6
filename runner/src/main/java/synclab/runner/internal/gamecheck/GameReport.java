package synclab.runner.internal.gamecheck;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.text.WordUtils;
import synclab.runner.explore.Shrinker;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.json.Json;
import synclab.runner.sweep.Numbers;

/**
 * What the checker found.
 *
 * @param frames how many frames were played with no network
 * @param scenarios how many scenarios the hunt ran. It runs none while there are errors that would fail them all.
 * @param unreached the lines of the game's steps that never ran, such as {@code Pong.java:88-91}
 * @param shrunk the smallest scenario in which the hunt saw the game fail
 */
public record GameReport(
        String game,
        List<Finding> findings,
        int frames,
        int scenarios,
        List<String> unreached,
        Optional<Shrinker.Shrunk> shrunk) {
    private static final int WIDTH = 96;
    private static final int MOST_UNREACHED_SHOWN = 6;
    private static final String INDENT = "      ";

    public boolean passed() {
        return errors() == 0;
    }

    /** Each finding, then the failing scenario if there is one, then the verdict. A pass says what it left out. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        findings.forEach(finding -> describe(finding, lines));
        shrunk.ifPresent(failing -> {
            lines.addAll(failing.toToml().lines().toList());
            lines.add("");
        });
        if (passed() && !unreached.isEmpty()) {
            lines.add("NOTE  Not reached, so not checked: " + unreachedInBrief());
        }
        lines.add((passed() ? "PASS  " : "FAIL  ") + game + ": " + Numbers.count(errors(), "error") + " and "
                + Numbers.count(findings.size() - errors(), "warning") + ", in "
                + (frames == 0 && scenarios > 0
                        ? ""
                        : Numbers.count(frames, "frame") + (scenarios == 0 ? ". " : " and "))
                + (scenarios == 0
                        ? "Bad networks are tried once the errors are fixed."
                        : Numbers.count(scenarios, "run") + " on bad networks."));
        return lines;
    }

    public void writeJson(Writer out) throws IOException {
        try (JsonGenerator json = Json.generator(out)) {
            json.writeStartObject();
            json.writeStringField("game", game);
            json.writeBooleanField("passed", passed());
            json.writeNumberField("frames", frames);
            json.writeNumberField("scenarios", scenarios);
            json.writeArrayFieldStart("findings");
            for (Finding finding : findings) {
                write(json, finding);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("not_reached");
            for (String lines : unreached) {
                json.writeString(lines);
            }
            json.writeEndArray();
            json.writeStringField(
                    "scenario", shrunk.map(Shrinker.Shrunk::toToml).orElse(null));
            json.writeEndObject();
        }
        out.write("\n");
    }

    /** Names each file once, as in {@code Pong.java:40, 88-91}. */
    private String unreachedInBrief() {
        List<String> shown = new ArrayList<>();
        String lastFile = "";
        for (String range : unreached.subList(0, Math.min(unreached.size(), MOST_UNREACHED_SHOWN))) {
            String file = range.substring(0, range.lastIndexOf(':') + 1);
            shown.add(file.equals(lastFile) ? range.substring(file.length()) : range);
            lastFile = file;
        }
        int more = unreached.size() - shown.size();
        return ErrorMessage.withoutControlCharacters(String.join(", ", shown))
                + (more == 0 ? "" : " and " + more + " more");
    }

    private long errors() {
        return findings.stream().filter(finding -> finding.problem().isError()).count();
    }

    private static void describe(Finding finding, List<String> lines) {
        lines.add((finding.problem().isError() ? "FAIL  " : "WARN  ")
                + finding.problem().key() + " (" + finding.place() + ")");
        String frame = finding.frame().isEmpty()
                ? ""
                : finding.frame().getAsInt() == 0
                        ? "At the start"
                        : "In frame " + finding.frame().getAsInt();
        List<String> paragraphs = new ArrayList<>();
        if (finding.symptom().isPresent()) {
            paragraphs.addAll(List.of(
                    finding.cause(), frame + ", " + finding.symptom().get().text() + "."));
        } else {
            paragraphs.add(frame.isEmpty() ? finding.cause() : frame + ": " + finding.cause());
        }
        paragraphs.add("Fix: " + finding.fix());
        for (String paragraph : paragraphs) {
            WordUtils.wrap(ErrorMessage.withoutControlCharacters(paragraph), WIDTH - INDENT.length(), "\n", false)
                    .lines()
                    .forEach(line -> lines.add(INDENT + line));
        }
        lines.add("");
    }

    private static void write(JsonGenerator json, Finding finding) throws IOException {
        Optional<Finding.Symptom> symptom = finding.symptom();
        json.writeStartObject();
        json.writeStringField("problem", finding.problem().key());
        json.writeStringField("severity", finding.problem().isError() ? "error" : "warning");
        json.writeStringField("place", finding.place());
        json.writeFieldName("frame");
        if (finding.frame().isPresent()) {
            json.writeNumber(finding.frame().getAsInt());
        } else {
            json.writeNull();
        }
        json.writeStringField("thing", symptom.map(Finding.Symptom::thing).orElse(null));
        json.writeStringField("field", symptom.map(Finding.Symptom::field).orElse(null));
        json.writeStringField("java_field", finding.javaField().orElse(null));
        json.writeStringField("cause", finding.cause());
        json.writeStringField("symptom", symptom.map(Finding.Symptom::text).orElse(null));
        json.writeStringField("fix", finding.fix());
        json.writeEndObject();
    }
}
