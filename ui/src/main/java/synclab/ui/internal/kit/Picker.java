package synclab.ui.internal.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;

/** A menu that shows its choice. Unlike a combo box, it is as wide as its text and leaves the arrow keys to the game. */
public final class Picker<T> extends MenuButton {
    private final Function<T, String> key;
    private final Function<T, String> name;
    private final Consumer<T> onChoice;
    private List<T> choices = List.of();

    /** Each menu item's id is the picker's id, a hyphen, and the key of its choice. */
    public Picker(String id, Function<T, String> key, Function<T, String> name, Consumer<T> onChoice) {
        this.key = key;
        this.name = name;
        this.onChoice = onChoice;
        setId(id);
        setMnemonicParsing(false);
        getStyleClass().add("picker");
    }

    public void show(List<T> offered, T chosen) {
        if (!offered.equals(choices)) {
            choices = offered;
            getItems().setAll(offered.stream().map(this::itemOf).toList());
        }
        for (int index = 0; index < choices.size(); index++) {
            CheckMenuItem item = (CheckMenuItem) getItems().get(index);
            item.setText(name.apply(choices.get(index)));
            item.setSelected(choices.get(index).equals(chosen));
        }
        setText(name.apply(chosen));
    }

    private CheckMenuItem itemOf(T choice) {
        CheckMenuItem item = new CheckMenuItem();
        item.setId(getId() + "-" + key.apply(choice));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> {
            // The click has toggled the item's check mark. Undo that, since only show() decides what is checked.
            item.setSelected(!item.isSelected());
            onChoice.accept(choice);
        });
        return item;
    }
}
