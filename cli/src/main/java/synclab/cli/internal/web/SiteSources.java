package synclab.cli.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Where a copy of SyncLab gets the browser edition: a checkout builds it, a download holds it, and a handout has neither. */
final class SiteSources {
    /** The folder of a download that holds the built site. */
    static final String BUILT = "browser";

    private static final Pattern MODULE = Pattern.compile("<artifactId>synclab-(\\w+)</artifactId>");

    private SiteSources() {}

    /** The checkout whose build made this jar. A download that was only unpacked inside one has none. */
    static Optional<Path> checkoutOf(Path home) {
        return Stream.iterate(home, Objects::nonNull, Path::getParent)
                .filter(root ->
                        home.startsWith(root.resolve("cli/target")) && Files.exists(root.resolve("web/pom.xml")))
                .findFirst();
    }

    /** An app image has it beside the jar, and any other download beside the jar's folder. */
    static Optional<Path> builtSiteOf(Path home) {
        return Stream.of(home, requireNonNull(home.getParent()))
                .map(neighbour -> neighbour.resolveSibling(BUILT))
                .filter(folder -> Files.exists(folder.resolve(SiteFolder.LIST)))
                .findFirst();
    }

    /** A hash of every file that the site is built from. It ignores their dates, which a change of branch resets. */
    static String fingerprintOf(Path checkout) throws IOException {
        SortedSet<String> modules = new TreeSet<>();
        addModule(checkout, "web", modules);
        List<String> sources = new ArrayList<>(List.of("pom.xml", "scenarios", "lessons"));
        modules.forEach(module -> sources.addAll(List.of(module + "/pom.xml", module + "/src/main")));
        MessageDigest hash = DigestUtils.getSha256Digest();
        for (Path source :
                sources.stream().map(checkout::resolve).filter(Files::exists).toList()) {
            try (Stream<Path> files = Files.walk(source)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    hash.update(checkout.relativize(file).toString().getBytes(UTF_8));
                    hash.update(Files.readAllBytes(file));
                }
            }
        }
        return HexFormat.of().formatHex(hash.digest());
    }

    /** Adds a module, and all that it depends on. */
    private static void addModule(Path checkout, String module, Set<String> modules) throws IOException {
        if (modules.add(module)) {
            Matcher named =
                    MODULE.matcher(Files.readString(checkout.resolve(module).resolve("pom.xml")));
            while (named.find()) {
                addModule(checkout, named.group(1), modules);
            }
        }
    }
}
