package synclab.ui.internal.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.window.DashboardFixture;

class ExportTest extends DashboardFixture {
    private static final String MENU = "statesync-prediction-chart0-export";

    @TempDir
    Path folder;

    @Test
    void aChartIsSavedAsAPictureAndAsData() throws IOException {
        open("rubber-band");
        List<String> rows = Files.readAllLines(export("csv"));
        assertThat(rows.get(0)).isEqualTo("series,time_s,value,until_s");
        // The first input moves a tenth of a cell, in the tick at 0.1 s. Each of the 20 is corrected.
        assertThat(rows).contains("predicted,0.1,0.1,");
        assertThat(rows).filteredOn(row -> row.startsWith("correction,")).hasSize(20);

        assertThat(Files.readString(export("svg")))
                .contains("<svg", ">State sync · Prediction: Position<", ">Scenario: rubber-band<", ">predicted<");
        assertThat(suggestedFile).isEqualTo("rubber-band-state-sync-prediction-position.svg");
        BufferedImage picture = ImageIO.read(export("png").toFile());
        assertThat(picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                .contains(ChartStyle.awt(Palette.of(Ink.STATESYNC)).getRGB());

        chosenFile = folder.resolve("missing").resolve("chart.png");
        choose(MENU, "png");
        assertThat(text("banner")).startsWith("⚠").contains("chart.png");
    }

    @Test
    void theLegendLeavesOutWhatIsNotDrawn() throws IOException {
        open("rubber-band", "world.speed_percent=100");
        assertThat(Files.readString(export("svg"))).contains(">server<").doesNotContain(">correction<");
    }

    private Path export(String format) {
        chosenFile = folder.resolve("chart." + format);
        choose(MENU, format);
        return chosenFile;
    }
}
