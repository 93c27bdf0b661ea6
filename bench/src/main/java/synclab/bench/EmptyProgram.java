package synclab.bench;

/** Starts Java and stops it: the yardstick for start-up. */
public final class EmptyProgram {
    private EmptyProgram() {}

    public static void main(String[] args) {}
}
