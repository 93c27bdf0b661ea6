package synclab.ui.internal.lens;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;

/** Draws each player's uplink as a tube, filled with what the player sends. What does not fit sticks out in red. */
final class UplinkBars extends PictureCanvas<UplinkBars.UploadPicture> {
    /** {@code capKbps} is 0 if no one cap holds for all that the player sends. */
    record Upload(int player, long kbps, int capKbps) {}

    /** {@code peakKbps} is the most that a player ever sends, so that the scale stays still during playback. */
    record UploadPicture(List<Upload> uploads, double peakKbps) {}

    private static final double LABEL_HEIGHT = 15;
    private static final double WIDEST_SLOT = 44;
    private static final double NARROWEST_LABELLED_SLOT = 13;

    /** The scale, in caps. It is the same in both columns, so that equal uplinks look equal. Any more is cut off. */
    private static final double CAPS_SHOWN = 2;

    @Override
    public void paint(GraphicsContext pen, UploadPicture picture, double width, double height) {
        List<Upload> uploads = picture.uploads();
        int widestCap = uploads.stream().mapToInt(Upload::capKbps).max().orElse(0);
        boolean allCapped = uploads.stream().allMatch(upload -> upload.capKbps() > 0);
        double topKbps = allCapped ? CAPS_SHOWN * widestCap : Math.max(1, Math.max(widestCap, picture.peakKbps()));
        double floor = height - LABEL_HEIGHT;
        double pixelsPerKbps = (floor - LABEL_HEIGHT) / topKbps;
        double slot = Math.min(WIDEST_SLOT, width / uploads.size());

        pen.setTextAlign(TextAlignment.CENTER);
        for (int index = 0; index < uploads.size(); index++) {
            Upload upload = uploads.get(index);
            double left = (index + 0.15) * slot;
            double sent = Math.min((double) upload.kbps(), topKbps) * pixelsPerKbps;
            double cap = upload.capKbps() * pixelsPerKbps;
            pen.setFill(Palette.of(Ink.BAD));
            pen.fillRect(left, floor - sent, 0.7 * slot, cap == 0 ? 0 : Math.max(0, sent - cap));
            double carried = cap == 0 ? sent : Math.min(sent, cap);
            pen.setFill(Palette.of(Ink.MUTED));
            pen.fillRect(left, floor - carried, 0.7 * slot, carried);
            if (cap > 0) {
                pen.setStroke(Palette.of(Ink.INK));
                pen.strokeRect(left, floor - cap, 0.7 * slot, cap);
            }
            if (slot >= NARROWEST_LABELLED_SLOT) {
                pen.setFont(Palette.bold(11));
                pen.setFill(Palette.player(upload.player()));
                pen.fillText(String.valueOf(upload.player()), (index + 0.5) * slot, floor + LABEL_HEIGHT / 2 + 1, slot);
            }
        }

        if (widestCap > 0 && uploads.stream().allMatch(upload -> upload.capKbps() == widestCap)) {
            pen.setTextAlign(TextAlignment.LEFT);
            pen.setFont(Palette.plain(10.5));
            pen.setFill(Palette.of(Ink.INK));
            pen.strokeRect(0.15 * slot, 2, 8, 8);
            pen.fillText(Messages.get("uplinks.cap", widestCap), 0.15 * slot + 13, 6);
        }
    }
}
