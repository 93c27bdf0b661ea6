package synclab.cli.internal.start;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The class that every launcher starts. It is compiled for Java 8, so that an old Java can say that it is too old.
 *
 * <p>In a download or a handout it is alone in {@code synclab-start.jar}, and loads the jars beside it. The launcher
 * script cannot list them: only Java knows which processor it was built for, and so which JavaFX it can load, and on
 * Windows a class path on the command line loses every character that is outside the system's code page.
 */
public final class Start {
    private static final int OLDEST_JAVA = 17;
    private static final int BAD_INPUT = 2;

    private Start() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException, URISyntaxException {
        // Java 8 calls itself 1.8.
        String version = System.getProperty("java.specification.version");
        int java = Integer.parseInt(version.substring(version.indexOf('.') + 1));
        if (java < OLDEST_JAVA) {
            fail("SyncLab needs Java " + OLDEST_JAVA + " or later, and this is Java " + java + " ("
                    + System.getProperty("java.home") + "). Install a newer JDK, and point JAVA_HOME at it.");
        }
        ClassLoader loader = Start.class.getClassLoader();
        if (loader.getResource("synclab/cli/Main.class") == null) {
            loader = loaderOf(libraryFolder());
            Thread.currentThread().setContextClassLoader(loader);
        }
        loader.loadClass("synclab.cli.Main").getMethod("main", String[].class).invoke(null, (Object) args);
    }

    /** JavaFX's name for the system and processor that this Java was built for, which need not be the machine's. */
    public static String platform() {
        return platform(System.getProperty("os.name"), System.getProperty("os.arch"));
    }

    static String platform(String osName, String osArch) {
        String name = osName.toLowerCase(Locale.ROOT);
        String system = name.startsWith("windows") ? "win" : name.startsWith("mac") ? "mac" : name;
        return osArch.equals("amd64") || osArch.equals("x86_64") ? system : system + "-" + osArch;
    }

    /** synclab.cmd may start a copy of this jar from elsewhere, so it names the folder in a variable. */
    private static File libraryFolder() throws URISyntaxException {
        String named = System.getenv("SYNCLAB_LIB");
        URL ownJar = Start.class.getProtectionDomain().getCodeSource().getLocation();
        return new File(named == null ? new File(ownJar.toURI()).getParent() : named);
    }

    private static ClassLoader loaderOf(File folder) throws IOException {
        if (!new File(folder, "synclab.jar").isFile()) {
            fail("synclab.jar is missing from " + folder + ". Unpack the whole archive again.");
        }
        List<File> jars = jarsIn(folder);
        jars.addAll(jarsIn(new File(folder, platform())));
        List<String> paths = new ArrayList<>();
        List<URL> urls = new ArrayList<>();
        for (File jar : jars) {
            paths.add(jar.getPath());
            urls.add(jar.toURI().toURL());
        }
        // A handout is made from the jars that this property lists.
        System.setProperty("java.class.path", String.join(File.pathSeparator, paths));
        return new URLClassLoader(urls.toArray(new URL[0]), Start.class.getClassLoader());
    }

    private static List<File> jarsIn(File folder) {
        List<File> jars = new ArrayList<>();
        File[] files = folder.listFiles();
        if (files != null) {
            Arrays.sort(files);
            for (File file : files) {
                if (file.getName().endsWith(".jar")) {
                    jars.add(file);
                }
            }
        }
        return jars;
    }

    private static void fail(String message) {
        System.err.println("synclab: " + message);
        System.exit(BAD_INPUT);
    }
}
