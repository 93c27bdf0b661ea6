package synclab.web.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.web.internal.browser.Chromium;
import synclab.web.internal.browser.Device;
import synclab.web.internal.browser.Visit;

/** The page in a sandboxed frame of a course page. The sandbox gives it an origin of its own, and no storage. */
class EmbedCheck {
    private static final String DEMO = "#embed&scenario=rollback&set=lockstep.input_delay=2&engines=rollback";
    private static final String SANDBOX = "sandbox=allow-scripts";
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    /** The frame starts below the fold. The host notes all that the frame posts to it. */
    private static final String HOST = """
            <!doctype html><html lang="en"><title>A course</title><link rel="icon" href="data:,">
            <input id="answer" aria-label="Answer" autofocus>
            <script>posted = []; addEventListener('message', event => posted.push(event.data));</script>
            <div style="height: 200vh"></div>
            <iframe title="SyncLab" %s width="%d" height="%d" style="border: 0" src="%s"></iframe>""";

    private final List<String> errors = new ArrayList<>();
    private HttpServer server;
    private com.microsoft.playwright.Page host;

    @BeforeEach
    void serveTheSite() throws IOException {
        Path site = Chromium.site();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        try (Stream<Path> files = Files.list(site)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                serve(file.getFileName().toString(), Files.readAllBytes(file));
            }
        }
        server.start();
        host = Chromium.browser().newContext(Device.LAPTOP.options()).newPage();
        host.setDefaultTimeout(60_000);
        host.onPageError(errors::add);
        host.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
    }

    @AfterEach
    void nothingWentWrong() {
        host.context().close();
        server.stop(0);
        assertThat(errors).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1150, 520", "700, 500"})
    void theOneControlChangesTheRunAndAllOfItFitsTheFrame(int width, int height) {
        Frame frame = reach(embed(DEMO + "&at=2050", width, height));
        assertThat(frame.locator(".settings .setting").count()).isEqualTo(1);
        assertThat(frame.locator("#scenario, #go-tour").count()).isZero();
        assertThat(frame.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"))
                .isEqualTo(List.of(width, height));
        Visit.assertAccessible(frame, "the frame");

        // The latency is five ticks, and the input delay covers some of them.
        awaitText(frame, "#row-0-headline", "redoes 3 frames");
        frame.locator("#lockstep-input_delay").press("ArrowRight");
        awaitText(frame, "#row-0-headline", "redoes 2 frames");
    }

    @Test
    void itWorksFromAFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("course.html");
        // Chromium lets no frame read files unless it keeps its origin.
        Files.writeString(
                file,
                HOST.formatted(
                        "sandbox='allow-scripts allow-same-origin'",
                        700,
                        500,
                        Chromium.site().resolve("index.html").toUri() + DEMO + "&at=2050"));
        host.navigate(file.toUri().toString());
        awaitText(reach(host.frames().get(1)), "#row-0-headline", "redoes 3 frames");
    }

    @Test
    void itLeavesItsHostTheFocusAndTheScrollBar() {
        Frame frame = embed(DEMO, 700, 500);
        host.locator("#answer").focus();
        // Opening another link is when a page of its own takes the focus.
        frame.evaluate("location.hash = 'tour=2'");
        frame.waitForSelector(".embedded #tour-title");

        assertThat(host.evaluate("[document.activeElement.id, scrollY]")).isEqualTo(List.of("answer", 0));
    }

    @Test
    void itStandsStillWhileOutOfSight() {
        // Chromium stops a hidden frame of another origin by itself, so this one has no sandbox.
        Frame frame = reach(open(HOST.formatted("", 700, 500, "index.html" + DEMO)));
        frame.waitForFunction("() => document.getElementById('scrubber').value > 0");
        host.evaluate("scrollTo(0, 0)");
        frame.evaluate("""
                new Promise(done => new IntersectionObserver(seen => seen.at(-1).isIntersecting || done())
                    .observe(document.body))""");
        String before = frame.locator("#clock").textContent();
        host.evaluate(
                "async () => { for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame); }");

        assertThat(frame.locator("#clock").textContent()).isEqualTo(before);
    }

    @Test
    void aHostThatAsksIsGivenTheKeysThatTurnSlides() {
        Frame frame = reach(embed(DEMO + "&at=2050", 1150, 520));
        Locator slider = frame.locator("#lockstep-input_delay");
        slider.click();
        host.keyboard().press("Escape");
        host.evaluate("frames[0].postMessage('synclab:share-keys', '*')");
        host.waitForFunction("() => posted.length > 0");
        String chosen = slider.inputValue();
        host.keyboard().press("PageDown");
        assertThat(slider.inputValue()).isEqualTo(chosen);

        host.keyboard().press("Tab");
        host.keyboard().press("Shift+Tab");
        host.keyboard().press("ArrowRight");
        host.keyboard().press("Escape");
        host.waitForFunction("() => posted.at(-1).endsWith('Escape')");

        assertThat(slider.inputValue()).isEqualTo(String.valueOf(Integer.parseInt(chosen) + 1));
        assertThat(host.evaluate("posted"))
                .isEqualTo(List.of("synclab:ready", "synclab:key:PageDown", "synclab:key:Escape"));
    }

    private Frame embed(String fragment, int width, int height) {
        return open(HOST.formatted(SANDBOX, width, height, "index.html" + fragment));
    }

    private Frame open(String coursePage) {
        serve("course.html", coursePage.getBytes(UTF_8));
        host.navigate("http://localhost:" + server.getAddress().getPort() + "/course.html");
        return host.frames().get(1);
    }

    /** Scrolls to the frame, and waits for its run. */
    private Frame reach(Frame frame) {
        host.locator("iframe").scrollIntoViewIfNeeded();
        frame.waitForSelector("#stage[aria-busy=false] canvas");
        return frame;
    }

    private static void awaitText(Frame frame, String selector, String part) {
        frame.locator(selector)
                .filter(new Locator.FilterOptions().setHasText(part))
                .waitFor();
    }

    private void serve(String name, byte[] content) {
        server.createContext("/" + name, exchange -> {
            String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "text/plain");
            exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
            exchange.sendResponseHeaders(200, content.length);
            try (OutputStream body = exchange.getResponseBody()) {
                body.write(content);
            }
        });
    }
}
