package synclab.stage.internal.scene;

import java.util.ArrayList;
import java.util.List;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRecording;

/** Draws one row of the stage: two machines, the wire between them, and the instrument that suits the engine. */
public final class RowScene {
    private static final double JOURNEY_ASPECT = 1.25;

    private RowScene() {}

    /** The row at this moment, for any size. */
    public static StagePicture.Source of(RowMoment moment) {
        return StagePicture.Source.of((width, height) -> draw(moment, width, height), width -> heightAt(moment, width));
    }

    public static StagePicture draw(RowMoment moment, double width, double height) {
        RowLayout layout = layoutOf(moment, width, height);
        StagePicture picture = new StagePicture(layout.zoom(), panelsOf(moment, layout));
        return layout.isNarrow() ? picture.withTypeOfAtLeast(NarrowLayout.LEAST_TYPE) : picture;
    }

    /** It is the same all through a run, so that nothing under the picture moves. */
    private static double heightAt(RowMoment moment, double width) {
        double aspect = moment.recording().field().aspect();
        if (moment.recording().kind() == RowKind.ALONE) {
            return NarrowLayout.heightOfOneMachine();
        }
        // A key's journey is long, and its boards matter less, so they are kept as low as a wider field's.
        double shape = moment.journey().isPresent() ? Math.max(aspect, JOURNEY_ASPECT) : aspect;
        return NarrowLayout.suits(width)
                ? NarrowLayout.heightAt(width, shape, narrowInstruments(moment, width))
                : RowLayout.heightAt(width, aspect, wideInstruments(moment));
    }

    private static RowLayout layoutOf(RowMoment moment, double width, double height) {
        boolean alone = moment.recording().kind() == RowKind.ALONE;
        double aspect = moment.recording().field().aspect();
        if (NarrowLayout.suits(width)) {
            return alone
                    ? NarrowLayout.ofOneMachine(width, height)
                    : NarrowLayout.of(width, height, aspect, narrowInstruments(moment, width));
        }
        RowLayout forTwo = RowLayout.of(width, height, aspect, wideInstruments(moment));
        return alone ? forTwo.forOneMachine() : forTwo;
    }

    private static double wideInstruments(RowMoment moment) {
        return moment.journey().map(JourneyDrawing::wideHeightOf).orElse(0.0);
    }

    private static double narrowInstruments(RowMoment moment, double width) {
        if (moment.journey().isPresent()) {
            return JourneyDrawing.narrowHeightOf(moment, moment.journey().get(), width - 2 * NarrowLayout.MARGIN);
        }
        boolean onlyKeys =
                !moment.recording().kind().hasPeers() && !moment.parts().contains(StagePart.CHART);
        return onlyKeys ? ClientDrawing.KEYS_HEIGHT : NarrowLayout.INSTRUMENTS;
    }

    private static List<Panel> panelsOf(RowMoment moment, RowLayout layout) {
        StageRecording recording = moment.recording();
        List<Panel> panels =
                new ArrayList<>(new ScreenDrawing(moment, recording.left()).panelsAround(layout.leftBoard()));
        if (recording.kind() == RowKind.ALONE) {
            panels.add(KeyTableDrawing.ofOneMachine(moment, layout));
            return panels;
        }
        panels.addAll(new ScreenDrawing(moment, recording.right()).panelsAround(layout.rightBoard()));
        if (layout.wire().height() > 0) {
            panels.addAll(new WireDrawing(moment, layout).panels());
        }
        if (layout.instruments().height() > 0) {
            panels.addAll(instrumentsOf(moment, layout));
        }
        return panels;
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
