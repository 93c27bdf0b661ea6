package synclab.cli.internal.doctor;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import synclab.runner.SyncLab;

/** What {@code doctor} looks at. None of it loads JavaFX, which may be the very thing that is broken. */
public final class MachineChecks {
    private static final List<String> LIBRARY_FOLDERS = List.of(
            "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu", "/usr/lib64", "/usr/lib", "/usr/local/lib");

    /** One thing that SyncLab needs. If it is missing, the detail says what will not work, and the fix. */
    public record Requirement(String subject, boolean met, String detail) {}

    /** What a machine has. Only Linux needs GTK. */
    public record Equipment(
            boolean compiler,
            JavaFxLibraries javaFx,
            boolean display,
            boolean gtk,
            boolean fonts,
            boolean chinese,
            boolean udp) {}

    private MachineChecks() {}

    static Requirement simulator() {
        boolean passed = SyncLab.run("classic-lockstep").passed()
                && SyncLab.run("rubber-band").passed();
        return requirement(
                "simulator",
                passed,
                "both classic demos pass",
                "a classic demo fails. Download or clone SyncLab again.");
    }

    public static List<Requirement> of(Equipment has) {
        boolean linux = has.javaFx().isOnLinux();
        List<Requirement> requirements = new ArrayList<>(List.of(
                requirement(
                        "compiler",
                        has.compiler(),
                        "labs can be checked",
                        "labs cannot be checked. Install a JDK 17 or later, not just a JRE, and point JAVA_HOME at it."),
                requirement(
                        "JavaFX",
                        has.javaFx().problem().isEmpty(),
                        "the libraries for this Java are here",
                        has.javaFx().problem().orElse("")),
                requirement(
                        "display",
                        has.display(),
                        "a window can be asked for",
                        "there is no dashboard. To get it, " + Display.HOW_TO_GET_ONE + ".")));
        if (linux) {
            requirements.add(requirement(
                    "GTK 3",
                    has.gtk(),
                    "present",
                    "there is no dashboard. Install libgtk-3-0 (Debian, Ubuntu) or gtk3 (Fedora)."));
        }
        requirements.addAll(List.of(
                requirement(
                        "fonts",
                        has.fonts(),
                        "charts can be drawn",
                        "charts cannot be drawn. Install a JDK that is not \"headless\""
                                + (linux ? ", with fontconfig and fonts-dejavu-core." : ".")),
                requirement(
                        "Chinese font",
                        has.chinese(),
                        "Chinese can be shown",
                        "Chinese shows as boxes. Install " + (linux ? "fonts-noto-cjk, or " : "")
                                + "any Chinese font."),
                requirement(
                        "UDP",
                        has.udp(),
                        "host and join can listen on this machine",
                        "host and join will not work. Allow Java to use the network.")));
        return requirements;
    }

    static Equipment thisMachine(boolean display) {
        List<Font> fonts = fonts();
        return new Equipment(
                ModuleFinder.ofSystem().find("jdk.compiler").isPresent(),
                JavaFxLibraries.ofThisCopy(),
                display,
                hasLibrary("libgtk-3.so.0"),
                !fonts.isEmpty(),
                fonts.stream().anyMatch(font -> font.canDisplayUpTo("\u5E27\u540C\u6B65") < 0),
                canListen());
    }

    private static List<Font> fonts() {
        System.setProperty("java.awt.headless", "true");
        try {
            return List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts());
        } catch (RuntimeException | LinkageError | InternalError noFontLibrary) {
            return List.of();
        }
    }

    private static boolean hasLibrary(String name) {
        Stream<String> added =
                Stream.of(System.getProperty("java.library.path", "").split(File.pathSeparator, -1));
        return Stream.concat(LIBRARY_FOLDERS.stream(), added).anyMatch(folder -> new File(folder, name).exists());
    }

    private static boolean canListen() {
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException e) {
            return false;
        }
    }

    private static Requirement requirement(String subject, boolean met, String ifMet, String ifNot) {
        return new Requirement(subject, met, met ? ifMet : ifNot);
    }
}
