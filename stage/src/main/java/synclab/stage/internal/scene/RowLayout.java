package synclab.stage.internal.scene;

import synclab.stage.internal.picture.Area;

/**
 * Where the parts of a row go. The boards are at its ends and the wire is between them. The instruments are under the
 * wire in a shallow row, and under everything in a deep one. Where that would leave small boards over a huge chart,
 * the boards take the whole width, and the wire is stacked under them. A phone has {@link NarrowLayout}.
 */
record RowLayout(double zoom, Area leftBoard, Area rightBoard, Area wire, Area instruments, Form form) {
    enum Form {
        SHALLOW,
        DEEP,
        STACKED,
        NARROW
    }

    static final double TITLE = 22;
    static final double FOOTER = 22;

    private static final double MARGIN = 12;

    private static final double STRIP = 110;
    private static final double LEAST_LONE_BOARD = 160;
    private static final double LEAST_WIRE = 330;

    /** A wide board grows past a square one's width only while the wire and the tables under it keep this much. */
    private static final double EASY_WIRE = 420;

    private static final double LEAST_DEEP_WIRE = 270;
    private static final double LEAST_INSTRUMENTS = 160;

    private static final double STACKED_WIRE = 124;

    /** A wire that touches the boards is easier to read, so it moves only if that makes them this much larger. */
    private static final double WORTH_STACKING = 1.25;

    /** A row asks to be shallow from this width on, where the tables fit under the wire. */
    private static final double LEAST_SHALLOW_WIDTH = 800;

    private static final double LEAST_SHALLOW_DEPTH = 260;

    /** A row is deep while its width is less than this many times its height. */
    private static final double DEEP_SHAPE = 2.3;

    /** A row that is larger than these is drawn at this size, and zoomed. */
    private static final double USUAL_WIDTH = 1080;

    private static final double USUAL_DEPTH = 620;
    private static final double USUAL_SHALLOW_DEPTH = 312;

    /** The room for a board is at least square, for the words over and under it, and at most this much wider. */
    private static final double WIDEST_BOARD = 2;

    /** {@code aspect} is the field's width over its height, and {@code instruments} the height that they would like. */
    static RowLayout of(double pixelsWide, double pixelsHigh, double aspect, double instruments) {
        double stretch = stretchOf(aspect);
        boolean deep = pixelsWide < DEEP_SHAPE * pixelsHigh;
        double zoom = Math.max(
                1, Math.min(pixelsWide / USUAL_WIDTH, pixelsHigh / (deep ? USUAL_DEPTH : USUAL_SHALLOW_DEPTH)));
        double width = Math.floor(pixelsWide / zoom);
        double height = Math.floor(pixelsHigh / zoom);
        double tallest = height - TITLE - FOOTER - (deep ? LEAST_INSTRUMENTS : 0);
        double widest = widestBoard(width, deep);
        double stretched = Math.min(stretch * tallest, deep ? widest : (width - EASY_WIRE) / 2 - MARGIN);
        double side = Math.floor(Math.max(40, Math.min(Math.max(tallest, stretched), widest)));
        double overWire = height - TITLE - FOOTER - STACKED_WIRE - Math.max(LEAST_INSTRUMENTS, instruments);
        double stackedSide = Math.floor(Math.min(stretch * overWire, (width - 4 * MARGIN) / 2));
        if (deep && stackedSide >= WORTH_STACKING * side) {
            return stacked(zoom, width, height, stackedSide, Math.ceil(stackedSide / stretch));
        }
        Area left = new Area(MARGIN, TITLE, side, Math.ceil(side / stretch));
        Area right = new Area(width - MARGIN - side, TITLE, side, left.height());
        double between = right.x() - left.right();
        if (deep) {
            double top = left.bottom() + FOOTER + 6;
            double depth = Math.min(left.height(), 170);
            Area wire = new Area(left.right(), Math.floor(left.centre().y() - depth / 2), between, depth);
            return new RowLayout(
                    zoom, left, right, wire, new Area(MARGIN, top, width - 2 * MARGIN, height - top), Form.DEEP);
        }
        Area wire = new Area(left.right(), 0, between, Math.floor(Math.min(140, height * 0.48)));
        Area under = new Area(wire.x() + MARGIN, wire.bottom() + 2, between - 2 * MARGIN, height - wire.bottom() - 4);
        return new RowLayout(zoom, left, right, wire, under, Form.SHALLOW);
    }

    private static RowLayout stacked(double zoom, double width, double height, double boardWidth, double boardHeight) {
        Area left = new Area(MARGIN, TITLE, boardWidth, boardHeight);
        Area right = new Area(width - MARGIN - boardWidth, TITLE, boardWidth, boardHeight);
        Area wire = new Area(MARGIN, left.bottom() + FOOTER, width - 2 * MARGIN, STACKED_WIRE);
        Area under = new Area(MARGIN, wire.bottom(), wire.width(), height - wire.bottom());
        return new RowLayout(zoom, left, right, wire, under, Form.STACKED);
    }

    /** The height that suits a row of this width, whose instruments would like this much. */
    static double heightAt(double pixelsWide, double aspect, double instruments) {
        double zoom = Math.max(1, pixelsWide / USUAL_WIDTH);
        double width = pixelsWide / zoom;
        if (width >= LEAST_SHALLOW_WIDTH && instruments <= LEAST_INSTRUMENTS) {
            return zoom * Math.max(LEAST_SHALLOW_DEPTH, width * USUAL_SHALLOW_DEPTH / USUAL_WIDTH);
        }
        double boards = TITLE + widestBoard(width, true) / stretchOf(aspect) + FOOTER;
        return zoom * Math.max(boards + Math.max(LEAST_INSTRUMENTS, instruments), width / DEEP_SHAPE + 1);
    }

    /** The width over the height of the room for a board. */
    static double stretchOf(double aspect) {
        return Math.max(1, Math.min(aspect, WIDEST_BOARD));
    }

    private static double widestBoard(double width, boolean deep) {
        return (width - (deep ? Math.max(LEAST_DEEP_WIRE, 0.38 * width) : LEAST_WIRE)) / 2 - MARGIN;
    }

    boolean isDeep() {
        return form == Form.DEEP || form == Form.STACKED;
    }

    boolean hasWireUnderBoards() {
        return form == Form.STACKED || form == Form.NARROW;
    }

    boolean isNarrow() {
        return form == Form.NARROW;
    }

    /** One large board in the middle, over a strip that has room for one player's keys. A low row has them side by side. */
    RowLayout forOneMachine() {
        Area strip =
                new Area(MARGIN, instruments.bottom() - STRIP, wire.centre().x() * 2 - 2 * MARGIN, STRIP);
        double side = Math.floor(Math.max(40, Math.min(strip.width(), strip.y() - TITLE - FOOTER)));
        if (side < LEAST_LONE_BOARD) {
            double tall = Math.max(side, strip.bottom() - TITLE - FOOTER);
            Area beside = new Area(MARGIN, TITLE, tall, tall);
            Area rest = new Area(beside.right() + 2 * MARGIN, TITLE, strip.width() - tall - 2 * MARGIN, STRIP);
            return new RowLayout(zoom, beside, beside, wire, rest, form);
        }
        Area board = new Area(Math.floor(strip.centre().x() - side / 2), TITLE, side, side);
        return new RowLayout(zoom, board, board, wire, strip, form);
    }

    static Area titleOf(Area board) {
        return new Area(board.x(), board.y() - TITLE, board.width(), TITLE);
    }

    static Area footerOf(Area board) {
        return new Area(board.x(), board.bottom(), board.width(), FOOTER);
    }

    /** The instruments' area in two, with a half for each machine. */
    Area halfOfInstruments(boolean left) {
        double width =
                isNarrow() ? leftBoard.width() : Math.floor((instruments.width() - (isDeep() ? 4 : 1.5) * MARGIN) / 2);
        return new Area(
                left ? instruments.x() : instruments.right() - width, instruments.y(), width, instruments.height());
    }

    /** The size of ordinary labels, which are larger where there is room. */
    double textSize() {
        return isDeep() && instruments.width() > 900 ? 14 : 12;
    }
}
