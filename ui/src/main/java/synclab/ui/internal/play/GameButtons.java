package synclab.ui.internal.play;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.layout.StackPane;
import synclab.stage.internal.play.RoundGame;
import synclab.ui.internal.kit.SegmentedButtons;

/** Chooses the game of the next round. It has a button for a user's game only once the window has one. */
final class GameButtons extends StackPane {
    private final RoundModel model;
    private final Consumer<RoundGame> onChoice;
    private List<RoundGame.Title> shownTitles = List.of();
    private SegmentedButtons<RoundGame.Title> buttons = buttonsFor(shownTitles);

    GameButtons(RoundModel model, Consumer<RoundGame> onChoice) {
        this.model = model;
        this.onChoice = onChoice;
        getStyleClass().add("games");
        setMinWidth(USE_PREF_SIZE);
        setMaxHeight(USE_PREF_SIZE);
    }

    void refresh() {
        List<RoundGame.Title> titles = model.titles();
        if (!titles.equals(shownTitles)) {
            shownTitles = titles;
            buttons = buttonsFor(titles);
            getChildren().setAll(buttons);
        }
        buttons.show(model.round().setup().game().title());
        setDisable(model.round().isUnderWay());
    }

    private SegmentedButtons<RoundGame.Title> buttonsFor(List<RoundGame.Title> titles) {
        return new SegmentedButtons<>("play.game", titles, title -> onChoice.accept(model.gameOf(title)));
    }
}
