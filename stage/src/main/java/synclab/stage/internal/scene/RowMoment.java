package synclab.stage.internal.scene;

import java.util.Optional;
import java.util.Set;
import synclab.stage.internal.recording.Journey;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.words.StageWords;

/**
 * What one row is to show.
 *
 * @param smooth whether things glide between frames, as they should while the run plays
 * @param journey the key press that is being followed
 */
public record RowMoment(
        StageRecording recording,
        long micros,
        boolean smooth,
        Set<StagePart> parts,
        Optional<Journey> journey,
        StageWords words) {}
