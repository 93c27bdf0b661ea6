package synclab.web.internal.browser;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import synclab.stage.internal.play.Round;

/** Prints the browser edition's size, how soon it moves and how smoothly. {@code bench/run web} runs it. */
public final class PageBenchmark {
    private static final int OPENINGS = 5;
    private static final int WATCHED_MILLIS = 10_000;

    /** Notes the time of each frame in which any canvas is painted. */
    private static final String WATCH = """
            window.painted = [];
            const clear = CanvasRenderingContext2D.prototype.clearRect;
            CanvasRenderingContext2D.prototype.clearRect = function (...area) {
                window.isPainted = true;
                clear.apply(this, area);
            };
            const request = requestAnimationFrame;
            window.frameTimes = [];
            window.requestAnimationFrame = work => request(time => {
                work(time);
                frameTimes.push(performance.now());
                if (window.isPainted) painted.push(performance.now());
                window.isPainted = false;
            });""";

    /** {@code slowdown} divides the processor's speed. */
    private record Setup(String name, Device device, int megabits, int slowdown) {}

    private static final List<Setup> SETUPS = List.of(
            new Setup("Laptop, no network limit", Device.LAPTOP, 0, 1),
            new Setup("Laptop, 20 Mbit/s", Device.LAPTOP, 20, 1),
            new Setup("Phone, 20 Mbit/s", Device.PHONE, 20, 1),
            new Setup("Phone, 5 Mbit/s, a third of the processor", Device.PHONE, 5, 3));

    private PageBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, byte[]> files = gzipped(Chromium.site());
        System.out.printf(
                Locale.ROOT,
                "The site, gzipped: %,d bytes%n",
                files.values().stream().mapToInt(bytes -> bytes.length).sum());
        HttpServer server = serve(files);
        try {
            printTable("http://127.0.0.1:" + server.getAddress().getPort() + "/index.html");
        } finally {
            server.stop(0);
        }
        System.exit(0);
    }

    private static void printTable(String address) {
        System.out.println("| Setup | First moving picture | The stage | The stage, Arena | A round of Arena |");
        for (Setup setup : SETUPS) {
            double[] openings = IntStream.range(0, OPENINGS)
                    .mapToDouble(unused -> visit(setup, address, PageBenchmark::firstMove))
                    .sorted()
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f s | %.0f | %.0f | %.0f |%n",
                    setup.name(),
                    openings[OPENINGS / 2] / 1000,
                    visit(setup, address, PageBenchmark::frameRate),
                    visit(setup, address + "#scenario=arena", PageBenchmark::frameRate),
                    visit(setup, address + "#play=arena&engines=rollback", page -> {
                        page.locator("#play-start").click();
                        page.waitForTimeout(Round.COUNTDOWN_MILLIS);
                        return frameRate(page);
                    }));
        }
    }

    /** From asking for the page until a second picture has been painted. */
    private static double firstMove(Page page) {
        page.waitForFunction(
                "() => painted.length > 1", null, new Page.WaitForFunctionOptions().setPollingInterval(200));
        return ((Number) page.evaluate("painted[1]")).doubleValue();
    }

    /** From the moment that the picture moves, so it includes the frames that also record the rest of the run. */
    private static double frameRate(Page page) {
        firstMove(page);
        return ((Number) page.evaluate("""
                        span => new Promise(done => {
                            const start = performance.now();
                            setTimeout(() => done(frameTimes.filter(time => time > start && time <= start + span).length * 1000 / span), span);
                        })""", WATCHED_MILLIS)).doubleValue();
    }

    /** Opens an address with nothing cached. */
    private static double visit(Setup setup, String address, ToDoubleFunction<Page> measure) {
        Page page = Chromium.browser().newContext(setup.device().options()).newPage();
        page.addInitScript(WATCH);
        CDPSession chrome = page.context().newCDPSession(page);
        chrome.send(
                "Emulation.setCPUThrottlingRate",
                JsonParser.parseString("{rate: " + setup.slowdown() + "}").getAsJsonObject());
        if (setup.megabits() > 0) {
            String link = "{offline: false, latency: 40, uploadThroughput: -1, downloadThroughput: "
                    + setup.megabits() * 125_000 + "}";
            chrome.send("Network.enable");
            chrome.send(
                    "Network.emulateNetworkConditions",
                    JsonParser.parseString(link).getAsJsonObject());
        }
        page.navigate(address);
        double result = measure.applyAsDouble(page);
        page.context().close();
        return result;
    }

    private static Map<String, byte[]> gzipped(Path site) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> listed = Files.list(site)) {
            for (Path file : listed.toList()) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                try (OutputStream out = new GZIPOutputStream(bytes)) {
                    Files.copy(file, out);
                }
                files.put("/" + file.getFileName(), bytes.toByteArray());
            }
        }
        return files;
    }

    private static HttpServer serve(Map<String, byte[]> files) throws IOException {
        Map<String, String> types =
                Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        files.forEach((name, bytes) -> server.createContext(name, exchange -> {
            exchange.getResponseHeaders().add("Content-Encoding", "gzip");
            exchange.getResponseHeaders()
                    .add("Content-Type", types.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "text/plain"));
            exchange.sendResponseHeaders(200, bytes.length);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write(bytes);
            }
        }));
        server.start();
        return server;
    }
}
