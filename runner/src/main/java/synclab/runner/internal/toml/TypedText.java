package synclab.runner.internal.toml;

/** Cleans up text that a person typed or pasted, before it is parsed or quoted back. */
public final class TypedText {
    private static final int LONGEST_QUOTE = 60;

    private TypedText() {}

    /** Turns the full-width characters of a Chinese input method, and a web page's non-breaking spaces, into ASCII. */
    public static String narrow(String typed) {
        char[] text = typed.toCharArray();
        for (int i = 0; i < text.length; i++) {
            if (text[i] >= '\uFF01' && text[i] <= '\uFF5E') {
                text[i] = (char) (text[i] - '\uFF01' + '!');
            } else if (text[i] == '\u00A0' || text[i] == '\u3000') {
                text[i] = ' ';
            }
        }
        return new String(text);
    }

    /** Use this on a key, a number or a choice, where an invisible byte-order mark can only be an accident of pasting. */
    public static String withoutByteOrderMarks(String text) {
        return text.replace("\uFEFF", "");
    }

    /** Cuts the text short if it is too long to quote in an error. */
    public static String brief(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
    }
}
