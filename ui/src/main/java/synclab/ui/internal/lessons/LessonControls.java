package synclab.ui.internal.lessons;

import java.util.List;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Setting;
import synclab.ui.internal.controls.ControlGroups;
import synclab.ui.internal.controls.SettingControl;
import synclab.ui.internal.controls.SettingField;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.ScenarioModel;

/** Finds a control for each setting that a lesson offers, and keeps those on show up to date. */
final class LessonControls {
    private final ScenarioModel model;
    private final LensSelection selection;
    /** A second copy of the dashboard's controls, since a node can have only one parent. It is built on first use. */
    private List<SettingControl<?>> known = List.of();

    private List<SettingControl<?>> shown = List.of();

    LessonControls(ScenarioModel model, LensSelection selection) {
        this.model = model;
        this.selection = selection;
        model.current().addListener((property, old, entry) -> shown.forEach(SettingControl::refresh));
    }

    List<SettingControl<?>> show(Lesson lesson) {
        if (known.isEmpty()) {
            known = ControlGroups.build(model, selection).values().stream()
                    .flatMap(group -> group.controls().stream())
                    .toList();
        }
        shown = lesson.controls().stream()
                .distinct()
                .<SettingControl<?>>map(this::controlFor)
                .toList();
        for (SettingControl<?> control : shown) {
            control.onEdit(() -> selection.follow(control.binding.setting()));
            // A checklist says what its controls are for, and needs the room.
            control.setBrief(!lesson.steps().isEmpty());
            control.refresh();
        }
        return shown;
    }

    private SettingControl<?> controlFor(Setting<?> setting) {
        return known.stream()
                .filter(control -> control.binding.setting() == setting)
                .findFirst()
                .orElseGet(() -> new SettingField(model, setting));
    }
}
