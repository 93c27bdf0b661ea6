package synclab.web.internal.compiler;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Turns a main class, and all that it can reach, into one script. */
public final class ScriptCompiler {
    public static final String SCRIPT = "synclab.js";

    private ScriptCompiler() {}

    /**
     * Returns the tool, which holds any problems that it met.
     *
     * @param isReadable keeps the Java names and methods, for debugging, at several times the size
     */
    static TeaVMTool run(String mainClass, List<File> classPath, Path folder, boolean isReadable)
            throws IOException, TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(mainClass);
        tool.setClassPath(classPath);
        tool.setClassLoader(ScriptCompiler.class.getClassLoader());
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName(SCRIPT);
        // A page that is opened from a file may not load modules.
        tool.setJsModuleType(JSModuleType.UMD);
        tool.setObfuscated(!isReadable);
        // Otherwise a bad index or a division by zero would give a wrong value, where Java throws.
        tool.setStrict(true);
        tool.setOptimizationLevel(isReadable ? TeaVMOptimizationLevel.SIMPLE : TeaVMOptimizationLevel.ADVANCED);
        tool.getProperties().setProperty("java.util.Locale.available", "en_US, zh_CN");
        Stream.of(UnusedCode.class, MissingMethods.class, FloatRounding.class, SortedMapRepair.class, DequeRepair.class)
                .forEach(change -> tool.getTransformers().add(change.getName()));
        tool.generate();
        BuiltInFiles.appendTo(folder.resolve(SCRIPT));
        return tool;
    }

    /** Prints the problems, and returns whether the script is sound. */
    static boolean report(TeaVMTool tool) {
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        return tool.getProblemProvider().getSevereProblems().isEmpty();
    }
}
