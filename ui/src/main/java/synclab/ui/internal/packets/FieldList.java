package synclab.ui.internal.packets;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Kind;
import synclab.runner.Inspection;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Widgets;

/** A packet's fields, one to a line: where it starts, its bytes, its name and its value. */
final class FieldList extends ListView<FieldList.DecodedField> {
    record DecodedField(int offset, String hex, String name, String value) {}

    private static final int BYTES_IN_A_LINE = 6;

    FieldList() {
        setId("fields");
        setAccessibleText(Messages.get("inspector.fields"));
        setCellFactory(view -> new FieldCell());
        setFixedCellSize(18);
        setPrefHeight(0);
    }

    /**
     * Lists a packet's fields. A long field takes several lines, and bytes that belong to no field get lines with no
     * name.
     */
    void show(Inspection inspection, List<Kind> kinds) {
        byte[] bytes = inspection.packet().bytes();
        List<DecodedField> fields = new ArrayList<>();
        int next = 0;
        for (synclab.core.wire.Label label : ThingLabels.named(inspection.labels(), kinds)) {
            add(fields, bytes, next, label.offset(), "", "");
            next = label.offset() + label.length();
            add(
                    fields,
                    bytes,
                    label.offset(),
                    next,
                    Messages.find("field." + label.name()).orElse(label.name()),
                    label.value());
        }
        add(fields, bytes, next, bytes.length, "", "");
        getItems().setAll(fields);
    }

    private static void add(List<DecodedField> fields, byte[] bytes, int from, int to, String name, String value) {
        for (int at = from; at < to; at += BYTES_IN_A_LINE) {
            String hex = HexFormat.ofDelimiter(" ").formatHex(bytes, at, Math.min(to, at + BYTES_IN_A_LINE));
            fields.add(at == from ? new DecodedField(at, hex, name, value) : new DecodedField(at, hex, "", ""));
        }
    }

    private static final class FieldCell extends ListCell<DecodedField> {
        private final Label offset = Widgets.styled(new Label(), "offset");
        private final Label hex = Widgets.styled(new Label(), "hex");
        private final Label name = Widgets.styled(new Label(), "field");
        private final HBox lead = Widgets.styled(new HBox(offset, hex, name), "lead");

        FieldCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable DecodedField field, boolean empty) {
            super.updateItem(field, empty);
            setGraphic(field == null ? null : lead);
            setText(field == null ? null : field.value());
            if (field != null) {
                offset.setText(String.valueOf(field.offset()));
                hex.setText(field.hex());
                name.setText(field.name());
            }
        }
    }
}
