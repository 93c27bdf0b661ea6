package synclab.ui.internal.columns;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.words.Messages;

/** A caption over a row of small two-line boxes: hashes by frame, or inputs by number. */
public final class ChipStrip extends PictureCanvas<List<ChipStrip.Chip>> {
    public record Chip(String top, String bottom, StatusTone tone) {}

    private static final double CAPTION_HEIGHT = 14;
    private static final double WIDEST_CHIP = 44;

    private final String caption;

    ChipStrip(String id, String captionKey) {
        setId(id);
        this.caption = Messages.get(captionKey);
        setAccessibleText(caption);
    }

    @Override
    public void paint(GraphicsContext pen, List<Chip> chips, double width, double height) {
        pen.setFont(Palette.plain(10.5));
        pen.setFill(Palette.of(Ink.MUTED));
        pen.fillText(caption, 1, CAPTION_HEIGHT / 2 - 1, width);
        pen.setTextAlign(TextAlignment.CENTER);
        double pitch = Math.floor(Math.min(WIDEST_CHIP, width / Math.max(1, chips.size())));
        double chipHeight = height - CAPTION_HEIGHT;
        for (int i = 0; i < chips.size(); i++) {
            Chip chip = chips.get(i);
            double centre = i * pitch + (pitch - 2) / 2;
            pen.setFill(chip.tone().color().deriveColor(0, 1, 1, chip.tone() == StatusTone.PLAIN ? 0.4 : 0.14));
            pen.fillRect(i * pitch, CAPTION_HEIGHT, pitch - 2, chipHeight);
            pen.setFill(chip.tone().ink());
            pen.fillText(chip.top(), centre, CAPTION_HEIGHT + chipHeight * 0.28, pitch - 4);
            pen.setFill(Palette.of(Ink.INK));
            pen.fillText(chip.bottom(), centre, CAPTION_HEIGHT + chipHeight * 0.72, pitch - 4);
        }
    }
}
