package synclab.exercises.internal.handout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Collects files, and writes them as a zip in which scripts stay executable. */
public final class ZipWriter {
    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final Set<String> scripts = new HashSet<>();

    public void add(String name, byte[] bytes) {
        files.put(name, bytes);
    }

    public void add(String name, String text) {
        add(name, text.getBytes(UTF_8));
    }

    public void addScript(String name, String text) {
        add(name, text);
        scripts.add(name);
    }

    public List<String> names() {
        return List.copyOf(files.keySet());
    }

    public void writeTo(OutputStream out) throws IOException {
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
                entry.setUnixMode(UnixStat.FILE_FLAG | (scripts.contains(file.getKey()) ? 0755 : 0644));
                zip.putArchiveEntry(entry);
                zip.write(file.getValue());
                zip.closeArchiveEntry();
            }
        }
    }
}
