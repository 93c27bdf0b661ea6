package synclab.exercises.internal.ownlabs;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.CaseUtils;
import synclab.exercises.internal.labkit.LabResources;
import synclab.exercises.internal.ownlabs.cases.CasesReader;
import synclab.exercises.internal.ownlabs.folder.LabFolder;
import synclab.exercises.internal.ownlabs.folder.LabManifest;
import synclab.exercises.labs.Materials;

/**
 * The working lab that an instructor starts from.
 *
 * @param name the lab's, from which its answer file is named too, so that two new labs do not clash
 */
public record LabTemplate(int number, String name, boolean isBrief) {
    private static final String CLASS = "MyReckoner";
    private static final String SCENARIO = "design";
    private static final List<String> CODE_FILES = List.of(
            LabFolder.MANIFEST,
            LabFolder.README,
            LabFolder.HINTS,
            CasesReader.FILE,
            "starter/MyReckoner.java",
            "solution/MyReckoner.java",
            "wrong/never-resends/MyReckoner.java");
    private static final List<String> BRIEF_FILES =
            List.of(LabFolder.MANIFEST, LabFolder.HINTS, "starter/design.toml", "solution/design.toml");

    /** The lab is named after its folder, if that can be a name. */
    public static LabTemplate forFolder(Path folder, int number, boolean isBrief) {
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^[-0-9]+|-$", "");
        boolean usable = LabManifest.isName(name)
                && !List.of("lab", "cases", "student", "synclab-course").contains(name);
        return new LabTemplate(number, usable ? name : "exercise-" + number, isBrief);
    }

    public String fileName() {
        return isBrief ? name + ".toml" : className() + ".java";
    }

    /** The text of each file, by its path in the folder. */
    public Map<String, String> files() {
        // The examples have solutions, so they are kept with the answers, which a handout leaves out.
        LabResources.requireAnswers();
        Map<String, String> files = new LinkedHashMap<>();
        for (String path : isBrief ? BRIEF_FILES : CODE_FILES) {
            files.put(
                    path.replace(isBrief ? SCENARIO + ".toml" : CLASS + ".java", fileName()),
                    Materials.text(Materials.ANSWERS + "new-lab/" + (isBrief ? "brief/" : "code/") + path)
                            .replace(CLASS, className())
                            .replace("package lab17;", "package lab" + number + ";")
                            .replace("@NUMBER@", Integer.toString(number))
                            .replace("@NAME@", name));
        }
        return files;
    }

    private String className() {
        return "My" + CaseUtils.toCamelCase(name, true, '-');
    }
}
