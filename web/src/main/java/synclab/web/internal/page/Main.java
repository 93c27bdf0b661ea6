package synclab.web.internal.page;

import java.util.Optional;

/** Where the script starts, on a site that has only the built-in games. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        new Page(Optional.empty()).start();
    }
}
