package synclab.exercises.labs;

import java.util.List;
import java.util.Set;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabResources;
import synclab.exercises.internal.labs.LabList;

/** What the internal packages may do with a {@link Lab}, which its public methods do not offer. */
final class LabInternalsImpl extends LabInternals {
    /** A handout keeps every lab's classes, but only the chosen labs' materials. A lab without them is left out. */
    private final List<Lab> builtIn = LabList.ALL.stream()
            .filter(lab -> LabResources.find(Materials.LABS + lab.folder() + "/hints.txt")
                    .isPresent())
            .map(lab -> wrap(lab, Set.of()))
            .toList();

    @Override
    protected LabDefinition unwrap(Lab lab) {
        return lab.definition();
    }

    @Override
    protected Lab wrap(LabDefinition definition, Set<String> checksLeftOut) {
        return definition instanceof CodeLabDefinition code
                ? new CodeLab(code, checksLeftOut)
                : new DesignLab((DesignLabDefinition) definition, checksLeftOut);
    }

    @Override
    protected List<Lab> everyLab() {
        return builtIn;
    }
}
