package synclab.stage.internal.scene;

import synclab.stage.internal.picture.Area;

/**
 * A row on a phone: the boards side by side, the wire under them, and the instruments under that. With less height
 * than it asks for, the boards shrink a little; then it leaves out the instruments, and then the wire.
 */
final class NarrowLayout {
    static final double MARGIN = 8;

    /** The smallest words that can be read on a phone. */
    static final double LEAST_TYPE = 11;

    /** The height of two players' tables, or of a chart. */
    static final double INSTRUMENTS = 112;

    /** From this width on, the wire fits between the boards. */
    private static final double LEAST_WIDE = 600;

    private static final double WIRE = 108;

    /** A smaller board has no room for the label of a jump. */
    private static final double LEAST_BOARD = 128;

    private static final double LONE_BOARD = 240;
    private static final double STRIP = 90;
    private static final double WORDS = RowLayout.TITLE + RowLayout.FOOTER;

    private NarrowLayout() {}

    static boolean suits(double width) {
        return width < LEAST_WIDE;
    }

    /** {@code instruments} is the height that they need. */
    static double heightAt(double width, double aspect, double instruments) {
        return WORDS + boardHeight(width, aspect) + WIRE + instruments;
    }

    static double heightOfOneMachine() {
        return RowLayout.TITLE + LONE_BOARD + MARGIN + STRIP;
    }

    /** A part that is left out has no height. */
    static RowLayout of(double width, double height, double aspect, double instruments) {
        double spare = height - WORDS - Math.min(LEAST_BOARD, boardHeight(width, aspect));
        double wire = spare >= WIRE ? WIRE : 0;
        double under = spare >= WIRE + instruments ? instruments : 0;
        double board = Math.max(1, Math.min(boardHeight(width, aspect), Math.floor(height - WORDS - wire - under)));
        Area left = new Area(MARGIN, RowLayout.TITLE, boardWidth(width), board);
        Area right = new Area(width - MARGIN - left.width(), left.y(), left.width(), board);
        Area lanes = new Area(MARGIN, board + WORDS, width - 2 * MARGIN, wire);
        return new RowLayout(
                1, left, right, lanes, new Area(MARGIN, lanes.bottom(), lanes.width(), under), RowLayout.Form.NARROW);
    }

    /** The strip covers the line under the board, which a lone machine leaves empty. */
    static RowLayout ofOneMachine(double width, double height) {
        double side = Math.floor(Math.max(1, Math.min(width - 2 * MARGIN, height - RowLayout.TITLE - MARGIN - STRIP)));
        Area board = new Area(Math.floor((width - side) / 2), RowLayout.TITLE, side, side);
        Area strip = new Area(MARGIN, board.bottom() + MARGIN, width - 2 * MARGIN, STRIP);
        return new RowLayout(1, board, board, new Area(0, 0, 0, 0), strip, RowLayout.Form.NARROW);
    }

    private static double boardWidth(double width) {
        return Math.floor((width - 3 * MARGIN) / 2);
    }

    private static double boardHeight(double width, double aspect) {
        return Math.ceil(boardWidth(width) / RowLayout.stretchOf(aspect));
    }
}
