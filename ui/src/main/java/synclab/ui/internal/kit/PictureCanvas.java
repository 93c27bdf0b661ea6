package synclab.ui.internal.kit;

import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** A canvas that fills the space it is given, and paints a picture again only when it has changed. */
public abstract class PictureCanvas<P> extends Region {
    private final Canvas canvas;
    private final Scale shrink = new Scale();
    private @Nullable P picture;

    public PictureCanvas() {
        this(new Canvas());
    }

    public PictureCanvas(Canvas canvas) {
        this.canvas = canvas;
        canvas.setManaged(false);
        canvas.getTransforms().add(shrink);
        getChildren().add(canvas);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        localToSceneTransformProperty().addListener((property, old, transform) -> {
            if (transform.getMxx() != old.getMxx()) {
                requestLayout();
            }
        });
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    public final void show(P next) {
        if (!next.equals(picture)) {
            picture = next;
            repaint();
        }
    }

    public final Optional<P> picture() {
        return Optional.ofNullable(picture);
    }

    public abstract void paint(GraphicsContext pen, P picture, double width, double height);

    public void beforeResize() {}

    /**
     * A canvas blurs when it is scaled up. So under the projector's zoom it gets more pixels, and is scaled down to
     * fit.
     */
    @Override
    protected final void layoutChildren() {
        double zoom = getLocalToSceneTransform().getMxx();
        if (canvas.getWidth() != zoom * getWidth() || canvas.getHeight() != zoom * getHeight()) {
            beforeResize();
            canvas.setWidth(zoom * getWidth());
            canvas.setHeight(zoom * getHeight());
            shrink.setX(1 / zoom);
            shrink.setY(1 / zoom);
            repaint();
        }
    }

    private void repaint() {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        // Under a zoom the size has a fraction, and a pixel that is only partly cleared keeps some of the old picture.
        pen.clearRect(0, 0, Math.ceil(canvas.getWidth()), Math.ceil(canvas.getHeight()));
        if (picture != null && canvas.getWidth() > 0 && canvas.getHeight() > 0) {
            pen.save();
            pen.scale(1 / shrink.getX(), 1 / shrink.getY());
            pen.setTextBaseline(VPos.CENTER);
            paint(pen, picture, canvas.getWidth() * shrink.getX(), canvas.getHeight() * shrink.getY());
            pen.restore();
        }
    }
}
