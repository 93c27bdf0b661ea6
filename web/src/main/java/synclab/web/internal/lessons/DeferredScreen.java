package synclab.web.internal.lessons;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.links.Link;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.Screen;

/** Stands for a screen that needs too much work for one frame. It takes a step in each, and then becomes that screen. */
final class DeferredScreen implements Screen {
    private final HTMLElement element = Html.of("div", "screen");
    private final Link opened;
    private final Deque<Runnable> steps;
    private Optional<Screen> built = Optional.empty();

    DeferredScreen(Link opened, List<Runnable> preparation, Supplier<Screen> build) {
        this.opened = opened;
        steps = new ArrayDeque<>(preparation);
        steps.add(() -> show(build.get()));
    }

    @Override
    public HTMLElement element() {
        return element;
    }

    @Override
    public Link link() {
        return built.map(Screen::link).orElse(opened);
    }

    @Override
    public void frame(long elapsedMicros) {
        built.ifPresentOrElse(
                screen -> screen.frame(elapsedMicros), () -> steps.remove().run());
    }

    @Override
    public boolean press(KeyboardEvent key) {
        return built.filter(screen -> screen.press(key)).isPresent();
    }

    private void show(Screen screen) {
        built = Optional.of(screen);
        Html.add(element, screen.element());
        // The page found nothing to put the focus on, and left it on what holds the screen.
        if (HTMLDocument.current().getActiveElement() == element.getParentNode()) {
            Html.focus(element.querySelector("[data-entry]"));
        }
    }
}
