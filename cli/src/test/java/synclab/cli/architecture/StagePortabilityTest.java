package synclab.cli.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.World;

/** Keeps the stage module fit for other games, and for a compiler from Java to JavaScript. */
class StagePortabilityTest {
    /** What TeaVM 0.16 lacks, and what a browser cannot have. */
    private static final Pattern UNPORTABLE = Pattern.compile(String.join(
            "|",
            "java\\.util\\.(HexFormat|StringJoiner|prefs\\.).*",
            "java\\.util\\.regex\\.Matcher\\.replaceAll\\(java\\.util\\.function.*",
            "java\\.util\\.concurrent\\.(locks\\.|atomic\\.AtomicReferenceArray).*",
            "javax\\.crypto\\..*",
            "java\\.(security|awt|nio\\.file)\\..*",
            "java\\.net\\.(?!URL(En|De)coder\\.).*",
            "java\\.lang\\.Thread\\..*",
            ".*\\.parallel(Stream)?\\(.*"));

    @Test
    void theStageCallsNothingThatABrowserLacks() {
        assertThat(unportableCallsIn("synclab.stage.")).isEmpty();
        assertThat(unportableCallsIn("synclab.ui."))
                .as("the window does, which shows that the search works")
                .isNotEmpty();
    }

    @Test
    void whatIsDrawnKnowsNothingOfTheGridGame() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "synclab.stage.internal.picture",
                        "synclab.stage.internal.scene",
                        "synclab.stage.internal.tour",
                        "synclab.ui.internal.painter")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(World.class, Player.class, Position.class, Input.class, Rules.class)
                .check(Product.CLASSES);
    }

    private static List<String> unportableCallsIn(String prefix) {
        return Product.CLASSES.stream()
                .filter(type -> type.getName().startsWith(prefix))
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(call ->
                        UNPORTABLE.matcher(call.getTarget().getFullName()).matches())
                .map(call -> call.getDescription())
                .toList();
    }
}
