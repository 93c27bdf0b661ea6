package synclab.runner.internal.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Kind;
import synclab.runner.internal.errors.ErrorCode;

/** Compiles in memory, against the JDK and one API alone. */
public final class InMemoryCompiler {
    /** A source file, under the name that messages give it. */
    public record SourceText(String name, String text) {}

    /**
     * One of the compiler's errors.
     *
     * @param line counts from 1, and is 0 for an error that has no place
     * @param code the text of that line
     */
    public record Mistake(String file, int line, String message, String code) {}

    /**
     * Class files by binary name, or else mistakes. It has neither if the compiler ran out of stack or memory.
     *
     * @param succeeded whether every source compiled
     */
    public record Output(boolean succeeded, Map<String, byte[]> classes, List<Mistake> mistakes) {}

    private final List<Class<?>> api;

    /** Kept, with the jars that it has opened, for the next compilation. */
    private @Nullable StandardJavaFileManager libraries;

    /** The sources may use the packages of these classes, which must all be in one jar. */
    public InMemoryCompiler(Class<?>... api) {
        this.api = List.of(api);
    }

    /** Throws {@link BadInput} on a Java that has no compiler. */
    public static void requireJdk() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw ErrorCode.NO_COMPILER.error();
        }
    }

    /** The jar, or the folder of classes, that a class was loaded from. */
    public static Path homeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public Output compile(List<SourceText> sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        // Compile string concatenation to StringBuilder calls, because the default, invokedynamic, is slow to start in
        // a fresh JVM.
        List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-implicit:none", "-XDstringConcat=inline"));
        if (Runtime.version().feature() > 17) {
            options.addAll(List.of("--release", "17")); // What passes at home must compile where it is graded.
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        InMemoryFiles files = new InMemoryFiles(librariesOf(compiler));
        List<SourceFile> texts = sources.stream().map(SourceFile::new).toList();
        if (compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, texts)
                .call()) {
            return new Output(true, files.classes, List.of());
        }
        List<Mistake> mistakes = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(this::describe)
                .toList();
        return new Output(false, Map.of(), mistakes);
    }

    private JavaFileManager librariesOf(JavaCompiler compiler) {
        if (libraries == null) {
            libraries = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
            try {
                libraries.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(homeOf(api.get(0))));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return libraries;
    }

    private Mistake describe(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT).replace(api.get(0).getPackageName() + ".", "");
        if (!(error.getSource() instanceof SourceFile file) || error.getLineNumber() < 1) {
            return new Mistake("", 0, message, "");
        }
        String code = file.source
                .text()
                .lines()
                .skip(error.getLineNumber() - 1)
                .findFirst()
                .orElse("");
        return new Mistake(file.source.name(), (int) error.getLineNumber(), message, code.strip());
    }

    /** The last part of this address becomes the file's name in stack traces. */
    private static URI uriOf(String name) {
        return URI.create("memory:/" + URLEncoder.encode(name, UTF_8).replace("+", "%20"));
    }

    private static final class SourceFile extends SimpleJavaFileObject {
        final SourceText source;

        SourceFile(SourceText source) {
            super(uriOf(source.name().replaceFirst("(?s).*[/\\\\]", "")), Kind.SOURCE);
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

    private final class InMemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, byte[]> classes = new LinkedHashMap<>();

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
            return api.stream().map(Class::getPackageName).anyMatch(packageName::equals)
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
                            classes.put(className, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
