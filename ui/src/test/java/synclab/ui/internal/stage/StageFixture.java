package synclab.ui.internal.stage;

import java.util.List;
import synclab.stage.internal.picture.Panel;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.painter.PictureView;
import synclab.ui.internal.window.DashboardFixture;

/** The window, opened on the stage. */
public abstract class StageFixture extends DashboardFixture {
    protected StageFixture() {
        firstScreen = ScreenName.STAGE;
    }

    /** The words of one panel of a picture; none if the picture has no such panel. */
    public List<String> drawn(String pictureId, String panel) {
        PictureView picture = (PictureView) node(pictureId);
        return read(picture::picture).panel(panel).map(Panel::texts).orElse(List.of());
    }
}
