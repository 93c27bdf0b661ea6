package synclab.stage.internal.scene;

import java.util.ArrayList;
import java.util.List;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRecording;

/** Draws one row of the stage: two machines, the wire between them, and the instrument that suits the engine. */
public final class RowScene {
    private RowScene() {}

    public static StagePicture draw(RowMoment moment, double width, double height) {
        StageRecording recording = moment.recording();
        boolean alone = recording.kind() == RowKind.ALONE;
        RowLayout forTwo = RowLayout.of(width, height, recording.field().aspect());
        RowLayout layout = alone ? forTwo.forOneMachine() : forTwo;
        List<Panel> panels = new ArrayList<>();
        panels.addAll(new ScreenDrawing(moment, recording.left()).panelsAround(layout.leftBoard()));
        if (alone) {
            panels.add(KeyTableDrawing.ofOneMachine(moment, layout));
            return new StagePicture(layout.zoom(), panels);
        }
        panels.addAll(new ScreenDrawing(moment, recording.right()).panelsAround(layout.rightBoard()));
        panels.addAll(new WireDrawing(moment, layout).panels());
        panels.addAll(instrumentsOf(moment, layout));
        return new StagePicture(layout.zoom(), panels);
    }

    private static List<Panel> instrumentsOf(RowMoment moment, RowLayout layout) {
        StageRecording recording = moment.recording();
        if (moment.journey().isPresent()) {
            return List.of(new JourneyDrawing(moment, moment.journey().get(), layout).panel());
        } else if (!recording.kind().hasPeers()) {
            return ClientDrawing.panels(moment, layout);
        } else if (recording.kind() != RowKind.NAIVE
                && recording.parting().firstDifferentAt(moment.micros()).isPresent()) {
            return PartingDrawing.panels(moment, layout);
        }
        return List.of(
                KeyTableDrawing.ofPeer(moment, layout, recording.left()),
                KeyTableDrawing.ofPeer(moment, layout, recording.right()));
    }
}
