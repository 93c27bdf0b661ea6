package synclab.cli.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.options.OutputFiles;
import synclab.runner.WholeFile;
import synclab.runner.scenario.BadInput;

/** Builds the site in a checkout: Maven compiles the web module, whose {@code SiteWriter} then compiles the script. */
final class SiteBuild {
    /** Relative, since on Windows a command line loses the characters that are outside the system's code page. */
    private static final Path OUTPUT = Path.of("web", "target", "launcher");

    private static final String WRITER = "synclab.web.internal.compiler.SiteWriter";
    private static final Path JDK = Path.of(System.getProperty("java.home"));

    /** A step failed through no mistake of the user's, and has printed why. */
    static final class Failed extends Exception {
        Failed(String message) {
            super(message);
        }
    }

    private final Path checkout;
    private final Path output;
    private final PrintWriter progress;

    SiteBuild(Path checkout, PrintWriter progress) {
        this.checkout = checkout;
        this.output = checkout.resolve(OUTPUT);
        this.progress = progress;
    }

    /** The site's files by name. A site with a user's game is compiled every time, and any other only after a change. */
    SortedMap<String, byte[]> files(Optional<Path> game) throws IOException, Failed {
        OutputFiles.makeFolder(output);
        try (FileChannel lock =
                FileChannel.open(output.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                say("Waiting for another build of the browser edition.");
                lock.lock();
            }
            String sources = SiteSources.fingerprintOf(checkout);
            if (game.isPresent()) {
                compileModule(sources);
                say("Compiling the engines and your game to JavaScript. This takes about a minute.");
                return SiteFolder.read(compileScript("game-site", game));
            }
            if (!isBuilt("site", sources)) {
                compileModule(sources);
                say("Compiling the engines to JavaScript. This takes about a minute.");
                compileScript("site", game);
                markBuilt("site", sources);
            }
            return SiteFolder.read(output.resolve("site"));
        }
    }

    private void compileModule(String sources) throws IOException, Failed {
        if (isBuilt("lib", sources)) {
            return;
        }
        ProcessBuilder maven = new ProcessBuilder(
                maven().toString(),
                "--batch-mode",
                "--quiet",
                "-Dlauncher",
                "--projects",
                "web",
                "--also-make",
                "package");
        maven.environment().put("JAVA_HOME", JDK.toString());
        // Without the property, some builds of Maven print a colour reset code even in batch mode.
        maven.environment().merge("MAVEN_OPTS", "-Djansi.noreset=true", (own, added) -> added + " " + own);
        say("Building the browser edition with Maven. The first time, this also downloads its libraries.");
        // Maven would leave an old library or a deleted stylesheet in place.
        clear("lib");
        clear("classes");
        if (run(maven) != 0) {
            throw new Failed("the build failed; Maven's messages are above. It needs the network the first time.");
        }
        markBuilt("lib", sources);
    }

    private Path compileScript(String name, Optional<Path> game) throws IOException, Failed {
        ProcessBuilder java = new ProcessBuilder(
                JDK.resolve("bin/java").toString(),
                "-Xmx2g",
                "-Xss16m",
                "-XX:+UseParallelGC",
                // The compiler's work is over before the optimising one would pay for itself.
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath(),
                WRITER,
                OUTPUT.resolve(name).toString());
        java.environment().remove("SYNCLAB_GAME");
        game.ifPresent(folder -> java.environment().put("SYNCLAB_GAME", folder.toString()));
        clear(name);
        int code = run(java);
        if (code == ExitCode.BAD_INPUT) {
            throw new BadInput("the game cannot go into a site until that is mended. Nothing was written.");
        }
        if (code != 0) {
            throw new Failed("the script could not be compiled; the reasons are above. It needs 2 GB of memory.");
        }
        return output.resolve(name);
    }

    private String classPath() throws IOException {
        try (Stream<Path> jars = Files.list(output.resolve("lib"))) {
            return Stream.concat(Stream.of(output.resolve("classes")), jars.sorted())
                    .map(entry -> checkout.relativize(entry).toString())
                    .collect(joining(File.pathSeparator));
        }
    }

    private static Path maven() {
        String program = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        return Stream.of(System.getenv()
                        .getOrDefault("PATH", System.getenv().getOrDefault("Path", ""))
                        .split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .map(file -> file.toPath().toAbsolutePath())
                .orElseThrow(
                        () -> new BadInput(
                                "Maven was not found, and the browser edition must be built first. Install Maven 3.8 or later."));
    }

    private int run(ProcessBuilder builder) throws IOException, Failed {
        Process process =
                builder.directory(checkout.toFile()).redirectErrorStream(true).start();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            process.getOutputStream().close();
            lines.lines().forEach(this::say);
            return process.waitFor();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failed("the build was interrupted.");
        } finally {
            process.destroy();
        }
    }

    private boolean isBuilt(String folder, String sources) throws IOException {
        return Files.isDirectory(output.resolve(folder))
                && Files.exists(stampOf(folder))
                && Files.readString(stampOf(folder)).equals(sources);
    }

    private void markBuilt(String folder, String sources) {
        WholeFile.writeText(stampOf(folder), out -> out.write(sources));
    }

    /** The stamp goes first, so that a build that is cut short is never taken for a whole one. */
    private void clear(String folder) throws IOException {
        Files.deleteIfExists(stampOf(folder));
        FileUtils.deleteDirectory(output.resolve(folder).toFile());
    }

    private Path stampOf(String folder) {
        return output.resolve(folder + ".built");
    }

    private void say(String line) {
        progress.println(line);
        progress.flush();
    }
}
