package synclab.exercises.internal.remote;

import static java.util.stream.Collectors.joining;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.internal.childjvm.ChildMain;
import synclab.exercises.internal.pipe.PipeFrame;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.runner.internal.compiler.InMemoryCompiler;
import synclab.runner.internal.errors.ErrorCode;

/**
 * One child JVM as an operating-system process. Closing it ends the process and its descendants, and deletes its
 * folder.
 */
final class ChildProcess implements AutoCloseable {
    private static final Duration GRACE = Duration.ofSeconds(5);
    private static final String CLASS_PATH_JAR = "class-path.jar";

    private final Path folder;
    private final Process process;
    private final DataOutputStream out;
    private final Thread reader = new Thread(this::read, "child reader");
    private final Thread hook = new Thread(this::end);

    /**
     * Frames from the child, where an empty value marks the end of the stream. A thread fills the queue, because a pipe
     * cannot be read with a time limit.
     */
    private final BlockingQueue<Optional<PipeFrame>> frames = new ArrayBlockingQueue<>(4);

    private volatile boolean garbled;

    ChildProcess(int heapMegabytes, Class<?> main, List<Path> libraries) {
        try {
            folder = Files.createTempDirectory("synclab-");
            writeClassPathJar(folder.resolve(CLASS_PATH_JAR), libraries);
            ProcessBuilder builder = new ProcessBuilder(command(heapMegabytes, main))
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
            process = builder.start();
        } catch (IOException e) {
            throw ErrorCode.CANNOT_START_JAVA.error(String.valueOf(e.getMessage()));
        }
        out = new DataOutputStream(process.getOutputStream());
        Runtime.getRuntime().addShutdownHook(hook);
        reader.setDaemon(true);
        reader.start();
    }

    /** Does not throw if the child has gone. The next {@link #receive} reports that. */
    void send(PipeFrame frame) {
        try {
            frame.send(out);
            out.flush();
        } catch (IOException childHasGone) {
            process.destroyForcibly();
        }
    }

    /** Empty if nothing came in time. Throws {@link StudentFault} if nothing ever will. */
    Optional<PipeFrame> receive(Duration patience) {
        try {
            Optional<PipeFrame> frame = frames.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
            if (frame == null && process.isAlive()) {
                return Optional.empty();
            }
            frame = frame == null ? frames.poll(1, TimeUnit.SECONDS) : frame;
            if (frame != null && frame.isPresent()) {
                return frame;
            }
            throw !garbled && process.waitFor(1, TimeUnit.SECONDS)
                    ? new StudentFault(
                            Misbehaviour.Kind.EXIT,
                            "your code ended the program, with exit code " + process.exitValue())
                    : garbledStream();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    static StudentFault garbledStream() {
        return new StudentFault(
                Misbehaviour.Kind.GARBLED, "your code wrote to, or closed, the stream that carries its answers");
    }

    /** The processor time that the child has used, or zero if the system does not report it. */
    Duration processorTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    @Override
    public void close() {
        end();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook does the same, and doing it twice is harmless.
        }
    }

    private void end() {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        reader.interrupt();
        try {
            process.waitFor(GRACE.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        FileUtils.deleteQuietly(folder.toFile());
    }

    private void read() {
        try {
            try (DataInputStream in = new DataInputStream(process.getInputStream())) {
                while (true) {
                    frames.put(Optional.of(PipeFrame.receive(in)));
                }
            } catch (IOException e) {
                garbled = e instanceof StreamCorruptedException;
                frames.put(Optional.empty());
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private static List<String> command(int heapMegabytes, Class<?> main) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heapMegabytes + "m",
                "-XX:MaxMetaspaceSize=96m",
                // These three options make a short-lived JVM start quickly.
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                // Standard output carries the frames, so the JVM must keep off it.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-XX:-OmitStackTraceInFastThrow",
                "-Duser.language=en",
                // The default from Java 18. Before that, a student's own PrintWriter would use the system's code page.
                "-Dfile.encoding=UTF-8",
                "-cp",
                CLASS_PATH_JAR,
                main.getName());
    }

    /**
     * Writes an empty jar whose manifest points to SyncLab's classes. Their path cannot go on the command line, where
     * Java on Windows loses every character that is outside the system's code page.
     */
    private static void writeClassPathJar(Path jar, List<Path> libraries) throws IOException {
        String ownClasses = Stream.concat(
                        Stream.of(ChildMain.class, InMemoryCompiler.class)
                                .map(type -> type.getProtectionDomain()
                                        .getCodeSource()
                                        .getLocation()
                                        .toString()),
                        libraries.stream().map(library -> library.toUri().toASCIIString()))
                .distinct()
                .collect(joining(" "));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, ownClasses);
        try (OutputStream file = Files.newOutputStream(jar)) {
            new JarOutputStream(file, manifest).close();
        }
    }
}
