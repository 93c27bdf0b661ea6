package synclab.web.internal.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** A list to choose one item from. */
public final class Menu<T> {
    private final HTMLSelectElement select;
    private final List<T> items = new ArrayList<>();

    public Menu(String id, Consumer<T> onChoice) {
        select = (HTMLSelectElement) Html.with(Html.of("select", ""), "id", id);
        Html.on(select, "change", event -> onChoice.accept(items.get(select.getSelectedIndex())));
    }

    public HTMLElement element() {
        return select;
    }

    public Menu<T> add(List<T> more, Function<T, String> nameOf) {
        return addTo(select, more, nameOf);
    }

    /** Adds items under a heading. */
    public void addGroup(String heading, List<T> more, Function<T, String> nameOf) {
        HTMLElement group = Html.with(Html.of("optgroup", ""), "label", heading);
        Html.add(select, group);
        addTo(group, more, nameOf);
    }

    public void show(T item) {
        if (select.getSelectedIndex() != items.indexOf(item)) {
            select.setSelectedIndex(items.indexOf(item));
        }
    }

    /** The menu under a visible name. */
    public HTMLElement captioned(String caption) {
        return Html.of("label", "captioned", Html.text("span", "", caption), select);
    }

    private Menu<T> addTo(HTMLElement parent, List<T> more, Function<T, String> nameOf) {
        items.addAll(more);
        more.forEach(item -> Html.add(parent, Html.text("option", "", nameOf.apply(item))));
        return this;
    }
}
