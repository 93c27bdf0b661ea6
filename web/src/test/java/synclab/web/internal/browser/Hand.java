package synclab.web.internal.browser;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Map;

/** A finger on a phone, and the mouse on anything else. It never scrolls, so it reaches only what is on screen. */
public final class Hand {
    private static final double THUMB_WIDTH = 16;
    private static final int DRAG_STEPS = 4;

    private final Page page;
    private final boolean isFinger;
    private final CDPSession browser;

    public Hand(Page page, Device device) {
        this.page = page;
        isFinger = device == Device.PHONE;
        browser = page.context().newCDPSession(page);
    }

    public void hold(Locator button) {
        BoundingBox box = button.boundingBox();
        press(box.x + box.width / 2, box.y + box.height / 2);
    }

    public void tap(Locator button) {
        hold(button);
        lift();
    }

    /** Drags a slider's thumb to a value, and stays on it. */
    public void dragTo(Locator slider, double value) {
        BoundingBox box = slider.boundingBox();
        double least = Double.parseDouble(slider.getAttribute("min"));
        double perUnit = (box.width - THUMB_WIDTH) / (Double.parseDouble(slider.getAttribute("max")) - least);
        double from = box.x + THUMB_WIDTH / 2 + perUnit * (Double.parseDouble(slider.inputValue()) - least);
        double to = box.x + THUMB_WIDTH / 2 + perUnit * (value - least);
        double y = box.y + box.height / 2;
        press(from, y);
        for (int step = 1; step <= DRAG_STEPS; step++) {
            double x = from + (to - from) * step / DRAG_STEPS;
            if (isFinger) {
                touch("touchMove", List.of(Map.of("x", x, "y", y)));
            } else {
                page.mouse().move(x, y);
            }
        }
    }

    public void lift() {
        if (isFinger) {
            touch("touchEnd", List.of());
        } else {
            page.mouse().up();
        }
    }

    /** Whether all of an element's height is on screen, with nothing over it. */
    public static boolean isInView(Locator element) {
        return (boolean) element.evaluate("""
        element => {
          const box = element.getBoundingClientRect();
          return [box.top + 2, box.bottom - 2].every(y => element.contains(document.elementFromPoint(box.left + box.width / 2, y)));
        }""");
    }

    private void press(double x, double y) {
        if (isFinger) {
            touch("touchStart", List.of(Map.of("x", x, "y", y)));
        } else {
            page.mouse().move(x, y);
            page.mouse().down();
        }
    }

    private void touch(String type, List<Map<String, Double>> points) {
        browser.send(
                "Input.dispatchTouchEvent",
                new Gson()
                        .toJsonTree(Map.of("type", type, "touchPoints", points))
                        .getAsJsonObject());
    }
}
