package synclab.bench;

/** Starts Java and stops it: the yardstick for start-up. */
public final class Nothing {
    private Nothing() {}

    public static void main(String[] args) {}
}
