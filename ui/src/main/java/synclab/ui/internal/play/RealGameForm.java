package synclab.ui.internal.play;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import synclab.runner.Addresses;
import synclab.runner.Meeting;
import synclab.runner.Pcap;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.kit.SegmentedButtons;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;

/** Asks for what it takes to host a real game, or to join one. */
final class RealGameForm extends VBox {
    /** The scenario to host. */
    private enum HostedScenario {
        DUEL,
        HOCKEY,
        ARENA,
        CURRENT;

        static HostedScenario of(RoundGame.Title title) {
            return switch (title) {
                case GRID -> DUEL;
                case HOCKEY -> HOCKEY;
                case ARENA -> ARENA;
                case OWN -> CURRENT;
            };
        }

        Scenario beside(Scenario current) {
            return switch (this) {
                case DUEL -> Scenarios.builtIn("duel");
                case HOCKEY -> RoundGame.builtIn(RoundGame.Title.HOCKEY).forRealGame();
                case ARENA -> RoundGame.builtIn(RoundGame.Title.ARENA).forRealGame();
                case CURRENT -> current;
            };
        }
    }

    private static final int PATIENCE_SECONDS = 10;

    private final Label error = Widgets.styled(new Label(), "failure");
    private HostedScenario source = HostedScenario.DUEL;
    private Engine engine = Engine.LOCKSTEP;

    private RealGameForm() {
        getStyleClass().add("play-card");
        error.setId("real-error");
        error.setWrapText(true);
        error.setMinHeight(USE_PREF_SIZE);
    }

    /** Builds the form for hosting. The host listens only on loopback unless the user lets other machines join. */
    static RealGameForm toHost(
            Scenario current, RoundGame.Title title, BiConsumer<RealGameSession.Opener, Consumer<Meeting>> start) {
        RealGameForm form = new RealGameForm();
        form.source = HostedScenario.of(title);
        Supplier<Scenario> hosted = () -> form.source.beside(current);
        Label about = Widgets.hint(describe(hosted.get()));
        about.setId("real-about");
        SegmentedButtons<HostedScenario> sources =
                new SegmentedButtons<>("real.source", List.of(HostedScenario.values()), chosen -> {
                    form.source = chosen;
                    about.setText(describe(hosted.get()));
                });
        sources.show(form.source);
        SegmentedButtons<Engine> engines =
                new SegmentedButtons<>("engine", WatchList.ENGINES, chosen -> form.engine = chosen);
        engines.show(form.engine);
        TextField port = field("real-port", String.valueOf(Pcap.PORT));
        CheckBox open = new CheckBox(Messages.get("real.open"));
        open.setId("real-open");
        form.fill(
                "real-host",
                port,
                List.of(
                        Widgets.heading("scenario"),
                        sources,
                        about,
                        Widgets.heading("real.engine"),
                        engines,
                        Widgets.heading("real.port"),
                        port,
                        open,
                        Widgets.hint(Messages.get("real.open.hint"))),
                () -> {
                    Scenario scenario = hosted.get();
                    Engine chosen = form.engine;
                    String bind = open.isSelected() ? "0.0.0.0" : "127.0.0.1";
                    String typed = port.getText().strip();
                    start.accept(
                            () -> Meeting.host(
                                    scenario.with(Settings.ENGINE, chosen), Addresses.of(bind, bind, portOf(typed))),
                            meeting -> {});
                });
        return form;
    }

    static RealGameForm toJoin(Scenario current, BiConsumer<RealGameSession.Opener, Consumer<Meeting>> start) {
        RealGameForm form = new RealGameForm();
        TextField address = field("real-address", "127.0.0.1:" + Pcap.PORT);
        form.fill(
                "real-join",
                address,
                List.of(Widgets.heading("real.address"), address, Widgets.hint(Messages.get("real.address.hint"))),
                () -> {
                    // The host shows a whole command, and people paste all of it.
                    String typed = address.getText().replaceAll("^.*\\bjoin\\s+|\\s+--.*$", "");
                    start.accept(() -> join(Addresses.ofHost(typed), current), meeting -> {
                        if (meeting.silentMillis() > 1000L * PATIENCE_SECONDS) {
                            throw new BadInput(Messages.get("real.silent", meeting.place(), PATIENCE_SECONDS));
                        }
                    });
                });
        return form;
    }

    private static Meeting join(InetSocketAddress host, Scenario current) throws IOException {
        GameChoice game = Games.choiceOf(current);
        return RoundGame.titleOf(current) == RoundGame.Title.OWN
                ? Meeting.join(host, game.name(), game.code().orElseThrow())
                : Meeting.join(host);
    }

    void showError(String message) {
        StatusTone.BAD.show(error, message.isEmpty() ? "" : "⚠ " + message);
    }

    private void fill(String verb, TextField last, List<Region> parts, Runnable go) {
        last.setOnAction(event -> go.run());
        getChildren().add(Widgets.styled(new Label(Messages.get(verb + ".title")), "headline"));
        getChildren().addAll(parts);
        getChildren().addAll(Widgets.styled(Widgets.button(verb, go), Styles.ACCENT), error);
    }

    private static String describe(Scenario scenario) {
        double seconds = Clocks.tickOf(scenario).microsOf(scenario.get(Settings.TICKS)) / 1e6;
        return Messages.get("real.about", scenario.get(Settings.NAME), seconds);
    }

    private static TextField field(String id, String text) {
        TextField field = new TextField(text);
        field.setId(id);
        field.setAccessibleText(Messages.get(id.replace('-', '.')));
        return field;
    }

    private static int portOf(String typed) {
        if (!typed.matches("\\d{1,5}") || Integer.parseInt(typed) > 0xFFFF) {
            throw new BadInput(Messages.get("real.port.bad", typed));
        }
        return Integer.parseInt(typed);
    }
}
