package synclab.web.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.scene.RowMoment;
import synclab.stage.internal.scene.RowScene;
import synclab.stage.internal.scene.StageLabels;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.viewing.Playhead;
import synclab.stage.internal.viewing.RowStory;
import synclab.stage.internal.viewing.WatchList;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Menu;
import synclab.web.internal.painter.Picture;

/** One engine's row: its name and buttons, its picture, and its events. */
final class Row {
    private final Stage stage;
    private final StageWords words;
    private final HTMLElement element;
    private final HTMLElement title = Html.of("h2", "");
    private final Optional<Menu<Engine>> engines;
    private final HTMLElement motto = Html.of("p", "motto");
    private final HTMLElement next;
    private final HTMLElement follow;
    private final HTMLElement repair;
    private final Picture picture;

    /** Lies over the top row's picture while that waits to be started. */
    private final Optional<HTMLElement> start;

    private final EventPanel events;
    private @Nullable RowStory story;

    Row(Stage stage, int index, Optional<BiConsumer<Integer, Engine>> onEngine) {
        this.stage = stage;
        this.words = stage.site.words();
        String id = "row-" + index;
        engines = onEngine.map(handler -> new Menu<Engine>(id + "-engine", engine -> handler.accept(index, engine))
                .add(WatchList.ENGINES, engine -> nameOf(RowKind.of(engine))));
        next = stage.site.button(id + "-next", "events.next", this::chooseNext);
        follow = stage.site.button(id + "-follow", "follow", () -> stage.closeUp.followNext(story().recording()));
        repair = stage.site.button(id + "-repair", "repair", this::unfoldRepair);
        picture = new Picture(id + "-picture");
        picture.onLink(key -> {
            if (stage.isRecorded()) {
                stage.closeUp.follow(story().recording(), key);
            }
        });
        events = new EventPanel(id, words, event -> stage.choose(story(), event));

        HTMLElement header = Html.of("div", "row-header", title);
        engines.ifPresent(menu -> {
            title.setClassName("unseen");
            Html.add(header, Html.named(menu.element(), words.get("page.engine", index + 1)));
        });
        Html.add(header, motto, Html.of("div", "buttons", next, follow, repair));
        element = Html.with(Html.of("section", "row", header, picture.element(), events.element()), "id", id);
        start = index == 0
                ? Optional.of(stage.site.button("start", "page.play", stage::playOnRequest))
                : Optional.empty();
        start.ifPresent(button -> {
            button.setClassName("primary");
            element.insertBefore(button, events.element());
        });
    }

    HTMLElement element() {
        return element;
    }

    HTMLElement pictureElement() {
        return picture.element();
    }

    RowStory story() {
        return requireNonNull(story);
    }

    void show(RowStory fresh) {
        story = fresh;
        RowKind kind = fresh.recording().kind();
        element.setClassName("row " + kind.engine.key());
        Html.setText(title, nameOf(kind));
        Html.named(element, nameOf(kind));
        engines.ifPresent(menu -> menu.show(kind.engine));
        Html.setText(motto, new StageLabels(fresh.recording(), words).motto());
        Html.setShown(next, fresh.shows(StagePart.EVENTS));
        Html.setShown(follow, fresh.shows(StagePart.FOLLOW));
        Html.setShown(repair, fresh.shows(StagePart.REPAIR));
        Html.setShown(events.element(), fresh.shows(StagePart.EVENTS));
    }

    void draw() {
        Playhead playhead = stage.playhead();
        RowMoment moment = story().momentAt(playhead, words);
        picture.show(RowScene.of(moment));
        picture.describe(
                playhead.isPlaying(),
                words.get("page.picture", nameOf(story().recording().kind())));
        events.show(story(), playhead, stage.isOver());
        start.ifPresent(button -> Html.setShown(button, stage.awaitsStart()));
        boolean isRecorded = stage.isRecorded();
        Html.setEnabled(follow, isRecorded);
        Html.setEnabled(next, !isRecorded || story().hasEvents());
        Html.setEnabled(repair, !isRecorded || story().hasRepairs());
    }

    private String nameOf(RowKind kind) {
        return words.get("row." + StageWords.keyOf(kind));
    }

    private void chooseNext() {
        story().eventAfter(stage.playhead().nowMicros()).ifPresent(event -> stage.choose(story(), event));
    }

    private void unfoldRepair() {
        story().repairFrom(stage.playhead().nowMicros()).ifPresent(event -> {
            stage.choose(story(), event);
            stage.closeUp.unfold(story().recording(), event);
        });
    }
}
