package synclab.cli.internal.doctor;

/** Asks whether a window can open, without loading JavaFX to find out. */
public final class Display {
    public static final String HOW_TO_GET_ONE = "run it on a desktop, or over \"ssh -X\", or under \"xvfb-run\"";

    private Display() {}

    public static boolean isPresent() {
        String system = System.getProperty("os.name", "");
        if (system.startsWith("Windows") || system.startsWith("Mac")) {
            return true;
        }
        // JavaFX draws through X11 even on Wayland, so WAYLAND_DISPLAY is of no use to it.
        return !System.getenv().getOrDefault("DISPLAY", "").isBlank();
    }
}
