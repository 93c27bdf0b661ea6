package synclab.exercises.internal.handout;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Materials;
import synclab.runner.lesson.Excerpt;

/** The files of the running copy of SyncLab, from which a handout's or an autograder's copy is built. */
public final class Installation {
    private static final String OWN = "synclab/";

    /** The classes that work out a personal lab's answers. */
    private static final Pattern SOLVER = Pattern.compile(Materials.ROOT + "internal/labs/.*Answers(\\$.*)?\\.class");

    private static final String START_CLASS = "synclab.cli.internal.start.Start";

    private final SortedMap<String, byte[]> ownFiles = new TreeMap<>();
    private final List<Path> libraries = new ArrayList<>();
    private final Set<Path> visited = new HashSet<>();

    public Installation() throws IOException {
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty()) {
                visit(Path.of(entry));
            }
        }
    }

    public List<Path> libraries() {
        return libraries;
    }

    /** SyncLab's classes and resources as one jar, without any answers, and without the other labs. */
    public byte[] jarFor(List<Lab> labs) throws IOException {
        List<String> hidden = new ArrayList<>(List.of(Materials.ROOT + Materials.ANSWERS, Excerpt.SOURCES));
        LabInternals.builtIn().stream()
                .filter(lab -> labs.stream().noneMatch(chosen -> chosen.number() == lab.number()))
                .forEach(lab -> hidden.add(Materials.ROOT + Materials.LABS + lab.folder() + "/"));
        List<String> api = labs.stream()
                .map(LabInternals::definitionOf)
                .flatMap(lab ->
                        lab instanceof DesignLabDefinition design ? design.apiSources().stream() : Stream.empty())
                .map(file -> Excerpt.SOURCES + file)
                .toList();
        ZipWriter jar = new ZipWriter();
        ownFiles.forEach((name, bytes) -> {
            if ((api.contains(name) || hidden.stream().noneMatch(name::startsWith))
                    && !SOLVER.matcher(name).matches()) {
                jar.add(name, bytes);
            }
        });
        return bytesOf(jar);
    }

    /** The jar that the launchers start: the same as the build's synclab-start.jar. */
    public byte[] startJar() throws IOException {
        String file = START_CLASS.replace('.', '/') + ".class";
        ZipWriter jar = new ZipWriter();
        jar.add(
                JarFile.MANIFEST_NAME,
                "Manifest-Version: 1.0\nMain-Class: " + START_CLASS + "\nEnable-Native-Access: ALL-UNNAMED\n");
        jar.add(file, Objects.requireNonNull(ownFiles.get(file), file));
        return bytesOf(jar);
    }

    private static byte[] bytesOf(ZipWriter jar) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        jar.writeTo(out);
        return out.toByteArray();
    }

    private void visit(Path entry) throws IOException {
        if (!visited.add(entry.toAbsolutePath().normalize())) {
            return;
        }
        if (Files.isDirectory(entry.resolve(OWN))) {
            try (Stream<Path> files = Files.walk(entry.resolve(OWN))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    ownFiles.putIfAbsent(
                            entry.relativize(file).toString().replace(File.separatorChar, '/'),
                            Files.readAllBytes(file));
                }
            }
        } else if (Files.isRegularFile(entry)) {
            visitJar(entry);
        }
    }

    private void visitJar(Path path) throws IOException {
        try (JarFile jar = new JarFile(path.toFile())) {
            List<? extends ZipEntry> own = jar.stream()
                    .filter(entry -> entry.getName().startsWith(OWN) && !entry.isDirectory())
                    .toList();
            if (own.isEmpty()) {
                libraries.add(path);
            }
            for (ZipEntry entry : own) {
                try (InputStream in = jar.getInputStream(entry)) {
                    ownFiles.putIfAbsent(entry.getName(), in.readAllBytes());
                }
            }
            Manifest manifest = jar.getManifest();
            String others =
                    manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
            for (String other : others == null ? new String[0] : others.strip().split(" +", -1)) {
                visit(Path.of(path.toUri().resolve(URI.create(other))));
            }
        }
    }
}
