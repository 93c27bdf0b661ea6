package synclab.web.internal.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.runner.internal.compiler.InMemoryCompiler;

class SiteWriterTest {
    private static final Path SITE = Path.of("src/main/resources/synclab/web/site");

    @TempDir
    Path folder;

    @Test
    void onlyTheAddressOfAChangedFileChanges() throws IOException {
        List<String> first = pageWithScript("one");
        List<String> second = pageWithScript("two");

        assertThat(first)
                .filteredOn(line -> line.matches(".*(stylesheet|<script).*"))
                .isNotEmpty()
                .allMatch(line -> line.contains("?v="));
        assertThat(second)
                .filteredOn(line -> !first.contains(line))
                .singleElement()
                .asString()
                .contains("src=\"synclab.js?v=");
    }

    /** A new version of a library may bring a new notice, which the site must then carry. */
    @Test
    void theLicencesHoldSyncLabsOwnAndEachLibrarysNotice() throws IOException {
        String licences = Files.readString(SITE.resolve("licences.txt"));

        assertThat(licences)
                .containsIgnoringWhitespaces(
                        Files.readString(Path.of("../LICENSE")), org.bouncycastle.LICENSE.licenseText);
        for (Class<?> library :
                List.of(JsonFactory.class, WordUtils.class, StringUtils.class, CSVFormat.class, FileUtils.class)) {
            try (ZipFile jar = new ZipFile(InMemoryCompiler.homeOf(library).toFile())) {
                ZipEntry notice = jar.stream()
                        .filter(entry -> entry.getName().startsWith("META-INF/NOTICE"))
                        .findFirst()
                        .orElseThrow();
                assertThat(licences)
                        .containsIgnoringWhitespaces(
                                new String(jar.getInputStream(notice).readAllBytes(), UTF_8));
            }
        }
    }

    private List<String> pageWithScript(String script) throws IOException {
        FileUtils.copyDirectory(SITE.toFile(), folder.toFile());
        Files.writeString(folder.resolve(ScriptCompiler.SCRIPT), script);
        SiteWriter.addVersions(folder);
        return Files.readAllLines(folder.resolve("index.html"));
    }
}
