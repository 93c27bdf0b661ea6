package synclab.stage.internal.picture;

import java.util.List;

/**
 * A part of a {@link StagePicture} that changes by itself. A painter clips it to its area, and need not paint it again
 * while it stays equal.
 *
 * @param name says which part it is, such as {@code wire}
 * @param shapes from the back to the front, measured from the area's corner
 */
public record Panel(String name, Area area, List<Shape> shapes, List<KeyLink> links) {
    /** A place that can be clicked, to follow that player's input with that number. */
    public record KeyLink(Area area, int player, int number) {}

    /** Every line of text, which is what a screen reader is given. */
    public List<String> texts() {
        return shapes.stream()
                .filter(Shape.Caption.class::isInstance)
                .map(shape -> ((Shape.Caption) shape).text())
                .toList();
    }
}
