package synclab.stage.internal.scene;

import java.util.ArrayList;
import java.util.List;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.things.KeyCap;

/** Draws the sign of a key. An arrow is a shape and not a letter, so that it looks the same in every font. */
final class KeyCaps {
    /** An arrow that points right, one unit long. */
    private static final List<Spot> ARROW = List.of(
            new Spot(-0.5, -0.12),
            new Spot(0.02, -0.12),
            new Spot(0.02, -0.42),
            new Spot(0.5, 0),
            new Spot(0.02, 0.42),
            new Spot(0.02, 0.12),
            new Spot(-0.5, 0.12));

    private KeyCaps() {}

    static void sign(Pen pen, KeyCap key, Spot centre, double size, Ink ink) {
        String letters = key.letters();
        if (key.isArrow() && !letters.isEmpty()) {
            arrow(pen, key, centre.plus(-0.3 * size, 0.1 * size), 0.75 * size, ink);
            Area corner = Area.around(centre.plus(0.42 * size, -0.15 * size), 0.7 * size, size);
            pen.write(letters, corner, Align.CENTRE, Lettering.bold(Math.floor(0.8 * size), ink));
        } else if (key.isArrow()) {
            arrow(pen, key, centre, size, ink);
        } else if (letters.isEmpty()) {
            pen.disc(centre, size / 7, Brush.fill(ink));
        } else {
            pen.write(letters, Area.around(centre, size, size), Align.CENTRE, Lettering.bold(Math.floor(size), ink));
        }
    }

    /** The room that a sign needs, to the left of where a plain one would end. */
    static double widthOf(KeyCap key, double size) {
        return key.isArrow() && !key.letters().isEmpty() ? 1.3 * size : size;
    }

    /** The whole key, in a player's colour. */
    static void solid(Pen pen, KeyCap key, Area cap, Ink ink) {
        pen.box(cap, 4, Brush.fill(ink));
        sign(pen, key, cap.centre(), signSizeIn(cap), Ink.PAPER);
    }

    static double signSizeIn(Area cap) {
        return Math.min(cap.width(), cap.height()) * 0.58;
    }

    private static void arrow(Pen pen, KeyCap key, Spot centre, double size, Ink ink) {
        double scale = size / Math.hypot(key.across(), key.down());
        List<Spot> turned = new ArrayList<>();
        for (Spot spot : ARROW) {
            turned.add(centre.plus(
                    scale * (spot.x() * key.across() - spot.y() * key.down()),
                    scale * (spot.x() * key.down() + spot.y() * key.across())));
        }
        pen.outline(turned, Brush.fill(ink));
    }
}
