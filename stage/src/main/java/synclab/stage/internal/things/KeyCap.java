package synclab.stage.internal.things;

/**
 * How an input is drawn: as an arrow if it has a direction, or else as its letter, or else as a dot for no key at all.
 *
 * @param across -1 for left, 1 for right, or 0
 * @param down -1 for up, 1 for down, or 0
 */
public record KeyCap(int across, int down, String letter) {
    public static final KeyCap NONE = new KeyCap(0, 0, "");

    public boolean isArrow() {
        return across != 0 || down != 0;
    }
}
