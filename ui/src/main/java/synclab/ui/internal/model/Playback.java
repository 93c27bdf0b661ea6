package synclab.ui.internal.model;

import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import synclab.stage.internal.viewing.Playhead;

/** The window's playhead, which JavaFX drives and can listen to. */
public final class Playback extends Playhead {
    private final LongProperty now = new SimpleLongProperty();
    private final LongProperty end = new SimpleLongProperty();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final ObjectProperty<Integer> speedPercent = new SimpleObjectProperty<>(speed());
    private final TimeZoom zoom = new TimeZoom();
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            long elapsed = lastNanos == 0 ? 0 : (nanos - lastNanos) / 1000;
            lastNanos = nanos;
            advance(elapsed);
        }
    };
    private long lastNanos;
    private Runnable beforeSeek = () -> {};

    public Playback() {
        now.addListener((property, old, micros) -> zoom.follow(micros.longValue()));
        speedPercent.addListener((property, old, percent) -> setSpeed(percent));
    }

    public TimeZoom zoom() {
        return zoom;
    }

    public ReadOnlyLongProperty now() {
        return now;
    }

    public ReadOnlyLongProperty end() {
        return end;
    }

    public ReadOnlyBooleanProperty playing() {
        return playing;
    }

    public ObjectProperty<Integer> speedPercent() {
        return speedPercent;
    }

    /** Copies the position, speed and state of the playhead in the view that this one replaces. */
    public void takeOver(Playback earlier) {
        copy(earlier);
        zoom.takeOver(earlier.zoom);
    }

    void beforeSeek(Runnable action) {
        beforeSeek = action;
    }

    @Override
    public void seek(long micros) {
        beforeSeek.run();
        super.seek(micros);
    }

    public void close() {
        timer.stop();
    }

    @Override
    protected void changed() {
        end.set(endMicros());
        now.set(nowMicros());
        if (speedPercent.get() != speed()) {
            speedPercent.set(speed());
        }
        if (isPlaying() != playing.get()) {
            lastNanos = 0;
            if (isPlaying()) {
                timer.start();
            } else {
                timer.stop();
            }
            playing.set(isPlaying());
        }
    }
}
