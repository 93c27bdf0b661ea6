package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class JUnitXmlTest {
    @Test
    void countsAreRightAndTextStaysText() throws Exception {
        String name = "<实验> & \"lab\"";
        StringWriter out = new StringWriter();

        JUnitXml.write(
                out,
                List.of(new JUnitXml.Suite(
                        name,
                        List.of(
                                new Check("good", true, ""),
                                new Check("bad", false, "x < 1]]>\nbell \u0007 \uD83D")))));

        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(out.toString())));
        Element suite = (Element) xml.getElementsByTagName("testsuite").item(0);
        Element failure = (Element) xml.getElementsByTagName("failure").item(0);
        assertThat(Stream.of("name", "tests", "failures").map(suite::getAttribute))
                .containsExactly(name, "2", "1");
        assertThat(((Element) failure.getParentNode()).getAttribute("name")).isEqualTo("bad");
        assertThat(failure.getAttribute("message")).isEqualTo("x < 1]]>");
        assertThat(failure.getTextContent()).isEqualTo("x < 1]]>\nbell ? ?");
    }

    @Test
    void everyElementHasTheAttributesThatReadersExpect() throws IOException {
        StringWriter out = new StringWriter();

        JUnitXml.write(
                out,
                List.of(
                        new JUnitXml.Suite("a", List.of(new Check("good", true, "")), Duration.ofMillis(1_234_005)),
                        new JUnitXml.Suite("b", List.of(new Check("bad", false, "why")), Duration.ofMillis(20))));

        assertThat(out.toString())
                .contains(
                        "<testsuites tests=\"2\" failures=\"1\" errors=\"0\" time=\"1234.025\">",
                        "<testsuite name=\"a\" tests=\"1\" failures=\"0\" errors=\"0\" time=\"1234.005\">",
                        "<testsuite name=\"b\" tests=\"1\" failures=\"1\" errors=\"0\" time=\"0.020\">",
                        "<testcase classname=\"b\" name=\"bad\" time=\"0.000\">");
    }
}
