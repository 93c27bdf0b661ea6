package synclab.exercises.internal.ownlabs.cases;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import synclab.exercises.internal.pipe.CallsByName;

/** Reads the declarations in a Java file without a compiler, so that every command can hold cases against a starter. */
final class JavaMembers {
    /** A parameter, or a record's field. Its type has no spaces and no package, as in {@code List<Integer>}. */
    record Variable(String type, String name) {}

    /** A method; or a constructor, whose name is {@link CallsByName#CONSTRUCTOR}. */
    record Member(String result, String name, List<Variable> parameters) {
        /** As {@link CallsByName} takes it. */
        String signature() {
            return parameters.stream()
                    .map(parameter -> parameter.type().replaceFirst("<.*>", ""))
                    .collect(joining(", ", name + "(", ")"));
        }

        String shown() {
            return parameters.stream()
                    .map(parameter -> parameter.type() + " " + parameter.name())
                    .collect(joining(", ", name + "(", ")"));
        }
    }

    private static final Set<String> MODIFIERS =
            Set.of("public", "protected", "static", "final", "synchronized", "strictfp");
    private static final Set<String> NOT_CALLABLE = Set.of("private", "abstract", "=", "class", "enum", "interface");

    private JavaMembers() {}

    /** The members of that class which are not private. There are none if the file has no such class. */
    static List<Member> ofClass(List<String> allTokens, String className) {
        List<String> tokens = withoutAnnotations(allTokens);
        int start = Collections.indexOfSubList(tokens, List.of("class", className));
        List<Member> members = new ArrayList<>();
        List<String> heading = new ArrayList<>();
        int depth = 0;
        for (String token : start < 0 ? List.<String>of() : tokens.subList(start, tokens.size())) {
            if (depth == 1 && (token.equals("{") || token.equals(";"))) {
                memberOf(heading, className).ifPresent(members::add);
                heading.clear();
            } else if (depth == 1) {
                heading.add(token);
            }
            depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
            if (depth == 0 && token.equals("}")) {
                break;
            }
        }
        boolean hasConstructor = IntStream.range(0, Math.max(0, tokens.size() - 2))
                        .anyMatch(index -> tokens.subList(index, index + 3).equals(List.of("private", className, "(")))
                || members.stream().anyMatch(member -> member.name().equals(CallsByName.CONSTRUCTOR));
        if (start >= 0 && !hasConstructor) {
            members.add(new Member("void", CallsByName.CONSTRUCTOR, List.of()));
        }
        return members;
    }

    /** The fields of each record in the file, however deep it is declared. */
    static Map<String, List<Variable>> recordsIn(List<String> allTokens) {
        List<String> tokens = withoutAnnotations(allTokens);
        Map<String, List<Variable>> records = new HashMap<>();
        for (int index = 0; index + 2 < tokens.size(); index++) {
            if (tokens.get(index).equals("record") && tokens.get(index + 2).equals("(")) {
                records.put(tokens.get(index + 1), variablesIn(tokens.subList(index + 3, tokens.size())));
            }
        }
        return records;
    }

    private static Optional<Member> memberOf(List<String> heading, String className) {
        List<String> words =
                heading.stream().filter(word -> !MODIFIERS.contains(word)).toList();
        int open = words.indexOf("(");
        if (open < 1
                || !Collections.disjoint(words.subList(0, open), NOT_CALLABLE)
                || (open > 1 && words.get(0).equals("record"))) {
            return Optional.empty();
        }
        String name = words.get(open - 1);
        List<Variable> parameters = variablesIn(words.subList(open + 1, words.size()));
        if (open == 1) {
            return Optional.of(new Member("void", CallsByName.CONSTRUCTOR, parameters))
                    .filter(unused -> name.equals(className));
        }
        return Optional.of(new Member(typeOf(words.subList(0, open - 1)), name, parameters));
    }

    /** Reads up to the first closing parenthesis. */
    private static List<Variable> variablesIn(List<String> tokens) {
        List<Variable> variables = new ArrayList<>();
        List<String> words = new ArrayList<>();
        int depth = 0;
        for (String token : tokens) {
            depth += token.equals("<") ? 1 : token.equals(">") ? -1 : 0;
            if (token.equals(")") || (token.equals(",") && depth == 0)) {
                // The name comes last, except before the brackets of "int values[]".
                int name = words.size() - 1;
                while (name >= 0 && "[]".contains(words.get(name))) {
                    name--;
                }
                if (name > 0) {
                    String identifier = words.remove(name);
                    variables.add(new Variable(typeOf(words), identifier));
                }
                words.clear();
            } else if (!token.equals("final")) {
                words.add(token);
            }
            if (token.equals(")")) {
                break;
            }
        }
        return variables;
    }

    private static String typeOf(List<String> words) {
        return String.join("", words).replace("...", "[]").replaceAll("\\p{javaJavaIdentifierPart}++\\.", "");
    }

    private static List<String> withoutAnnotations(List<String> tokens) {
        List<String> kept = new ArrayList<>();
        int index = 0;
        while (index < tokens.size()) {
            if (!tokens.get(index).equals("@")) {
                kept.add(tokens.get(index++));
                continue;
            }
            do {
                index += 2;
            } while (index < tokens.size() && tokens.get(index).equals("."));
            for (int depth = 0;
                    index < tokens.size() && (depth > 0 || tokens.get(index).equals("("));
                    index++) {
                depth += tokens.get(index).equals("(") ? 1 : tokens.get(index).equals(")") ? -1 : 0;
            }
        }
        return kept;
    }
}
