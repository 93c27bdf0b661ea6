package synclab.web.internal.play;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.BoundingBox;
import java.util.Map;
import java.util.TreeMap;
import synclab.web.internal.browser.Visit;

/** Several fingers on a touch screen at once, which Playwright itself cannot do. */
final class Fingers {
    private final Visit visit;
    private final CDPSession browser;
    private final Map<Integer, JsonObject> down = new TreeMap<>();

    Fingers(Visit visit) {
        this.visit = visit;
        browser = visit.page.context().newCDPSession(visit.page);
    }

    /** Puts a finger down, or slides it, to a share of an element's width and height. */
    void put(int finger, String selector, double across, double downward) {
        BoundingBox box = visit.page.locator(selector).boundingBox();
        JsonObject point = new JsonObject();
        point.addProperty("id", finger);
        point.addProperty("x", box.x + across * box.width);
        point.addProperty("y", box.y + downward * box.height);
        send(down.put(finger, point) == null ? "touchStart" : "touchMove");
    }

    void liftAll() {
        down.clear();
        send("touchEnd");
    }

    private void send(String type) {
        JsonArray points = new JsonArray();
        down.values().forEach(points::add);
        JsonObject event = new JsonObject();
        event.addProperty("type", type);
        event.add("touchPoints", points);
        browser.send("Input.dispatchTouchEvent", event);
    }
}
