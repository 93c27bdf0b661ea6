package synclab.exercises.internal.childjvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import synclab.exercises.child.Source;
import synclab.exercises.internal.pipe.Compilation;

/** Compiles in memory, against the JDK and the API alone. */
final class InMemoryCompiler {
    private static final int ERRORS_SHOWN = 5;

    /** Kept, with the jars that it has opened, for the next compilation. */
    private @Nullable JavaFileManager libraries;

    Compilation compile(List<Source> sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (libraries == null) {
            libraries = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        }
        // Compile string concatenation to StringBuilder calls, because the default, invokedynamic, is slow to start in
        // a fresh JVM.
        List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-implicit:none", "-XDstringConcat=inline"));
        if (Runtime.version().feature() > 17) {
            options.addAll(List.of("--release", "17")); // What passes at home must compile where it is graded.
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        InMemoryFiles files = new InMemoryFiles(libraries);
        List<SourceFile> texts = sources.stream().map(SourceFile::new).toList();
        if (compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, texts)
                .call()) {
            return new Compilation(files.classes, List.of());
        }
        List<String> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .limit(ERRORS_SHOWN)
                .map(InMemoryCompiler::describe)
                .toList();
        return errors.isEmpty() ? Compilation.TOO_COMPLEX : new Compilation(List.of(), errors);
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT).replace(StudentLoader.API_PACKAGE + ".", "");
        if (!(error.getSource() instanceof SourceFile text) || error.getLineNumber() < 1) {
            return message;
        }
        String line = text.source
                .text()
                .lines()
                .skip(error.getLineNumber() - 1)
                .findFirst()
                .orElse("");
        return text.source.name() + ":" + error.getLineNumber() + ": " + message + "\n  | " + line.strip();
    }

    private static URI uriOf(String name) {
        return URI.create("memory:/" + name.replaceAll("[^\\w.]", "_"));
    }

    private static final class SourceFile extends SimpleJavaFileObject {
        final Source source;

        SourceFile(Source source) {
            super(uriOf(source.name().substring(source.name().lastIndexOf('/') + 1)), Kind.SOURCE);
            this.source = source;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.text();
        }

        /** Lets a public class be in a file of any name, because course sites rename the files that students upload. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind fileKind) {
            return !simpleName.endsWith("-info");
        }
    }

    private static final class InMemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
        final List<Compilation.CompiledClass> classes = new ArrayList<>();

        InMemoryFiles(JavaFileManager libraries) {
            super(libraries);
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
            if (location != StandardLocation.CLASS_PATH) {
                return super.list(location, packageName, kinds, recurse);
            }
            return packageName.equals(StudentLoader.API_PACKAGE)
                    ? super.list(location, packageName, Set.of(JavaFileObject.Kind.CLASS), false)
                    : List.of();
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(uriOf(className), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.add(new Compilation.CompiledClass(className, toByteArray()));
                        }
                    };
                }
            };
        }
    }
}
