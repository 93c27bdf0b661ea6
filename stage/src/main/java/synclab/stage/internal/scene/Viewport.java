package synclab.stage.internal.scene;

import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.things.Playfield;

/**
 * Where a field, or a part of it, is drawn.
 *
 * @param area in pixels
 * @param corner the place on the field that is at the area's corner, in cells
 * @param cell the side of a cell, in pixels
 */
public record Viewport(Area area, Spot corner, double cell) {
    /** The whole field, as large as fits in the middle of the room. */
    public static Viewport of(Playfield field, Area room) {
        return of(field.bounds(), room);
    }

    /** The same for a part of a field, which is given in cells. */
    static Viewport of(Area part, Area room) {
        double cell = Math.min(room.width() / part.width(), room.height() / part.height());
        double width = Math.rint(part.width() * cell);
        double height = Math.rint(part.height() * cell);
        Area area = new Area(
                room.x() + Math.floor((room.width() - width) / 2),
                room.y() + Math.floor((room.height() - height) / 2),
                width,
                height);
        return new Viewport(area, new Spot(part.x(), part.y()), cell);
    }

    /** Where a place on the field is drawn, measured from the area's corner as a panel's shapes are. */
    public Spot pixelOf(Spot place) {
        return new Spot((place.x() - corner.x()) * cell, (place.y() - corner.y()) * cell);
    }

    /** The place on the field under a pointer, whose pixels are measured as the area's own corner is. */
    public Spot placeUnder(Spot pointer) {
        return corner.plus((pointer.x() - area.x()) / cell, (pointer.y() - area.y()) / cell);
    }
}
