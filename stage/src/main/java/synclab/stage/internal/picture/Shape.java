package synclab.stage.internal.picture;

import java.util.List;

/** Something for a painter to draw, in the pixels of its {@link Panel}. */
public sealed interface Shape {
    record Box(Area area, double cornerRadius, Brush brush) implements Shape {}

    record Disc(Spot centre, double radius, Brush brush) implements Shape {}

    /** A line through these spots, or with a filling brush the figure that they enclose. */
    record Outline(List<Spot> spots, Brush brush) implements Shape {}

    /**
     * One line of text, centred on the anchor's height.
     *
     * @param room the painter squeezes the text if it is wider than this
     */
    record Caption(String text, Spot anchor, Align align, double room, Lettering lettering) implements Shape {}

    /** The part of a caption that is at its anchor. */
    enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }
}
