package synclab.web.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.tooling.TeaVMToolException;
import synclab.web.internal.compiler.SiteWriter;
import synclab.web.internal.page.Main;

/** The one Chromium that all checks share, and the site that they open. Both are made on first use. */
public final class Chromium {
    private static Browser browser;
    private static Path site;

    private Chromium() {}

    /** The machine's own: that in {@code CHROME_PATH}, or else {@code chromium} on the path. */
    public static synchronized Browser browser() {
        if (browser == null) {
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
            Path program = Optional.ofNullable(System.getenv("CHROME_PATH"))
                    .map(Path::of)
                    .or(() -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                            .map(folder -> Path.of(folder, "chromium"))
                            .filter(Files::isExecutable)
                            .findFirst())
                    .orElseThrow(() -> new IllegalStateException("Install Chromium, or set CHROME_PATH."));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(program)
                            .setArgs(List.of("--disable-gpu")));
        }
        return browser;
    }

    /** The folder of the site. With {@code -Dsynclab.site=FOLDER}, that one is tried and none is built. */
    public static synchronized Path site() {
        if (site == null) {
            Path folder = Path.of(System.getProperty("synclab.site", "target/checked-site"))
                    .toAbsolutePath();
            try {
                assertThat(System.getProperty("synclab.site") != null || SiteWriter.write(Main.class.getName(), folder))
                        .as("the site compiles")
                        .isTrue();
            } catch (IOException | TeaVMToolException e) {
                throw new IllegalStateException(e);
            }
            site = folder;
        }
        return site;
    }
}
