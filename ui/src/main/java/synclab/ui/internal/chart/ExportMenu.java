package synclab.ui.internal.chart;

import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.SVGPath;
import synclab.runner.scenario.BadInput;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.ui.internal.files.FileDialogs;
import synclab.ui.internal.files.SaveTarget;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.kit.Widgets;

/** The button in a chart's corner. Its request travels up to the scene, so a chart need not know about files. */
public final class ExportMenu extends MenuButton {
    private static final EventType<ExportEvent> REQUESTED = new EventType<>("EXPORT_REQUESTED");

    @SuppressWarnings("serial") // It is never serialised.
    private static final class ExportEvent extends Event {
        private final String name;
        private final FileDialogs.FileType kind;
        private final Consumer<Path> write;

        ExportEvent(String name, FileDialogs.FileType kind, Consumer<Path> write) {
            super(REQUESTED);
            this.name = name;
            this.kind = kind;
            this.write = write;
        }
    }

    public ExportMenu(String chartId, Supplier<ChartExport> export) {
        setId(chartId + "-export");
        SVGPath icon = Widgets.styled(new SVGPath(), "glyph");
        icon.setContent("M4 0h2v4h3L5 8L1 4h3zM0 9h10v1.5H0z");
        setGraphic(icon);
        setAccessibleText(Messages.get("export"));
        Widgets.explain(Widgets.styled(this, "export"), "export");
        StackPane.setAlignment(this, Pos.TOP_RIGHT);
        offer(export, FileDialogs.FileType.PNG, ChartExport::writePng);
        offer(export, FileDialogs.FileType.SVG, ChartExport::writeSvg);
        offer(export, FileDialogs.FileType.CSV, ChartExport::writeCsv);
    }

    /** Saves the file whenever any export menu in the scene asks for one. */
    public static void handleExports(Scene scene, FileDialogs dialogs, Banner banner) {
        scene.addEventHandler(
                REQUESTED,
                request -> SaveTarget.choose(dialogs, request.kind, request.name)
                        .ifPresent(file -> {
                            try {
                                request.write.accept(file);
                                banner.showNote(Messages.get("export.done", file));
                            } catch (BadInput e) {
                                banner.showError(Refusals.explain(e));
                            }
                        }));
    }

    private void offer(Supplier<ChartExport> export, FileDialogs.FileType kind, BiConsumer<ChartExport, Path> write) {
        MenuItem item = new MenuItem(Messages.get("files." + Messages.keyOf(kind) + ".save") + "…");
        item.setId(getId() + "-" + Messages.keyOf(kind));
        item.setOnAction(event -> {
            ChartExport chart = export.get();
            fireEvent(new ExportEvent(chart.caption().fileName(), kind, file -> write.accept(chart, file)));
        });
        getItems().add(item);
    }
}
