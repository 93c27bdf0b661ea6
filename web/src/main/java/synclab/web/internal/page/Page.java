package synclab.web.internal.page;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.progress.StudentProgress;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.BrowserStore;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Banner;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;

/** Opens a screen for each link, and gives it frames and keys. */
public final class Page {
    /** Safari refuses a page that changes its address much more often. */
    private static final int ADDRESS_EVERY_MILLIS = 400;

    private final BrowserStore store = new BrowserStore();
    private final StudentProgress progress = new StudentProgress(store);
    private final Appearance appearance = new Appearance(store);
    private final Banner banner = new Banner();
    private final HostPage host = new HostPage();
    private final Optional<Scenario> ownGame;
    private final HTMLElement main = Html.of("main", "");
    private Optional<Screen> screen = Optional.empty();
    private Link opened = Link.EMPTY;
    private Runnable showWarning = () -> {};

    /** The address as this page last read or wrote it. If it is any other, the user has gone somewhere. */
    private String address = "";

    private double lastFrameMillis;
    private double lastAddressMillis;

    /** {@code ownGame} is the scenario to open with, on a site that was made for a user's game. */
    public Page(Optional<Scenario> ownGame) {
        this.ownGame = ownGame;
    }

    public void start() {
        Window window = Window.current();
        Html.on(window, "hashchange", event -> open(true));
        Html.on(window, "keydown", event -> {
            KeyboardEvent key = (KeyboardEvent) event;
            if (!KeyOwners.isTaken(key)
                    && screen.filter(shown -> shown.press(key)).isPresent()) {
                event.preventDefault();
            }
        });
        Html.on(window, "keyup", event -> screen.ifPresent(shown -> shown.release((KeyboardEvent) event)));
        Html.on(window, "blur", event -> screen.ifPresent(Screen::releaseAll));
        host.listen();
        FocusKeeper.catchDropped(main);
        appearance.followSystem(Heading::showTheme);
        open(false);
        Window.requestAnimationFrame(this::frame);
    }

    /** Shows a warning about the whole site, now and on each screen that is opened later. */
    public void keepWarning(Function<StageWords, String> text) {
        showWarning = () -> banner.showError(text.apply(site().words()));
        showWarning.run();
    }

    private void open(boolean isNavigation) {
        HTMLDocument document = HTMLDocument.current();
        String focused = FocusKeeper.placeToKeep();
        address = Browser.address();
        // The links within a screen, such as the tour's Next, must not bring the menus into a slide.
        boolean staysEmbedded = Browser.isInFrame() && opened.has(Field.EMBED);
        screen = Optional.empty();
        opened = staysEmbedded ? Link.EMPTY.with(Field.EMBED, "") : Link.EMPTY;
        banner.clear();
        appearance.apply(opened);
        guarded(() -> {
            Link given = Link.parse(address);
            opened = staysEmbedded ? given.with(Field.EMBED, "") : given;
            appearance.apply(opened);
            showWarning.run();
            screen = Optional.of(Screens.open(site(), opened));
            Html.fill(main, List.of(screen.get().element()));
        });
        document.setTitle(site().words().get("page.title"));
        document.getBody().setClassName(site().isEmbedded() ? "embedded" : "");
        Html.fill(
                document.getBody(),
                List.of(Heading.of(site(), opened, appearance, this::link, this::reopen), banner.element(), main));
        Heading.showTheme();
        if (isNavigation) {
            FocusKeeper.restore(focused, main);
            Window.current().scrollTo(0, 0);
        }
    }

    /** Builds the screen again, in the language that has just been chosen. */
    private void reopen() {
        Browser.replaceFragment(link().fragment());
        open(true);
    }

    private void frame(double millis) {
        Window.requestAnimationFrame(this::frame);
        long elapsedMicros = lastFrameMillis == 0 ? 0 : (long) (1000 * (millis - lastFrameMillis));
        lastFrameMillis = millis;
        if (!host.isShowing()) {
            return;
        }
        guarded(() -> screen.ifPresent(shown -> shown.frame(elapsedMicros)));
        if (screen.isPresent()
                && millis - lastAddressMillis > ADDRESS_EVERY_MILLIS
                && Browser.address().equals(address)) {
            lastAddressMillis = millis;
            String fragment = link().fragment();
            if (!address.endsWith(fragment)) {
                Browser.replaceFragment(fragment);
                address = Browser.address();
            }
        }
    }

    private Link link() {
        Link link = appearance.addTo(screen.map(Screen::link).orElse(opened));
        return opened.has(Field.EMBED) ? link.with(Field.EMBED, "") : link;
    }

    private Site site() {
        return new Site(progress, banner, ownGame, opened.has(Field.EMBED));
    }

    /** Whatever goes wrong ends the screen with a message, and leaves the address as it is, to be mended or reported. */
    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            screen = Optional.empty();
            Html.fill(main, List.of(FailureNotice.of(site(), failure)));
        }
    }
}
