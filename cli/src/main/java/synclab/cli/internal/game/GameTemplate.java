package synclab.cli.internal.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import synclab.runner.internal.compiler.InMemoryCompiler;
import synclab.runner.internal.files.NewFile;
import synclab.runner.internal.files.TextFile;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.scenario.BadInput;

/** The files of a new game. */
final class GameTemplate {
    /** The class's name in the templates, and in a folder whose own name would not do. */
    private static final String USUAL_NAME = "MyGame";

    /** One class of each jar that the game's test needs. */
    private static final List<String> NEEDED = List.of(
            "synclab.core.game.Playable",
            "synclab.net.Network",
            "synclab.lockstep.LockstepSetup",
            "synclab.statesync.StateSyncSetup",
            "synclab.runner.SyncLab",
            "com.fasterxml.jackson.core.JsonFactory",
            "com.google.protobuf.CodedInputStream",
            "com.jcraft.jzlib.Deflater",
            "org.apache.commons.codec.Charsets",
            "org.apache.commons.csv.CSVFormat",
            "org.apache.commons.io.IOUtils",
            "org.apache.commons.lang3.StringUtils",
            "org.apache.commons.text.WordUtils",
            "org.jspecify.annotations.Nullable",
            "org.objectweb.asm.ClassReader",
            "org.objectweb.asm.tree.ClassNode",
            "org.objectweb.asm.tree.analysis.Analyzer",
            "org.tomlj.Toml");

    private static final String DEPENDENCY = """
                <dependency>
                  <groupId>synclab.download</groupId><artifactId>%s</artifactId><version>1</version>
                  <scope>system</scope><systemPath>%s</systemPath>
                </dependency>
            """;

    private final Path folder;
    private final String className;

    GameTemplate(Path folder) {
        this.folder = folder;
        this.className =
                classNameFor(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    }

    /** Adds the files that are missing. For each file, it says whether it was added. */
    Map<Path, Boolean> write() {
        Path source = folder.resolve("src").resolve(className + ".java");
        if (!Files.exists(source) && Files.isDirectory(folder) && new GameFolder(folder).hasSources()) {
            throw new BadInput(
                    folder + ": this folder holds .java files already, and a folder is one game. Name a new folder.");
        }
        Map<Path, String> files = new LinkedHashMap<>();
        files.put(source, named(resource("MyGame.java")));
        files.put(folder.resolve(GameFolder.SCENARIO), named(resource("play.toml")));
        files.put(folder.resolve("test").resolve(className + "Test.java"), named(resource("MyGameTest.java")));
        files.put(folder.resolve("pom.xml"), withLibraries(named(resource("pom.xml"))));
        Map<Path, Boolean> added = new LinkedHashMap<>();
        files.forEach((file, text) -> added.put(file, NewFile.create(file, text)));
        return added;
    }

    /** "space-race" gives SpaceRace. A name that the templates or Java already use would not compile. */
    static String classNameFor(String folderName) {
        String name = Stream.of(folderName.split("[-_ .]+", -1))
                .map(StringUtils::capitalize)
                .collect(joining());
        String code = (resource("MyGame.java") + resource("MyGameTest.java")).replaceAll("//.*|/\\*.*", "");
        boolean usable = name.matches("[A-Z][A-Za-z0-9]{0,29}")
                && !List.of(code.split("\\W+", -1)).contains(name)
                && Object.class.getResource(name + ".class") == null;
        return usable ? name : USUAL_NAME;
    }

    /** The jars of this copy of SyncLab. It is in no Maven repository, so the pom names the files themselves. */
    static List<Path> libraries() {
        Set<Path> jars = new LinkedHashSet<>();
        for (String name : NEEDED) {
            try {
                jars.add(InMemoryCompiler.homeOf(Class.forName(name, false, GameTemplate.class.getClassLoader())));
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        }
        return List.copyOf(jars);
    }

    private String named(String template) {
        return template.replace(USUAL_NAME, className).replace("mygame", GameCode.nameOf(className));
    }

    private static String withLibraries(String pom) {
        List<Path> jars = libraries();
        Path lib = requireNonNull(jars.get(0).getParent());
        StringBuilder dependencies = new StringBuilder();
        for (Path jar : jars) {
            String path = lib.equals(jar.getParent()) ? "${synclab.lib}/" + jar.getFileName() : jar.toString();
            String artifact = String.valueOf(jar.getFileName()).replaceFirst("(-\\d.*)?\\.jar$", "");
            dependencies.append(DEPENDENCY.formatted(artifact, StringEscapeUtils.escapeXml10(path)));
        }
        return pom.replace("    <!-- JARS -->\n", dependencies)
                .replace("<!-- LIB -->", StringEscapeUtils.escapeXml10(lib.toString()));
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(GameTemplate.class.getResourceAsStream("/synclab/cli/game/" + name))) {
            return TextFile.withPlainLines(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
