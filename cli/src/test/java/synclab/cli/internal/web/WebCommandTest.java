package synclab.cli.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.cli.internal.console.Terminal;
import synclab.runner.scenario.BadInput;

/** Runs the command in made-up copies of SyncLab, so that nothing is built. */
class WebCommandTest {
    @TempDir
    Path temp;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void aDownloadCopiesItsSiteAndSaysWhereToOpenIt() throws IOException {
        Path target = temp.resolve("new/my site");

        assertThat(web(download("index.html", "page", "a.js", "one"), target, null))
                .isZero();

        assertThat(target.toFile().list()).containsOnly("index.html", "a.js", ".nojekyll", SiteFolder.LIST);
        assertThat(out.toString()).contains(target.resolve("index.html").toUri().toString(), "GitHub Pages");
    }

    @Test
    void anEarlierSiteIsReplacedAndTheUsersFilesAreKept() throws IOException {
        Path target = temp.resolve("docs");
        put(target.resolve("guide.md"), "mine");
        write(target, "index.html", "old\npage", "gone.css", "old", "edited.css", "old");
        put(target.resolve("edited.css"), "mine");
        put(target.resolve("index.html"), "old\r\npage");

        write(target, "index.html", "new");

        assertThat(target.resolve("index.html")).hasContent("new");
        assertThat(target.toFile().list())
                .as("with .nojekyll, guide.md would no longer be rendered")
                .containsOnly("index.html", "guide.md", "edited.css", SiteFolder.LIST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "z.css", SiteFolder.LIST})
    void aFileOfTheUsersStopsTheWholeWrite(String name) throws IOException {
        Path target = temp.resolve("docs");
        write(target, "index.html", "old", "a.js", "old");
        put(target.resolve(name), "mine");

        assertThatThrownBy(() -> write(target, "index.html", "new", "a.js", "new", "z.css", "new"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(name + " would be lost");

        assertThat(target.resolve(name)).hasContent("mine");
        assertThat(target.resolve("a.js")).hasContent("old");
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.md", "index.markdown"})
    void aHomePageInMarkdownKeepsItsAddress(String name) throws IOException {
        Path docs = temp.resolve("docs");
        put(docs.resolve(name), "mine");
        Path jar = checkout();

        assertThatThrownBy(() -> write(docs, "index.html", "page"))
                .hasMessageContaining(name + " is this folder's home page")
                .hasMessageEndingWith(docs.resolve("synclab") + ".");
        assertThatThrownBy(() -> web(jar, docs, null)).hasMessageContaining("home page");
        assertThat(docs.toFile().list()).containsOnly(name);
    }

    @Test
    void aSiteBesideALaterHomePageCanStillBeUpdated() throws IOException {
        Path docs = temp.resolve("docs");
        write(docs, "index.html", "old");
        put(docs.resolve("index.md"), "mine");

        write(docs, "index.html", "new");

        assertThat(docs.resolve("index.html")).hasContent("new");
    }

    @Test
    void aFolderCalledSynclabIsNotOfferedAnotherInsideIt() throws IOException {
        Path target = temp.resolve("docs/synclab");
        put(target.resolve("index.html"), "mine");

        assertThatThrownBy(() -> write(target, "index.html", "page")).hasMessageEndingWith("name another folder.");
    }

    @Test
    void aListCannotNameAFileOutsideItsFolder() throws IOException {
        Path target = temp.resolve("docs");
        write(target, "index.html", "page", "a.js", "same");
        put(temp.resolve("a.js"), "same");
        Path list = target.resolve(SiteFolder.LIST);
        put(list, Files.readString(list).replace(" a.js", " ../a.js"));

        write(target, "index.html", "page");

        assertThat(temp.resolve("a.js")).exists();
    }

    @Test
    void aHandoutAndADownloadSayWhatTheyLack() throws IOException {
        Path target = temp.resolve("site");
        assertThatThrownBy(() -> web(temp.resolve("handout/lib/synclab.jar"), target, null))
                .hasMessageContaining("Ask your instructor");
        Path download = download("index.html", "page");
        assertThatThrownBy(() -> web(download, target, temp)).hasMessageContaining("Get a checkout");
        assertThat(target).doesNotExist();
    }

    @Test
    void aCheckoutRefusesWhatItCanBeforeItBuilds() throws IOException {
        Path jar = checkout();
        put(temp.resolve("docs/index.html"), "mine");
        put(temp.resolve("game/Pong.java"), "class Pong {\n  int x = ;\n}");

        assertThatThrownBy(() -> web(jar, temp.resolve("docs"), null)).hasMessageContaining("would be lost");
        assertThatThrownBy(() -> web(jar, temp.resolve("docs/index.html/site"), null))
                .hasMessageContaining("not a folder");
        assertThatThrownBy(() -> web(jar, temp.resolve("site"), Path.of("hockey")))
                .hasMessageContaining("./hockey");
        assertThatThrownBy(() -> web(jar, temp.resolve("site"), temp.resolve("game")))
                .hasMessageContaining("Pong.java");
        assertThat(temp.resolve("checkout/web/target")).doesNotExist();
        assertThat(temp.resolve("site")).doesNotExist();
    }

    @Test
    void aCheckoutUsesItsLastBuildUntilASourceOfTheSiteChanges() throws IOException {
        Path jar = checkout();
        Path root = temp.resolve("checkout");
        String built = SiteSources.fingerprintOf(root);
        put(root.resolve("web/target/launcher/site/index.html"), "built");
        put(root.resolve("web/target/launcher/site.built"), built);
        put(root.resolve("cli/src/main/A.java"), "edited");
        put(root.resolve("core/src/test/ATest.java"), "edited");

        assertThat(web(jar, temp.resolve("site"), null)).isZero();
        assertThat(temp.resolve("site/index.html")).hasContent("built");
        assertThat(err.toString()).isEmpty();

        put(root.resolve("core/src/main/A.java"), "edited");
        assertThat(SiteSources.fingerprintOf(root)).isNotEqualTo(built);
        assertThat(SiteSources.checkoutOf(root.resolve("unpacked/lib/synclab.jar")))
                .isEmpty();
    }

    private int web(Path home, Path target, Path game) throws IOException {
        WebCommand command = new WebCommand(new Terminal(out, new PrintWriter(err), false, false), home);
        command.folder = target;
        command.game = game;
        return command.call();
    }

    private Path download(String... namesAndTexts) throws IOException {
        write(temp.resolve("download").resolve(SiteSources.BUILT), namesAndTexts);
        return temp.resolve("download/lib/synclab.jar");
    }

    private Path checkout() throws IOException {
        put(temp.resolve("checkout/web/pom.xml"), "<artifactId>synclab-core</artifactId>");
        put(temp.resolve("checkout/core/pom.xml"), "");
        return temp.resolve("checkout/cli/target/launcher/synclab.jar");
    }

    private static void write(Path target, String... namesAndTexts) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (int index = 0; index < namesAndTexts.length; index += 2) {
            files.put(namesAndTexts[index], namesAndTexts[index + 1].getBytes(UTF_8));
        }
        new SiteFolder(target).write(files);
    }

    private static void put(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
