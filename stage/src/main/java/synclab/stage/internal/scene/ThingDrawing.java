package synclab.stage.internal.scene;

import java.util.List;
import java.util.Optional;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;

/** Draws the things of any game but the grid game, at their true size and with the looks that their kinds declare. */
final class ThingDrawing {
    /** Sizes in pixels: below the first a thing would vanish, and below the second its number would not fit on it. */
    private static final double LEAST_SIZE = 3;

    private static final double LEAST_NUMBERED = 10;

    /** A painter takes very long to dash an outline that is millions of pixels round. */
    private static final double MOST_SIZE = 20_000;

    private static final double FAINT = 0.25;
    private static final int RAYS = 8;

    private final Pen pen;
    private final Viewport view;

    ThingDrawing(Pen pen, Viewport view) {
        this.pen = pen;
        this.view = view;
    }

    /** The colour that says whose or what a piece is. */
    static Ink inkOf(Piece piece) {
        boolean isSomeones = piece.isPlayer() || piece.role() == Piece.Role.ABSENT_PLAYER;
        return isSomeones
                ? Ink.of(piece.number())
                : piece.thing()
                        .flatMap(ThingDrawing::declaredInkOf)
                        .orElse(piece.role() == Piece.Role.EFFECT ? Ink.STALL : Ink.INK);
    }

    void scenery(Thing thing) {
        if (thing.kind().shape() != Kind.Shape.NONE) {
            Ink ink = declaredInkOf(thing).orElse(Ink.UNIT);
            Brush brush = thing.kind().isOutlined() ? Brush.line(ink, 1.5) : Brush.fill(ink);
            shape(thing, view.pixelOf(Piece.of(Piece.Role.EXTRA, thing).at()), 0, brush.faded(0.5));
        }
    }

    void draw(Piece piece, Thing thing) {
        Spot at = view.pixelOf(piece.at());
        Kind kind = thing.kind();
        Area box = boxOf(thing, at);
        Ink ink = inkOf(piece);
        boolean faint = piece.role() == Piece.Role.ABSENT_PLAYER
                || kind.fadeField().filter(field -> thing.get(field) != 0).isPresent();
        double opacity = faint ? FAINT : 1;
        kind.facingField()
                .ifPresent(field -> nose(box, thing.get(field), Brush.fill(ink).faded(opacity)));
        if (piece.role() == Piece.Role.EFFECT && kind.shape() == Kind.Shape.DISC && !kind.isOutlined()) {
            flash(box, Brush.line(ink, 2).faded(opacity));
        } else {
            shape(thing, at, 0, (kind.isOutlined() ? Brush.line(ink, 2) : Brush.fill(ink)).faded(opacity));
        }
        kind.bar().filter(unused -> !faint).ifPresent(bar -> bar(box, thing.get(bar.field()) / (double) bar.full()));
        if (piece.isPlayer()) {
            number(piece.number(), box, faint || kind.isOutlined() ? ink : Ink.PAPER);
        }
    }

    /** The thing's shape at a pixel, grown by a margin on every side. */
    void shape(Thing thing, Spot at, double margin, Brush brush) {
        Area box = boxOf(thing, at).inset(-margin);
        switch (thing.kind().shape()) {
            case DISC -> pen.disc(at, box.width() / 2, brush);
            case BOX -> pen.box(box, Math.min(3, Math.min(box.width(), box.height()) / 5), brush);
            case LINE ->
                pen.line(
                        at,
                        at.plus(extentOf(thing, 0), extentOf(thing, 1)),
                        new Brush(brush.ink(), 2, brush.isDashed(), brush.opacity()));
            case NONE -> {}
        }
    }

    /** The pixels that a thing covers. For a line that is only its start. */
    Area boxOf(Thing thing, Spot at) {
        return thing.kind().shape() == Kind.Shape.LINE
                ? Area.around(at, LEAST_SIZE, LEAST_SIZE)
                : Area.around(at, Math.max(LEAST_SIZE, extentOf(thing, 0)), Math.max(LEAST_SIZE, extentOf(thing, 1)));
    }

    /** A thing's width, for axis 0, or its height, in pixels. */
    private double extentOf(Thing thing, int axis) {
        Kind kind = thing.kind();
        int declared = axis == 0 ? kind.width() : kind.height();
        int extent = kind.sizeFields().isEmpty()
                ? declared
                : thing.get(kind.sizeFields().get(axis));
        return Math.max(-MOST_SIZE, Math.min(Playfield.cellsOf(extent) * view.cell(), MOST_SIZE));
    }

    private void nose(Area box, int degrees, Brush brush) {
        double radius = Math.min(box.width(), box.height()) / 2;
        pen.outline(
                List.of(
                        ray(box.centre(), degrees, radius + Math.max(4, 0.7 * radius)),
                        ray(box.centre(), degrees + 45.0, 0.95 * radius),
                        ray(box.centre(), degrees - 45.0, 0.95 * radius)),
                brush);
    }

    /** Rays with nothing in the middle, which leave what was hit in sight. */
    private void flash(Area box, Brush brush) {
        double reach = Math.max(7, box.width() / 2);
        for (int index = 0; index < RAYS; index++) {
            double degrees = (index + 0.5) * 360 / RAYS;
            pen.line(ray(box.centre(), degrees, 0.6 * reach), ray(box.centre(), degrees, reach), brush);
        }
    }

    private void bar(Area box, double share) {
        double width = Math.max(14, box.width());
        double height = Math.max(2.5, Math.min(width / 7, 6));
        double above = box.y() - 2 * height;
        // At the field's top edge there is no room above.
        double top = above >= height ? above : box.bottom() + height;
        Area whole = new Area(box.centre().x() - width / 2, top, width, height);
        pen.box(whole, 1, Brush.fill(Ink.BORDER));
        pen.box(
                new Area(whole.x(), whole.y(), width * Math.max(0, Math.min(share, 1)), height),
                1,
                Brush.fill(share > 0.35 ? Ink.GOOD : Ink.BAD));
    }

    /** Writes a player's number on its thing or, if that is too small, beside it on the side with more room. */
    private void number(int player, Area box, Ink inside) {
        double room = Math.min(box.width(), box.height());
        if (room >= LEAST_NUMBERED) {
            double size = Math.floor(Math.max(9, Math.min(room * 0.6, 28)));
            pen.write(String.valueOf(player), box, Align.CENTRE, Lettering.bold(size, inside));
        } else {
            Spot beside = new Spot(
                    box.centre().x() < pen.width() / 2 ? box.right() + 7 : box.x() - 7,
                    box.centre().y());
            pen.write(
                    String.valueOf(player),
                    Area.around(beside, 12, 12),
                    Align.CENTRE,
                    Lettering.bold(10, Ink.of(player)));
        }
    }

    static Spot ray(Spot from, double degrees, double length) {
        return from.plus(length * Math.cos(Math.toRadians(degrees)), length * Math.sin(Math.toRadians(degrees)));
    }

    private static Optional<Ink> declaredInkOf(Thing thing) {
        Optional<Ink> owners = thing.kind()
                .ownerField()
                .map(thing::get)
                .filter(owner -> owner > 0)
                .map(Ink::of);
        return thing.kind().colour().map(ThingDrawing::shadeOf).or(() -> owners);
    }

    private static Ink shadeOf(Kind.Colour colour) {
        return switch (colour) {
            case GREY -> Ink.UNIT;
            case RED -> Ink.BAD;
            case GREEN -> Ink.GOOD;
            case BLUE -> Ink.PLAYER_1;
            case GOLD -> Ink.COIN;
        };
    }
}
