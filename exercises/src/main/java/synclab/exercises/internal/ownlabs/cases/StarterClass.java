package synclab.exercises.internal.ownlabs.cases;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.exercises.child.Source;
import synclab.exercises.internal.pipe.CallsByName;
import synclab.exercises.internal.submissions.JavaOutline;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

/** The class in a lab's starter. Its constructors and methods are what cases may call, and what an answer must keep. */
public final class StarterClass {
    private final String name;
    private final List<JavaMembers.Member> members;
    private final Map<String, List<JavaMembers.Variable>> records = new HashMap<>();

    /** The main file comes first, and is named after the class. */
    public StarterClass(List<Source> files) {
        name = files.get(0).name().replaceFirst("\\.java$", "");
        members = JavaMembers.ofClass(JavaOutline.of(files.get(0)).tokens(), name);
        files.forEach(
                file -> JavaMembers.recordsIn(JavaOutline.of(file).tokens()).forEach(records::putIfAbsent));
        if (methods().isEmpty()) {
            throw new BadInput("this declares no class " + name
                    + " with a method that is not private. Name the class after its file.");
        }
    }

    public String name() {
        return name;
    }

    /** Whether the file has a class with the starter's name, or with all of its methods. */
    public boolean isAnsweredIn(JavaOutline file) {
        return file.types().stream()
                .anyMatch(type -> type.equals(name)
                        || JavaMembers.ofClass(file.tokens(), type).stream()
                                .map(JavaMembers.Member::signature)
                                .toList()
                                .containsAll(methods()));
    }

    /** The signatures, without the constructors'. */
    List<String> methods() {
        return members.stream()
                .filter(member -> !member.name().equals(CallsByName.CONSTRUCTOR))
                .map(JavaMembers.Member::signature)
                .toList();
    }

    Map<String, List<JavaMembers.Variable>> records() {
        return records;
    }

    /** The one member with this name that takes this many arguments. */
    JavaMembers.Member member(String memberName, int arguments) {
        List<JavaMembers.Member> named = members.stream()
                .filter(member -> member.name().equals(memberName))
                .toList();
        if (named.isEmpty()) {
            throw new BadInput("the starter has no "
                    + (memberName.equals(CallsByName.CONSTRUCTOR)
                            ? "constructor"
                            : "method \"" + Words.brief(memberName) + "\"")
                    + " that a case can call. It has " + String.join(", ", methods()) + ".");
        }
        List<JavaMembers.Member> fitting = named.stream()
                .filter(member -> member.parameters().size() == arguments)
                .toList();
        if (fitting.size() != 1) {
            String shown = named.stream().map(JavaMembers.Member::shown).collect(joining(" and "));
            throw new BadInput(
                    fitting.isEmpty()
                            ? "this gives " + arguments + (arguments == 1 ? " argument" : " arguments")
                                    + ", but the starter has " + shown + "."
                            : "a case cannot choose between " + shown + ". Give them different names in the starter.");
        }
        return fitting.get(0);
    }
}
