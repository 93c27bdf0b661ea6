package synclab.ui.internal.look;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.application.Application;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import synclab.stage.internal.messages.Messages;
import synclab.ui.Look;

/** Puts a {@link Look} into effect, for whatever is built from now on. */
public final class Styling {
    private static Look.Theme theme = Look.Theme.LIGHT;
    private static boolean projector;

    private Styling() {}

    public static void use(Look look) {
        Messages.use(look.language());
        theme = look.theme();
        projector = look.projector();
    }

    static Look.Theme theme() {
        return theme;
    }

    public static Look look() {
        return new Look(Messages.locale(), theme, projector);
    }

    /** Makes the dashboard's scene, zoomed in projector mode. */
    public static Scene sceneOf(Region content, Function<Parent, Scene> newScene) {
        Scene scene = newScene.apply(projector ? new ProjectorZoom(content) : content);
        applyTheme(scene);
        if (projector) {
            scene.getStylesheets().add(sheet("projector"));
        }
        return scene;
    }

    public static void applyTheme(Scene scene) {
        Application.setUserAgentStylesheet(
                (theme == Look.Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getStylesheets()
                .setAll(List.of(
                        sheet("dashboard"),
                        sheet("pages"),
                        sheet("stage"),
                        sheet("play"),
                        sheet(Messages.keyOf(theme))));
    }

    /**
     * Recolours the windows of real games. They cannot be rebuilt as the dashboard is, since their games are under way.
     */
    public static void applyThemeToWindowsOf(Window owner) {
        for (Window window : List.copyOf(Window.getWindows())) {
            if (window instanceof Stage stage && owner.equals(stage.getOwner())) {
                applyTheme(stage.getScene());
            }
        }
    }

    private static String sheet(String name) {
        return Objects.requireNonNull(Styling.class.getResource("/synclab/ui/" + name + ".css"))
                .toExternalForm();
    }
}
