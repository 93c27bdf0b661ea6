package synclab.web.internal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ScreenshotScale;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One new user's visit to the site, from a file. Closing it fails if the console had an error, or anything else was fetched. */
public final class Visit implements AutoCloseable {
    public final Page page;

    private final List<String> complaints = new ArrayList<>();

    public Visit(Device device, String fragment) {
        this(device.options(), Chromium.site(), fragment);
    }

    public Visit(Browser.NewContextOptions options, Path site, String fragment) {
        page = Chromium.browser().newContext(options).newPage();
        page.setDefaultTimeout(60_000);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                complaints.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith("file:")) {
                complaints.add("fetched " + request.url());
            }
        });
        page.navigate(site.resolve("index.html").toUri() + fragment);
    }

    public Locator id(String id) {
        return page.locator("#" + id);
    }

    /** Goes to another link without loading the page again. */
    public Visit go(String fragment) {
        page.evaluate(
                "link => new Promise(done => { addEventListener('hashchange', done, {once: true}); location.hash = link; })",
                fragment);
        return this;
    }

    /** Waits until the stage's run has been recorded and drawn, or the page has said why it cannot be. */
    public Visit settled() {
        page.waitForSelector(
                "#stage[aria-busy=false], #failure",
                new Page.WaitForSelectorOptions().setState(WaitForSelectorState.ATTACHED));
        return this;
    }

    public void awaitText(String id, String part) {
        id(id).filter(new Locator.FilterOptions().setHasText(part)).waitFor();
    }

    /** Drags a slider's thumb from its middle to this share of its length. */
    public void drag(String id, double share) {
        id(id).scrollIntoViewIfNeeded();
        BoundingBox box = id(id).boundingBox();
        page.mouse().move(box.x + box.width / 2, box.y + box.height / 2);
        page.mouse().down();
        page.mouse()
                .move(
                        box.x + box.width * share,
                        box.y + box.height / 2,
                        new com.microsoft.playwright.Mouse.MoveOptions().setSteps(4));
        page.mouse().up();
    }

    /** Saves a screenshot under {@code target/screenshots}, and checks that the page fits sideways and that axe has no serious finding. */
    public void inspect(String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setPath(Path.of("target/screenshots", name + ".png"))
                .setScale(ScreenshotScale.CSS));
        assertThat((int) page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of %s", name)
                .isLessThanOrEqualTo(page.viewportSize().width);
        assertThat((List<?>) page.evaluate("""
                        [...document.querySelectorAll('select')]
                            .filter(menu => matchMedia('(pointer: coarse)').matches && parseFloat(getComputedStyle(menu).fontSize) < 16)
                            .map(menu => menu.id)"""))
                .as("the menus in %s whose type is so small that an iPhone would zoom in", name)
                .isEmpty();
        assertAccessible(page.mainFrame(), name);
    }

    /** Checks that axe has no serious finding in one frame. */
    public static void assertAccessible(Frame frame, String name) {
        try (InputStream axe = Visit.class.getResourceAsStream("/axe.min.js")) {
            frame.evaluate(new String(axe.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertThat((List<?>) frame.evaluate("""
                axe.run({preload: false}).then(result => result.violations
                    .filter(found => ['serious', 'critical'].includes(found.impact))
                    .map(found => found.id + ': ' + found.nodes.map(node => node.target).join(', ')))"""))
                .as("axe's findings in %s", name)
                .isEmpty();
    }

    @Override
    public void close() {
        page.context().close();
        assertThat(complaints).isEmpty();
    }
}
