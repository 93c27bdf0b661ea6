package synclab.ui.internal.look;

import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Scales its content up as far as it can while the content still has the least size that its layout needs. */
final class ProjectorZoom extends Region {
    private static final double LEAST_WIDTH = 1050;
    private static final double LEAST_HEIGHT = 570;

    private final Region content;
    private final Scale scale = new Scale();

    ProjectorZoom(Region content) {
        this.content = content;
        content.getTransforms().add(scale);
        getChildren().add(content);
    }

    @Override
    protected void layoutChildren() {
        double factor = Math.max(1, Math.min(getWidth() / LEAST_WIDTH, getHeight() / LEAST_HEIGHT));
        scale.setX(factor);
        scale.setY(factor);
        content.resizeRelocate(0, 0, Math.floor(getWidth() / factor), Math.floor(getHeight() / factor));
    }
}
