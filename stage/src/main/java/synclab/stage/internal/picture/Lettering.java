package synclab.stage.internal.picture;

import java.util.ArrayList;
import java.util.List;

/** How a line of text is written. */
public record Lettering(double size, boolean isBold, Ink ink) {
    public static Lettering plain(double size, Ink ink) {
        return new Lettering(size, false, ink);
    }

    public static Lettering bold(double size, Ink ink) {
        return new Lettering(size, true, ink);
    }

    /** Estimates the text's width in a wide font. Only a painter knows the real font, and it may be narrower. */
    public double widthOf(String text) {
        double ems = 0;
        for (int index = 0; index < text.length(); index++) {
            ems += emsOf(text.charAt(index));
        }
        return ems * size * (isBold ? 1.12 : 1);
    }

    /** Breaks a text into lines of at most this width: at spaces, or before any Chinese character. */
    public List<String> linesOf(String text, double width) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        int lastBreak = 0;
        for (int index = 1; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter == ' ' || (letter >= '\u4e00' && letter <= '\u9fff')) {
                lastBreak = index;
            }
            if (lastBreak > start && widthOf(text.substring(start, index + 1).trim()) > width) {
                lines.add(text.substring(start, lastBreak).trim());
                start = lastBreak;
            }
        }
        lines.add(text.substring(start).trim());
        return lines;
    }

    private static double emsOf(char letter) {
        if (letter >= '\u2190') {
            return 1; // Arrows, signs and Chinese
        }
        if (" .,:;’'!()fijlrt".indexOf(letter) >= 0) {
            return 0.35;
        }
        return "mwMW%".indexOf(letter) >= 0 ? 0.95 : 0.63;
    }
}
