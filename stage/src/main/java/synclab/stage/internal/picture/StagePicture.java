package synclab.stage.internal.picture;

import java.util.List;
import java.util.Optional;

/**
 * Everything that a painter draws for one moment.
 *
 * @param zoom the painter multiplies every length by this, so that a large window gets large type
 */
public record StagePicture(double zoom, List<Panel> panels) {
    /** Makes the picture for a size. */
    @FunctionalInterface
    public interface Source {
        StagePicture draw(double width, double height);
    }

    /** Every line of text, which is what a screen reader is given. */
    public List<String> texts() {
        return panels.stream().flatMap(panel -> panel.texts().stream()).toList();
    }

    public Optional<Panel> panel(String name) {
        return panels.stream().filter(panel -> panel.name().equals(name)).findFirst();
    }

    /** The link under a place, which is given in the painter's own pixels. */
    public Optional<Panel.KeyLink> linkAt(double x, double y) {
        for (Panel panel : panels) {
            Spot inside = new Spot(
                    x / zoom - panel.area().x(), y / zoom - panel.area().y());
            for (Panel.KeyLink link : panel.links()) {
                if (link.area().contains(inside)) {
                    return Optional.of(link);
                }
            }
        }
        return Optional.empty();
    }
}
