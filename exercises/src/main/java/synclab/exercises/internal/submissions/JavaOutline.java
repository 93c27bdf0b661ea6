package synclab.exercises.internal.submissions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import synclab.exercises.child.Source;

/**
 * What a Java file declares and which names it uses. It is read without a compiler, so the file need not compile.
 *
 * @param packageName empty if it has none
 * @param types the simple names of its top-level types
 * @param tokens its code as words and single signs, with no comments and no literal text
 */
public record JavaOutline(Source source, String packageName, List<String> types, List<String> tokens) {
    private static final List<String> TYPE_KEYWORDS = List.of("class", "record", "enum", "interface");

    /** A comment or literal text, or else a token in group 1. */
    private static final Pattern PIECE = Pattern.compile(
            "//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\".*?(?:\"\"\"|\\z)"
                    + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]|\\\\.)*+'?|(\\p{javaJavaIdentifierPart}++|\\S)",
            Pattern.DOTALL);

    public static JavaOutline of(Source source) {
        List<String> tokens = tokensOf(source.text());
        List<String> types = new ArrayList<>();
        int depth = 0;
        for (int index = 0; index < tokens.size() - 1; index++) {
            String token = tokens.get(index);
            depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
            if (depth == 0 && TYPE_KEYWORDS.contains(token)) {
                types.add(tokens.get(index + 1));
            }
        }
        boolean hasPackage = tokens.indexOf("package") == 0 && tokens.contains(";");
        String packageName = hasPackage ? String.join("", tokens.subList(1, tokens.indexOf(";"))) : "";
        return new JavaOutline(source, packageName, types, tokens);
    }

    public List<String> qualifiedTypes() {
        return types.stream().map(type -> packageName + "." + type).toList();
    }

    /** Whether this file names a type of the other, and is in its package or names that too. */
    public boolean uses(JavaOutline other) {
        if (Collections.disjoint(other.types, tokens)) {
            return false;
        }
        return packageName.equals(other.packageName)
                || (!other.packageName.isEmpty()
                        && Collections.indexOfSubList(tokens, tokensOf(other.packageName + ".")) >= 0);
    }

    private static List<String> tokensOf(String text) {
        return PIECE.matcher(text)
                .results()
                .map(piece -> piece.group(1))
                .filter(Objects::nonNull)
                .toList();
    }
}
