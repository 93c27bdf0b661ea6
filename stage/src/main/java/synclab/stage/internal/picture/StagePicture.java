package synclab.stage.internal.picture;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Everything that a painter draws for one moment.
 *
 * @param zoom the painter multiplies every length by this, so that a large window gets large type
 */
public record StagePicture(double zoom, List<Panel> panels) {
    private static final Pattern LABEL = Pattern.compile("P?-?[0-9]+|[?…]");

    /** Makes the picture for a size. */
    @FunctionalInterface
    public interface Source {
        StagePicture draw(double width, double height);

        /** The height that suits the picture at a width, for a page that scrolls. It is 0 if any will do. */
        default double heightAt(double width) {
            return 0;
        }

        static Source of(Source drawing, DoubleUnaryOperator heightAtWidth) {
            return new Source() {
                @Override
                public StagePicture draw(double width, double height) {
                    return drawing.draw(width, height);
                }

                @Override
                public double heightAt(double width) {
                    return heightAtWidth.applyAsDouble(width);
                }
            };
        }
    }

    /** The picture with its smaller words enlarged. A sign on something that is smaller still keeps its size. */
    public StagePicture withTypeOfAtLeast(double size) {
        return new StagePicture(
                zoom,
                panels.stream()
                        .map(panel -> new Panel(
                                panel.name(),
                                panel.area(),
                                panel.shapes().stream()
                                        .map(shape -> enlarged(shape, size))
                                        .toList(),
                                panel.links()))
                        .toList());
    }

    /** The picture's words in reading order, for a screen reader. Numbers that only label a shape would be noise. */
    public String spoken() {
        return panels.stream()
                .map(StagePicture::spokenOf)
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining("; "));
    }

    /** Every line of text. */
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

    private static Shape enlarged(Shape shape, double size) {
        if (shape instanceof Shape.Caption small && small.lettering().size() < size && small.room() >= size) {
            Lettering larger = new Lettering(
                    size, small.lettering().isBold(), small.lettering().ink());
            return new Shape.Caption(small.text(), small.anchor(), small.align(), small.room(), larger);
        }
        return shape;
    }

    private static String spokenOf(Panel panel) {
        return panel.shapes().stream()
                .filter(Shape.Caption.class::isInstance)
                .map(Shape.Caption.class::cast)
                .filter(caption -> !LABEL.matcher(caption.text()).matches())
                .sorted(Comparator.<Shape.Caption>comparingDouble(
                                caption -> caption.anchor().y())
                        .thenComparingDouble(caption -> caption.anchor().x()))
                .map(Shape.Caption::text)
                .collect(Collectors.joining(", "));
    }
}
