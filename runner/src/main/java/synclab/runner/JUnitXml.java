package synclab.runner;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes checks in the XML that CI systems read as test results. */
public final class JUnitXml {
    /** What XML 1.0 cannot hold, even escaped. */
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    /**
     * A scenario or a lab. The first line of a failed check's detail becomes its message.
     *
     * @param time how long the whole suite took. Its checks are not timed one by one, so each has a time of 0.
     */
    public record Suite(String name, List<Check> checks, Duration time) {
        /** A suite that was not timed. */
        public Suite(String name, List<Check> checks) {
            this(name, checks, Duration.ZERO);
        }
    }

    private JUnitXml() {}

    public static void write(Writer out, List<Suite> suites) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            start(xml, 0, "testsuites");
            writeTotals(xml, suites);
            for (Suite suite : suites) {
                start(xml, 1, "testsuite");
                xml.writeAttribute("name", legal(suite.name()));
                writeTotals(xml, List.of(suite));
                for (Check check : suite.checks()) {
                    writeCase(xml, suite, check);
                }
                end(xml, 1);
            }
            end(xml, 0);
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static void writeCase(XMLStreamWriter xml, Suite suite, Check check) throws XMLStreamException {
        start(xml, 2, "testcase");
        xml.writeAttribute("classname", legal(suite.name()));
        xml.writeAttribute("name", legal(check.name()));
        writeTime(xml, Duration.ZERO);
        if (!check.passed()) {
            start(xml, 3, "failure");
            xml.writeAttribute(
                    "message", legal(check.detail().lines().findFirst().orElse("")));
            xml.writeCharacters(legal(check.detail()));
            xml.writeEndElement();
            xml.writeCharacters("\n    ");
        }
        xml.writeEndElement();
    }

    private static void writeTotals(XMLStreamWriter xml, List<Suite> suites) throws XMLStreamException {
        List<Check> checks =
                suites.stream().flatMap(suite -> suite.checks().stream()).toList();
        xml.writeAttribute("tests", Integer.toString(checks.size()));
        xml.writeAttribute(
                "failures",
                Long.toString(checks.stream().filter(check -> !check.passed()).count()));
        // A check passes or fails. Even a crash in a student's class is a failed check, with a cause.
        xml.writeAttribute("errors", "0");
        writeTime(xml, suites.stream().map(Suite::time).reduce(Duration.ZERO, Duration::plus));
    }

    /** In seconds, with a decimal point in any locale. */
    private static void writeTime(XMLStreamWriter xml, Duration time) throws XMLStreamException {
        xml.writeAttribute("time", BigDecimal.valueOf(time.toMillis(), 3).toPlainString());
    }

    private static void start(XMLStreamWriter xml, int depth, String element) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private static void end(XMLStreamWriter xml, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private static String legal(String text) {
        return ILLEGAL.matcher(text).replaceAll("?");
    }
}
