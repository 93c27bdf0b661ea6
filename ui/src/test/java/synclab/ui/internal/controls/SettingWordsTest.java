package synclab.ui.internal.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.internal.settings.SettingGroup;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.messages.Messages;

/** It needs no window. {@code MessagesTest} then checks that Chinese has every message that English has. */
class SettingWordsTest {
    private static final List<Scenario> BUILT_INS =
            Scenarios.builtInNames().stream().map(Scenarios::builtIn).toList();

    @Test
    void everyDeclaredControlAndGroupHasItsWords() {
        List<String> wanted = new ArrayList<>();
        for (SettingGroup group : SettingGroup.values()) {
            wanted.add("group." + Messages.keyOf(group));
        }
        for (Declaration<?> declaration : Declarations.all()) {
            if (declaration.control().isPresent()) {
                wanted.addAll(messagesOf(declaration));
            }
        }

        assertThat(wanted)
                .filteredOn(key -> Messages.find(key).isEmpty())
                .as("missing from settings.properties")
                .isEmpty();
    }

    private static List<String> messagesOf(Declaration<?> declaration) {
        String path = declaration.setting().path();
        List<String> keys = new ArrayList<>(List.of(path));
        if (declaration.choices().isEmpty()) {
            keys.add(path + ".hint");
        }
        if (!BUILT_INS.stream().allMatch(declaration.control().orElseThrow().enabledIf())) {
            keys.add(path + ".unused");
        }
        for (Object choice : declaration.choices()) {
            String key = path + "." + Messages.keyOf((Enum<?>) choice);
            keys.addAll(List.of(key, key + ".hint"));
        }
        return keys;
    }
}
