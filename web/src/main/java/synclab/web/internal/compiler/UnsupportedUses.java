package synclab.web.internal.compiler;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.tooling.TeaVMTool;
import synclab.runner.scenario.BadInput;

/** Traces what TeaVM could not compile back to the lines of a user's game that lead to it. */
final class UnsupportedUses {
    private static final int MOST_SHOWN = 5;

    private UnsupportedUses() {}

    /** Throws {@link BadInput} if any of the tool's problems is reached from one of these classes. */
    static void refuse(TeaVMTool tool, Set<String> gameClasses) {
        Map<String, String> useAt = new LinkedHashMap<>();
        for (Problem problem : tool.getProblemProvider().getSevereProblems()) {
            Optional.ofNullable(problem.getLocation())
                    .flatMap(start -> nearestIn(
                            gameClasses, start, tool.getDependencyInfo().getCallGraph()))
                    .ifPresent(call -> useAt.putIfAbsent(placeOf(call), subjectOf(problem)));
        }
        if (!useAt.isEmpty()) {
            throw new BadInput(
                    useAt.entrySet().stream()
                                    .limit(MOST_SHOWN)
                                    .map(use -> use.getKey() + " needs " + use.getValue())
                                    .collect(joining("; "))
                            + ". The browser's Java library lacks " + (useAt.size() == 1 ? "it" : "these")
                            + ". Use something plainer, such as a loop over a List, or Fixed and Hash for arithmetic and chance.");
        }
    }

    /** Searches the callers breadth first, since the game may reach the problem through the library's own methods. */
    private static Optional<CallLocation> nearestIn(Set<String> gameClasses, CallLocation start, CallGraph graph) {
        Set<MethodReference> seen = new HashSet<>();
        Deque<CallLocation> calls = new ArrayDeque<>(List.of(start));
        while (!calls.isEmpty()) {
            CallLocation call = calls.remove();
            MethodReference method = call.getMethod();
            if (method == null || !seen.add(method)) {
                continue;
            }
            if (gameClasses.contains(method.getClassName())
                    && !method.getClassName().equals(GameMain.NAME)) {
                return Optional.of(call);
            }
            if (method.getClassName().startsWith("synclab.")) {
                // What SyncLab's own code lacks is not the game's mistake, even if the game called that code.
                continue;
            }
            CallGraphNode node = graph.getNode(method);
            for (CallSite site : node == null ? List.<CallSite>of() : node.getCallerCallSites()) {
                for (CallGraphNode caller : site.getCallers()) {
                    calls.add(new CallLocation(
                            caller.getMethod(),
                            site.getLocations(caller).stream().findFirst().orElse(null)));
                }
            }
        }
        return Optional.empty();
    }

    private static String placeOf(CallLocation call) {
        TextLocation line = call.getSourceLocation();
        return line == null || line.getFileName() == null
                ? call.getMethod().getClassName() + "." + call.getMethod().getName() + "()"
                : line.getFileName().replaceFirst(".*/", "") + ":" + line.getLine();
    }

    private static String subjectOf(Problem problem) {
        Object missing = problem.getParams().length == 0 ? "" : problem.getParams()[0];
        if (missing instanceof MethodReference method) {
            return method.getName().equals("<init>")
                    ? "this constructor of " + method.getClassName()
                    : method.getClassName() + "." + method.getName() + "()";
        }
        if (problem.getText().contains("not found")
                && (missing instanceof String || missing instanceof FieldReference)) {
            return missing.toString();
        }
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        return "a feature (" + text.getText() + ")";
    }
}
