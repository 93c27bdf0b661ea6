package synclab.cli.internal.doctor;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.cli.internal.start.Start;
import synclab.runner.scenario.BadInput;

/**
 * Whether this copy of SyncLab has the JavaFX that the running Java can load, found out without loading it. Platforms
 * have JavaFX's names for them, such as {@code mac-aarch64}.
 *
 * @param needed the platform that this Java was built for
 * @param present the platforms that this copy has JavaFX for
 * @param builtFromSource whether Maven chose JavaFX, for whichever Java ran the build
 */
public record JavaFxLibraries(String needed, List<String> present, boolean builtFromSource) {
    private static final Pattern PLATFORM_JAR = Pattern.compile("-((?:linux|mac|win)(?:-\\w+)?)\\.jar!");

    /** The download that release/build makes for each platform. */
    private static final Map<String, String> DOWNLOADS =
            Map.of("linux", "linux", "win", "windows", "mac", "macos-intel", "mac-aarch64", "macos-apple-silicon");

    static JavaFxLibraries ofThisCopy() {
        String needed = Start.platform();
        URL javaFx = JavaFxLibraries.class.getClassLoader().getResource("javafx/application/Platform.class");
        if (javaFx == null) {
            return new JavaFxLibraries(needed, platformFolders(), false);
        }
        // A JavaFX that is in no such jar came with the JDK, and so fits it.
        Matcher jar = PLATFORM_JAR.matcher(javaFx.toString());
        return new JavaFxLibraries(needed, List.of(jar.find() ? jar.group(1) : needed), true);
    }

    /** Call it before anything that opens a window. */
    public static void require() {
        ofThisCopy().problem().ifPresent(problem -> {
            throw new BadInput(problem + " Every headless command works without it.");
        });
    }

    boolean isOnLinux() {
        return systemOf(needed).equals("linux");
    }

    /** Why there can be no dashboard, and the fix. */
    Optional<String> problem() {
        if (present.contains(needed)) {
            return Optional.empty();
        }
        String others = present.isEmpty()
                ? ""
                : ", only for " + present.stream().map(JavaFxLibraries::inWords).collect(joining(" and "));
        return Optional.of("this copy has no dashboard for a Java made for " + inWords(needed) + others + ". " + fix());
    }

    private String fix() {
        Optional<String> otherJava = present.stream()
                .filter(platform -> systemOf(platform).equals(systemOf(needed)))
                .findFirst()
                .map(platform -> "JAVA_HOME at a JDK made for " + inWords(platform));
        if (!DOWNLOADS.containsKey(needed)) {
            return otherJava
                    .map(java -> "If this machine can run one, point " + java + ".")
                    .orElse("No download has one.");
        }
        String otherCopy = builtFromSource
                ? "Delete cli/target/launcher, so that SyncLab is built again for this Java"
                : "Get the " + DOWNLOADS.get(needed) + " download, or a handout made with --javafx";
        return otherCopy
                + otherJava
                        .map(java -> "; or, if this machine can run one, point " + java)
                        .orElse("") + ".";
    }

    private static String inWords(String platform) {
        return switch (platform) {
            case "win" -> "Windows on x86-64";
            case "win-x86" -> "32-bit Windows";
            case "win-aarch64" -> "Windows on Arm";
            case "mac" -> "Intel Macs";
            case "mac-aarch64" -> "Apple silicon";
            case "linux" -> "Linux on x86-64";
            case "linux-aarch64" -> "Linux on Arm";
            default -> platform;
        };
    }

    private static String systemOf(String platform) {
        return platform.split("-", 2)[0];
    }

    /** A download or a handout keeps each platform's JavaFX in a folder beside the other jars. */
    private static List<String> platformFolders() {
        String firstJar = System.getProperty("java.class.path").split(File.pathSeparator, 2)[0];
        File[] folders = new File(firstJar).getAbsoluteFile().getParentFile().listFiles(File::isDirectory);
        return Stream.of(folders == null ? new File[0] : folders)
                .map(File::getName)
                .filter(name -> name.matches("(linux|mac|win)(-\\w+)?"))
                .sorted()
                .toList();
    }
}
