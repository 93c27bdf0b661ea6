package synclab.ui.internal.look;

import com.sun.javafx.font.FontConfigManager;
import com.sun.javafx.font.FontConfigManager.FcCompFont;
import com.sun.javafx.font.FontConfigManager.FontConfigFont;
import com.sun.javafx.font.FontResource;
import com.sun.javafx.font.PrismFontFactory;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.text.Font;

/**
 * Names a Chinese font to JavaFX on Linux, as the last one to borrow a missing glyph from. JavaFX's own list has only
 * TrueType fonts, and so not the usual Noto Sans CJK.
 *
 * <p>No public API reaches that list. A family in a style sheet would miss the Chinese in an English window, such as a
 * file's name or a chat, and Noto's tall lines would not fit a small screen.
 */
public final class ChineseFallback {
    private static final char SAMPLE = '\u5E27';

    private ChineseFallback() {}

    /** Call it before any text is laid out, since JavaFX reads its list once. */
    public static void install() {
        if (!System.getProperty("os.name", "").startsWith("Linux")) {
            return;
        }
        try {
            Stream.concat(ChartFonts.CHINESE.stream(), Font.getFamilies().stream())
                    .filter(family -> face(family, false)
                            .filter(face -> face.getGlyphMapper().canDisplay(SAMPLE))
                            .isPresent())
                    .findFirst()
                    .ifPresent(family -> {
                        append(family, false);
                        append(family, true);
                    });
        } catch (LinkageError hidden) {
            // A JDK with JavaFX built in hides these classes. The window still opens, with JavaFX's own list of fonts.
        }
    }

    private static Optional<FontResource> face(String family, boolean bold) {
        return Optional.ofNullable(PrismFontFactory.getFontFactory().getFontResource(family, bold, false, false));
    }

    private static void append(String family, boolean bold) {
        FcCompFont list = FontConfigManager.getFontConfigFont("sans", bold, false);
        if (list == null || list.allFonts == null) {
            return;
        }
        face(family, bold).ifPresent(face -> {
            FontConfigFont last = new FontConfigFont();
            last.familyName = face.getFamilyName();
            last.styleStr = face.getStyleName();
            last.fullName = face.getFullName();
            last.fontFile = face.getFileName();
            list.allFonts =
                    Stream.concat(Stream.of(list.allFonts), Stream.of(last)).toArray(FontConfigFont[]::new);
        });
    }
}
