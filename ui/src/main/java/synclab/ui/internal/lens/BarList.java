package synclab.ui.internal.lens;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;

/** A list of horizontal bars on one scale, each under its name and its value. */
final class BarList extends PictureCanvas<List<BarList.Bar>> {
    /** A {@code strong} bar is filled and labelled in bold. The others are outlines. */
    record Bar(String name, String value, double from, double to, Color color, boolean strong) {}

    private static final double TALLEST_ROW = 38;
    private static final double WORDS_HEIGHT = 15;

    BarList(String id) {
        setId(id);
    }

    @Override
    public void paint(GraphicsContext pen, List<Bar> bars, double width, double height) {
        double least = bars.stream().mapToDouble(Bar::from).min().orElse(0);
        double most = bars.stream().mapToDouble(Bar::to).max().orElse(0);
        double scale = (width - 5) / Math.max(1, most - least);
        double pitch = Math.floor(Math.min(TALLEST_ROW, height / Math.max(1, bars.size())));
        double thickness = Math.max(3, Math.min(12, pitch - WORDS_HEIGHT - 5));
        double top = 2;
        for (Bar bar : bars) {
            pen.setFont(bar.strong() ? Palette.bold(11) : Palette.plain(11));
            pen.setFill(Palette.of(Ink.INK));
            pen.setTextAlign(TextAlignment.LEFT);
            pen.fillText(bar.name(), 1, top + WORDS_HEIGHT / 2, width * 0.68);
            pen.setTextAlign(TextAlignment.RIGHT);
            pen.fillText(bar.value(), width - 1, top + WORDS_HEIGHT / 2, width * 0.3);
            pen.setFill(Palette.of(Ink.BOARD));
            pen.fillRect(0, top + WORDS_HEIGHT, width, thickness + 1);
            double left = Math.floor((bar.from() - least) * scale) + 0.5;
            double length = Math.max(3, Math.floor((bar.to() - bar.from()) * scale));
            pen.setFill(bar.color().deriveColor(0, 1, 1, bar.strong() ? 1 : 0.15));
            pen.fillRect(left, top + WORDS_HEIGHT + 0.5, length, thickness);
            pen.setStroke(bar.color());
            pen.strokeRect(left, top + WORDS_HEIGHT + 0.5, length, thickness);
            top += pitch;
        }
    }
}
