package synclab.ui.internal.look;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds a font for an exported chart. JavaFX borrows a missing glyph from another font, but AWT draws a box. */
public final class ChartFonts {
    private static final int SIZE = 12;
    /** A Japanese font has most of the glyphs too, but in other shapes, so those made for Chinese come first. */
    static final List<String> CHINESE =
            List.of("Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "WenQuanYi Micro Hei");

    private ChartFonts() {}

    public static Font ableToShow(String text) {
        boolean chinese = text.codePoints().anyMatch(Character::isIdeographic);
        return Stream.of(
                        chinese ? CHINESE : List.<String>of(),
                        List.of(Font.SANS_SERIF),
                        List.of(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                .getAvailableFontFamilyNames()))
                .flatMap(List::stream)
                .map(family -> new Font(family, Font.PLAIN, SIZE))
                // A family that is not installed comes back as Dialog.
                .filter(font -> !font.getFamily(Locale.ROOT).equals(Font.DIALOG) && font.canDisplayUpTo(text) < 0)
                .findFirst()
                .orElseGet(() -> new Font(Font.SANS_SERIF, Font.PLAIN, SIZE));
    }
}
