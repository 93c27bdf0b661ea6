package synclab.ui.internal.lens;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.core.Rules;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.runner.Cells;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.board.GridPicture;
import synclab.ui.internal.board.GridView;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.recording.ShotTarget;

/**
 * Shows a watched player's latest shot on up to three boards: what the shooter saw, the world in which the shot was
 * judged, and where everyone really was.
 */
final class ShotView implements Lens.View {
    static final Lens LENS = Lens.of("shots", Lens.GAME_ENGINES, ShotView::new)
            .following(Settings.LAG_COMPENSATION, Settings.MAX_REWIND_MS)
            .followingValue(Settings.BOT, Bot.SNIPER::equals)
            .explaining(Incident.Kind.HIT, Incident.Kind.MISS, Incident.Kind.COVER, Incident.Kind.PEEK)
            .scoring(Metric.SHOTS, Metric.HITS);

    private final Label verdict = Widgets.styled(new Label(), "name");
    private final Label nothing = Widgets.styled(Widgets.hint(""), "nothing");
    private final ShotBoard seen;
    private final ShotBoard judged;
    private final ShotBoard actual;
    private final VBox shown = new VBox(2);
    private final StackPane root = new StackPane(shown, nothing);

    private static final class ShotBoard extends VBox {
        private final Label title = Widgets.styled(new Label(), "name");
        private final GridView grid = new GridView();
        private final Label offset = Widgets.styled(new Label(), "hint");

        ShotBoard(String id) {
            grid.setId(id + "-grid");
            offset.setId(id + "-offset");
            getStyleClass().add("exhibit");
            getChildren().addAll(title, Widgets.growing(grid), offset);
            setMinSize(0, 0);
        }

        void show(String heading, Recording recording, World world, Shot shot) {
            Playfield field = recording.field();
            title.setText(heading);
            if (field.isGrid()) {
                showOnGrid(field, world, shot.shooter(), ShotTarget.of(shot.judged(), shot.shooter()));
                return;
            }
            List<GridMark> marks = new ArrayList<>(List.of(new GridMark.Truth(field.boardOf(shot.actual()))));
            field.boardOf(world)
                    .player(shot.shooter())
                    .ifPresent(shooter -> marks.add(new GridMark.Aim(shooter, aimOf(recording, shot), shot.hit())));
            grid.show(new GridPicture(field, world, shot.shooter(), StatusTone.PLAIN, marks));
            int off = ShotTarget.furthestOff(shot, world);
            offset.setText(off == 0 ? Messages.get("shot.true") : Messages.get("shot.off", Cells.format(off)));
        }

        private void showOnGrid(Playfield field, World world, int shooter, Optional<ShotTarget> aim) {
            boolean hit = Rules.target(world, shooter).isPresent();
            List<GridMark> marks = List.of(new GridMark.Beam(world.position(shooter), hit));
            grid.show(new GridPicture(field, world, shooter, StatusTone.PLAIN, marks));
            offset.setText(aim.filter(at -> world.has(at.target()))
                    .map(at -> Messages.get("shot.offset", at.target(), Cells.format(at.offRow(world))))
                    .orElse(Messages.get("shot.nobody")));
        }
    }

    ShotView(Lens.Context context) {
        seen = new ShotBoard(context.id() + "-seen");
        judged = new ShotBoard(context.id() + "-judged");
        actual = new ShotBoard(context.id() + "-actual");
        verdict.setId(context.id() + "-verdict");
        shown.setMinSize(0, 0);
        shown.setAlignment(Pos.TOP_CENTER);
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public void showRun(ShownRun run) {
        Recording recording = run.recording();
        // Peers judge a shot in the frame in which it runs, so a third board would repeat the second.
        if (shown.getChildren().isEmpty()) {
            List<ShotBoard> boards =
                    recording.engine().hasPeers() ? List.of(seen, judged) : List.of(seen, judged, actual);
            shown.getChildren().addAll(Widgets.growing(Widgets.evenColumns(boards)), verdict);
        }
    }

    @Override
    public void showMoment(Recording recording, long micros) {
        Optional<TraceEvent.ShotJudged> latest = recording.tracks().stream()
                .flatMap(track -> track.of(TraceEvent.ShotJudged.class).latestAt(micros).stream())
                .max(Comparator.comparingLong(TraceEvent::micros));
        shown.setVisible(latest.isPresent());
        nothing.setVisible(latest.isEmpty());
        latest.ifPresentOrElse(event -> show(recording, event), () -> nothing.setText(whyNoShot(recording)));
    }

    private void show(Recording recording, TraceEvent.ShotJudged event) {
        Shot shot = event.shot();
        Scenario scenario = recording.scenario();
        String judge = scenario.get(Settings.LAG_COMPENSATION) ? "shot.rewound" : "shot.judged";
        seen.show(Messages.get("shot.seen", shot.shooter()), recording, seenBy(recording, shot), shot);
        judged.show(
                Messages.get(
                        recording.engine().hasPeers() ? "shot.frame" : judge,
                        shot.number() + scenario.openingFrames() + recording.joinedIn(shot.shooter())),
                recording,
                shot.judged(),
                shot);
        actual.show(Messages.get("shot.actual"), recording, shot.actual(), shot);
        (shot.hit() ? StatusTone.GOOD : StatusTone.BAD)
                .show(
                        verdict,
                        Messages.get(
                                shot.hit() ? "shot.hit" : "shot.miss", shot.number(), Units.seconds(event.micros())));
    }

    /**
     * Returns the world on the shooter's screen when it fired. A client reads its keys after drawing a tick. A peer
     * reads them before it steps, but after any rollback.
     */
    private static World seenBy(Recording recording, Shot shot) {
        NodeTrack shooter = recording.track(shot.shooter());
        List<TraceEvent.InputGiven> inputs = shooter.all(TraceEvent.InputGiven.class);
        if (shot.number() > inputs.size()) {
            return shot.actual(); // An impostor fired it, before the player had got that far.
        }
        long fired = inputs.get(shot.number() - 1).micros();
        if (!recording.engine().hasPeers()) {
            return shooter.frameAt(fired).world();
        }
        return shooter.of(TraceEvent.Rollback.class)
                .latestAt(fired)
                .filter(rollback -> rollback.micros() == fired)
                .map(TraceEvent.Rollback::after)
                .orElse(shooter.frameAt(fired - 1).world());
    }

    /** The angle in the input that fired, or else the way that the shooter faces, if the game says that. */
    private static OptionalInt aimOf(Recording recording, Shot shot) {
        Optional<Integer> aimed = recording
                .track(shot.shooter())
                .of(TraceEvent.InputGiven.class)
                .firstReaching(TraceEvent.InputGiven::number, shot.number())
                .flatMap(given -> Buttons.aim(given.buttons()).stream().boxed().findFirst());
        Optional<Integer> facing = shot.judged()
                .player(shot.shooter())
                .thing()
                .flatMap(own -> own.kind().facingField().map(own::get));
        return aimed.or(() -> facing).map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    private static String whyNoShot(Recording recording) {
        return recording.tracks().stream()
                .flatMap(
                        track -> track.all(TraceEvent.ShotJudged.class).stream().limit(1))
                .min(Comparator.comparingLong(TraceEvent::micros))
                .map(first -> Messages.get("shot.notYet", Units.seconds(first.micros())))
                .orElse(Messages.get(recording.field().isGrid() ? "shot.none" : "shot.none.any"));
    }
}
