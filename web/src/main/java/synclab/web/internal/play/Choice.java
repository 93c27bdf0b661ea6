package synclab.web.internal.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.messages.Messages;
import synclab.web.internal.dom.Html;

/** A row of buttons of which one is chosen. Its name and theirs are the messages {@code KEY} and {@code KEY.ITEM}. */
final class Choice<T extends Enum<T>> {
    private final HTMLElement element = Html.with(Html.of("div", "choice"), "role", "group");
    private final List<T> items;
    private final List<HTMLElement> buttons = new ArrayList<>();

    Choice(String key, List<T> items, Consumer<T> onChoice) {
        this.items = items;
        Html.with(Html.named(element, Messages.get(key)), "id", key.replace('.', '-'));
        for (T item : items) {
            String itemKey = key + "." + Messages.keyOf(item);
            buttons.add(Html.button(itemKey.replace('.', '-'), Messages.get(itemKey), () -> onChoice.accept(item)));
        }
        Html.fill(element, buttons);
    }

    HTMLElement element() {
        return element;
    }

    /** Gives a button other words than its message. */
    void rename(T item, String text) {
        Html.setText(buttons.get(items.indexOf(item)), text);
    }

    void show(T chosen, boolean isEnabled) {
        for (int index = 0; index < items.size(); index++) {
            Html.with(
                    buttons.get(index),
                    "aria-pressed",
                    String.valueOf(items.get(index).equals(chosen)));
            Html.setEnabled(buttons.get(index), isEnabled);
        }
    }
}
