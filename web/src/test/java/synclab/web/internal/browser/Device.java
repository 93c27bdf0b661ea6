package synclab.web.internal.browser;

import com.microsoft.playwright.Browser;

/** The sizes of screen that the page is tried at. Each is what a browser leaves of that screen. */
public enum Device {
    PHONE(360, 680),
    LAPTOP(1366, 650),
    PROJECTOR(1920, 1080);

    private final int width;
    private final int height;

    Device(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public Browser.NewContextOptions options() {
        return new Browser.NewContextOptions()
                .setViewportSize(width, height)
                .setLocale("en-GB")
                .setIsMobile(this == PHONE)
                .setHasTouch(this == PHONE)
                .setDeviceScaleFactor(this == PHONE ? 2 : 1);
    }
}
