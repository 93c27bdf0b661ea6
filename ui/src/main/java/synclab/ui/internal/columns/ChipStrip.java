package synclab.ui.internal.columns;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.look.StatusTone;

/** A caption over a row of small two-line boxes: hashes by frame, or inputs by number. */
public final class ChipStrip extends PictureCanvas<ChipStrip.Row> {
    public record Chip(String top, String bottom, StatusTone tone) {}

    /** The tone is that of the caption. */
    public record Row(String caption, StatusTone tone, List<Chip> chips) {}

    private static final double CAPTION_HEIGHT = 14;
    private static final double WIDEST_CHIP = 44;

    ChipStrip(String id) {
        setId(id);
    }

    @Override
    public void paint(GraphicsContext pen, Row row, double width, double height) {
        List<Chip> chips = row.chips();
        setAccessibleText(row.caption());
        pen.setFont(Palette.plain(10.5));
        pen.setFill(
                row.tone() == StatusTone.PLAIN
                        ? Palette.of(Ink.MUTED)
                        : row.tone().ink());
        pen.fillText(row.caption(), 1, CAPTION_HEIGHT / 2 - 1, width - 2);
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
