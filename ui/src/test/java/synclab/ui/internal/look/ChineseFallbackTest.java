package synclab.ui.internal.look;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.GraphicsEnvironment;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import synclab.ui.internal.window.DashboardFixture;

class ChineseFallbackTest extends DashboardFixture {
    @Test
    void chineseIsNotBoxesWhereverDoctorFindsAFontForIt() {
        assumeTrue(Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                .anyMatch(font -> font.canDisplayUpTo("帧同步") < 0));
        for (Font font : List.of(Palette.plain(20), Palette.bold(20), Font.font("monospace", 20))) {
            // One box is like another.
            assertThat(read(() -> pixelsOf("帧", font)))
                    .as(font.getName())
                    .isNotEqualTo(read(() -> pixelsOf("步", font)));
        }
    }

    private static int[] pixelsOf(String letter, Font font) {
        Text text = new Text(letter);
        text.setFont(font);
        BufferedImage image = SwingFXUtils.fromFXImage(text.snapshot(null, null), null);
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
