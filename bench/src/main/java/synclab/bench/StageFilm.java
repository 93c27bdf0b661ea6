package synclab.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import javafx.scene.image.WritableImage;
import javax.imageio.ImageIO;
import synclab.runner.scenario.Scenarios;

/** Saves the frames of the README's animation: the first screen, from a lost packet to a correction. */
final class StageFilm {
    private static final long FROM_MICROS = 640_000;
    private static final long TO_MICROS = 1_480_000;

    /** Shown for 50 ms each, the frames play at a tenth of full speed. */
    private static final long FRAME_MICROS = 5000;

    private StageFilm() {}

    /** The argument is the folder for the frames. */
    public static void main(String[] args) {
        WindowDriver.drive(Scenarios.builtIn(Scenarios.defaultName()), scene -> film(scene, Path.of(args[0])));
    }

    private static void film(Scene scene, Path folder) throws IOException {
        WindowDriver.onFx(() -> {
            ((Button) scene.lookup("#tour-decline")).fire();
            WindowDriver.setSpeed(scene, 10);
        });
        for (long micros = FROM_MICROS; micros < TO_MICROS; micros += FRAME_MICROS) {
            double moment = (double) micros;
            WritableImage frame = WindowDriver.read(() -> {
                // Scrubbing pauses, and things glide between ticks only while the run plays.
                ((Slider) scene.lookup("#scrubber")).setValue(moment);
                ((Button) scene.lookup("#play")).fire();
                return scene.snapshot(null);
            });
            Path file = folder.resolve(String.format(Locale.ROOT, "%08d.png", micros));
            ImageIO.write(SwingFXUtils.fromFXImage(frame, null), "png", file.toFile());
        }
    }
}
