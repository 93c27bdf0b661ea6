package synclab.ui.internal.tour;

import atlantafx.base.theme.Styles;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.stage.StageWidgets;

/** The card that offers the tour to a new student. */
final class TourOffer extends VBox {
    TourOffer(Runnable accept, Runnable decline) {
        StageWords words = StageWidgets.words();
        setId("tour-offer");
        getStyleClass().add("tour-offer");
        setMaxWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Widgets.styled(Widgets.prose(words.get("tour.offer")), "tour-title"),
                        Widgets.styled(Widgets.prose(words.get("tour.offer.text")), "tour-text"),
                        Widgets.styled(
                                new HBox(
                                        Widgets.styled(
                                                StageWidgets.button("tour-accept", "tour.accept", accept),
                                                Styles.SUCCESS),
                                        StageWidgets.button("tour-decline", "tour.decline", decline)),
                                "tour-buttons"));
    }
}
