package synclab.ui.internal.painter;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.StagePicture;

/** Shows a {@link StagePicture}. Each panel has a canvas of its own, so a frame paints only the panels that changed. */
public final class PictureView extends Region {
    private final Map<String, PanelCanvas> canvases = new HashMap<>();
    private StagePicture picture = new StagePicture(1, List.of());
    private StagePicture.Source source = (width, height) -> picture;

    public PictureView() {
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        widthProperty().addListener((property, old, width) -> redraw());
        heightProperty().addListener((property, old, height) -> redraw());
    }

    /** Shows the source's picture, and asks it again whenever the size changes. */
    public void show(StagePicture.Source next) {
        source = next;
        redraw();
    }

    public StagePicture picture() {
        return picture;
    }

    public void onLink(Consumer<Panel.KeyLink> follow) {
        // The picture may move on between a press and its release, so a click counts at the press.
        setOnMousePressed(event -> picture.linkAt(event.getX(), event.getY()).ifPresent(follow));
        setOnMouseMoved(
                event -> setCursor(picture.linkAt(event.getX(), event.getY()).isPresent() ? Cursor.HAND : null));
    }

    /** The picture's words change in every frame, so they are gathered only when a screen reader asks. */
    @Override
    public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.TEXT
                ? String.join("\n", picture.texts())
                : super.queryAccessibleAttribute(attribute, parameters);
    }

    private void redraw() {
        if (getWidth() < 1 || getHeight() < 1) {
            return;
        }
        picture = source.draw(getWidth(), getHeight());
        double zoom = picture.zoom();
        List<Node> shown = new ArrayList<>();
        for (Panel panel : picture.panels()) {
            PanelCanvas canvas = canvases.computeIfAbsent(panel.name(), unused -> new PanelCanvas());
            Area area = panel.area();
            canvas.setManaged(false);
            canvas.resizeRelocate(
                    Math.rint(zoom * area.x()),
                    Math.rint(zoom * area.y()),
                    Math.max(0, Math.ceil(zoom * area.width())),
                    Math.max(0, Math.ceil(zoom * area.height())));
            canvas.show(new PanelCanvas.Zoomed(panel, zoom));
            shown.add(canvas);
        }
        if (!shown.equals(getChildren())) {
            getChildren().setAll(shown);
        }
    }
}
