package synclab.stage.internal.play;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import synclab.core.Node;
import synclab.core.game.Buttons;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.scene.BoardDrawing;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.words.StageWords;

/** Draws one person's screen: the score and the clock, the board, and a line that says which keys steer, or who is awaited. */
final class PlayScreenDrawing {
    /** The heights of the lines above and below the board. */
    record Trim(double header, double footer) {
        static final Trim USUAL = new Trim(56, 32);
        static final Trim SMALL = new Trim(36, 24);
    }

    private static final long GO_MICROS = 500_000;
    private static final int HURRY_SECONDS = 5;

    private final PlayScene scene;
    private final PlayerScreen screen;
    private final Trim trim;
    private final MachineRecord machine;
    private final StageWords words;
    private final long micros;
    private final boolean isPlaying;

    /** Whether what the network does is marked and named. */
    private final boolean explains;

    private final Board board;

    PlayScreenDrawing(PlayScene scene, PlayerScreen screen, Trim trim) {
        this.trim = trim;
        this.scene = scene;
        this.screen = screen;
        this.machine = screen.machine();
        this.words = scene.words();
        this.micros = Math.max(0, scene.micros());
        this.isPlaying = scene.state() == PlayScene.State.PLAYING;
        this.explains = isPlaying && !scene.isBlind();
        this.board = machine.boardAt(micros, isPlaying);
    }

    /** The header and the footer are {@code width} wide, which may be more than the board is. */
    List<Panel> panelsAround(Area area, double width) {
        double left = area.x() - Math.floor((width - area.width()) / 2);
        return List.of(
                header(new Area(left, area.y() - trim.header(), width, trim.header())),
                board(area),
                footer(new Area(left, area.bottom(), width, trim.footer())));
    }

    private Panel header(Area area) {
        Pen pen = new Pen(nameOf("score"), area);
        double third = pen.width() / 3;
        double size = Math.floor(Math.min(trim.header() * 5 / 7, pen.width() / 11));
        List<Board.Score> scores = twoScores();
        for (int index = 0; index < scores.size(); index++) {
            Board.Score score = scores.get(index);
            Ink ink = Ink.of(score.player());
            String name = Debrief.nameOf(score.player(), scene.screens(), words);
            Lettering small = Lettering.bold(Math.floor(size / 2), ink);
            double nameWidth = Math.ceil(small.widthOf(name)) + size / 3;
            boolean onLeft = index == 0;
            Align align = onLeft ? Align.LEFT : Align.RIGHT;
            pen.write(name, new Area(onLeft ? 0 : pen.width() - nameWidth, 0, nameWidth, trim.header()), align, small);
            pen.write(
                    String.valueOf(score.points()),
                    new Area(onLeft ? nameWidth : 2 * third, 0, third - nameWidth, trim.header()),
                    align,
                    Lettering.bold(size, ink));
        }
        boolean hurry = isPlaying && scene.secondsLeft() <= HURRY_SECONDS;
        pen.write(
                words.get("play.clock", scene.secondsLeft() / 60, scene.secondsLeft() % 60),
                new Area(third, 0, third, trim.header()),
                Align.CENTRE,
                Lettering.bold(Math.floor(size * 0.7), hurry ? Ink.BAD : Ink.MUTED));
        return pen.panel();
    }

    /** In a larger game, the player's own score and the best of the others. */
    private List<Board.Score> twoScores() {
        return scene.result().orElse(board).scores().stream()
                .sorted(Comparator.comparing((Board.Score score) -> score.player() != screen.player())
                        .thenComparingInt(score -> -score.points()))
                .limit(2)
                .sorted(Comparator.comparingInt(Board.Score::player))
                .toList();
    }

    private Panel board(Area area) {
        BoardDrawing drawing = new BoardDrawing(nameOf("board"), area, board);
        if (explains) {
            markTheNetwork(drawing);
        }
        scene.result()
                .ifPresent(result -> drawing.verdict(
                        scene.winner().orElseThrow(),
                        result.leader().map(best -> Ink.of(best.player())).orElse(Ink.MUTED)));
        Panel panel = drawing.panel(Optional.of(Ink.STALL)
                .filter(unused -> explains && !machine.awaitedAt(micros).isEmpty()));
        List<Shape> shapes = new ArrayList<>(panel.shapes());
        shapes.addAll(overlay(panel.area(), drawing));
        return new Panel(panel.name(), panel.area(), shapes, List.of());
    }

    private void markTheNetwork(BoardDrawing drawing) {
        if (isPredicting()) {
            machine.snapshotPlayerAt(micros).ifPresent(own -> drawing.ghost(own, Ink.MUTED));
        }
        for (MachineRecord.Jump jump : machine.jumpsAt(micros)) {
            drawing.jump(jump, words.get(engine().hasPeers() ? "play.redone" : "play.corrected"));
        }
    }

    /** What belongs to playing and not to the world: the countdown, which player is one's own, and one's shot. */
    private List<Shape> overlay(Area area, BoardDrawing drawing) {
        Pen pen = new Pen(nameOf("board"), area);
        double side = Math.min(area.width(), area.height());
        Optional<Area> own = board.player(screen.player()).map(drawing::boxOf);
        // The words have no tag behind them, which would hide a coin.
        Area call = Area.around(new Spot(area.width() / 2, area.height() / 4), area.width(), side / 4);
        if (scene.state() == PlayScene.State.COUNTDOWN) {
            String seconds = String.valueOf(PlayScene.wholeSeconds(Math.max(1, -scene.micros())));
            pen.write(seconds, call, Align.CENTRE, Lettering.bold(Math.floor(side / 4), Ink.INK));
        } else if (isPlaying && micros < GO_MICROS) {
            pen.write(words.get("play.go"), call, Align.CENTRE, Lettering.bold(Math.floor(side / 6), Ink.GOOD));
        }
        if (scene.state() == PlayScene.State.READY || scene.state() == PlayScene.State.COUNTDOWN) {
            own.ifPresent(box -> pen.tag(
                    words.get("play.you"), new Spot(box.centre().x(), box.y() - 17), 15, Ink.of(screen.player())));
        } else if (isPlaying) {
            screen.shotAt(micros)
                    .ifPresent(hits -> own.ifPresent(box -> pen.box(
                            new Area(0, box.centre().y() - 1, side, 3), 0, Brush.fill(hits ? Ink.BAD : Ink.MUTED))));
        }
        return pen.panel().shapes();
    }

    private Panel footer(Area area) {
        Pen pen = new Pen(nameOf("footer"), area);
        List<Integer> awaited = screen.latelyAwaitedAt(micros);
        if (explains && !awaited.isEmpty()) {
            // This goes under the board and not on it, where it would hide a coin.
            Area whole = new Area(0, 0, pen.width(), trim.footer());
            String names = awaited.stream().map(this::machineName).collect(joining(words.get("play.and")));
            pen.box(whole, 0, Brush.fill(Ink.STALL_INK));
            pen.write(
                    words.get("play.waiting", names),
                    whole,
                    Align.CENTRE,
                    Lettering.bold(trim.footer() * 5 / 8, Ink.PAPER));
            return pen.panel();
        }
        Lettering quiet = Lettering.plain(12.5, Ink.MUTED);
        String keys = words.get(keyOfTheControls());
        pen.write(keys, new Area(0, 0, pen.width(), trim.footer()), Align.LEFT, quiet);
        String legend = words.get("ghost");
        double left = Math.floor(pen.width() - quiet.widthOf(legend));
        if (isPredicting() && !scene.isBlind() && left > quiet.widthOf(keys) + 30) {
            pen.box(
                    new Area(left - 18, trim.footer() / 2 - 6, 12, 12),
                    2,
                    Brush.line(Ink.MUTED, 1.5).dashed());
            pen.write(legend, new Area(left, 0, pen.width() - left, trim.footer()), Align.LEFT, quiet);
        }
        return pen.panel();
    }

    private String keyOfTheControls() {
        String alone = scene.isTouch() ? "play.touch" : "play.keys";
        String whose = scene.screens().size() == 1 ? alone : "play.keys." + screen.player();
        if (scene.takesPointer()) {
            return whose + (RoundGame.titleOf(screen.scenario()) == RoundGame.Title.ARENA ? ".arena" : ".aimed");
        }
        return screen.controls().takes(Buttons.JUMP) ? whose + ".buttons" : whose;
    }

    private String machineName(int address) {
        return address > Node.SERVER ? words.get("player", address) : words.get("play.server");
    }

    private boolean isPredicting() {
        return engine() == Engine.STATESYNC && screen.scenario().get(Settings.PREDICTION);
    }

    private Engine engine() {
        return screen.scenario().get(Settings.ENGINE);
    }

    private String nameOf(String part) {
        return "p" + screen.player() + "-" + part;
    }
}
