package synclab.runner.internal.causes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import synclab.core.Run;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.runner.internal.causes.ServerHistory.Applied;
import synclab.runner.internal.causes.ServerHistory.Tick;

/**
 * What a client that predicts the world believed of the ticks between two snapshots, and where that proved untrue. It
 * believed that every other player would play its held keys once a tick, and that its own inputs would keep their lead.
 *
 * @param own the client's inputs that the older snapshot did not cover
 * @param ticks what the server really did in between; none if it is in another process
 */
record WorldBeliefs(int player, EngineGame game, Basis older, Basis newer, Run<Integer> own, List<Tick> ticks) {
    /** A snapshot, with the keys and the lead that the client predicted from it with. */
    record Basis(int tick, int ack, World world, List<Integer> held, int lead) {}

    /** One belief that proved untrue, and the forecast with that one put right. */
    record Mistake(Finding cause, Forecast putRight) {}

    Forecast forecast() {
        return new Forecast(
                older.tick(),
                older.world(),
                tick -> game,
                (each, tick) -> each == player
                        ? ownInputsIn(tick, this::expectedTickOf)
                        : List.of(older.held().get(each - 1)));
    }

    /** Those about the suspect come first, since a player who has jumped is most likely to be to blame for it. */
    List<Mistake> mistakes(int suspect) {
        List<Mistake> mistakes = new ArrayList<>();
        int seats = older.world().playerCount();
        IntStream.concat(
                        IntStream.of(suspect).filter(each -> each <= seats),
                        IntStream.rangeClosed(1, seats).filter(each -> each != suspect))
                .filter(older.world()::has)
                .forEach(each -> {
                    (each == player ? tampering() : turnOf(each)).ifPresent(mistakes::add);
                    (each == player ? ownTiming() : timingOf(each)).ifPresent(mistakes::add);
                });
        return mistakes;
    }

    /** The forecast with the rules that the server played by. Beyond its known ticks it keeps the {@code latest}. */
    Forecast atServersSpeed(EngineGame latest) {
        return forecast()
                .withGame(tick ->
                        tick > newer.tick() ? game : known(tick).map(Tick::game).orElse(latest));
    }

    /** A player who has come into the game, of whom the older snapshot knew nothing. */
    Optional<Integer> newcomer() {
        return ticks.stream()
                .flatMap(tick -> tick.inputs().stream())
                .filter(input -> input.number() == 1 && !older.world().has(input.player()))
                .map(Applied::player)
                .findFirst();
    }

    private Optional<Mistake> turnOf(int other) {
        int guessed = older.held().get(other - 1);
        int heldNow = newer.held().get(other - 1);
        List<Integer> realByTick = new ArrayList<>();
        int holding = guessed;
        int firstChange = guessed;
        for (int tick = older.tick() + 1; tick <= newer.tick(); tick++) {
            for (int buttons : known(tick).map(real -> buttonsOf(other, real)).orElse(List.of(heldNow))) {
                holding = buttons;
                firstChange = firstChange == guessed ? buttons : firstChange;
            }
            realByTick.add(holding);
        }
        if (firstChange == guessed) {
            return Optional.empty();
        }
        return Optional.of(new Mistake(
                new Finding(CauseKind.OTHER_TURNED).with(Fact.OTHER, other).withKeys(guessed, firstChange),
                forecast()
                        .withInputsOf(
                                other,
                                tick -> List.of(
                                        tick > newer.tick() ? heldNow : realByTick.get(tick - older.tick() - 1)))));
    }

    private Optional<Mistake> timingOf(int other) {
        if (ticks.stream().allMatch(tick -> tick.inputsOf(other).size() == 1)) {
            return Optional.empty();
        }
        return Optional.of(new Mistake(
                new Finding(CauseKind.UNEVEN_INPUTS).with(Fact.OTHER, other),
                forecast()
                        .withInputsOf(
                                other,
                                tick -> Collections.nCopies(
                                        known(tick)
                                                .map(real ->
                                                        real.inputsOf(other).size())
                                                .orElse(1),
                                        older.held().get(other - 1)))));
    }

    private Optional<Mistake> tampering() {
        return ticks.stream()
                .flatMap(tick -> tick.inputsOf(player).stream())
                .filter(input -> input.number() <= own.last() && input.buttons() != own.get(input.number()))
                .findFirst()
                .map(input -> new Mistake(
                        new Finding(CauseKind.TAMPERED_INPUT)
                                .with(Fact.NUMBER, input.number())
                                .withKeys(own.get(input.number()), input.buttons()),
                        forecast()
                                .withInputsOf(
                                        player,
                                        tick -> known(tick)
                                                .map(real -> buttonsOf(player, real))
                                                .orElse(ownInputsIn(tick, this::realTickOf)))));
    }

    private Optional<Mistake> ownTiming() {
        return IntStream.rangeClosed(own.first(), own.last())
                .filter(number -> realTickOf(number) != number + older.lead())
                .boxed()
                .findFirst()
                .map(number -> new Mistake(
                        new Finding(CauseKind.MISTIMED_INPUT).with(Fact.NUMBER, number),
                        forecast().withInputsOf(player, tick -> ownInputsIn(tick, this::realTickOf))));
    }

    private int expectedTickOf(int number) {
        return Math.max(number + older.lead(), older.tick() + 1);
    }

    /** Where the server's ticks do not say, the newer snapshot at least says on which side of it the input fell. */
    private int realTickOf(int number) {
        if (number > newer.ack()) {
            return Math.max(expectedTickOf(number), newer.tick() + 1);
        }
        return ticks.stream()
                .filter(tick -> tick.inputsOf(player).stream().anyMatch(input -> input.number() == number))
                .findFirst()
                .map(Tick::number)
                .orElse(Math.min(expectedTickOf(number), newer.tick()));
    }

    private List<Integer> ownInputsIn(int tick, IntUnaryOperator tickOf) {
        return IntStream.rangeClosed(own.first(), own.last())
                .filter(number -> tickOf.applyAsInt(number) == tick)
                .mapToObj(own::get)
                .toList();
    }

    private Optional<Tick> known(int tick) {
        int index = ticks.size() - 1 - (newer.tick() - tick);
        return 0 <= index && index < ticks.size() ? Optional.of(ticks.get(index)) : Optional.empty();
    }

    private static List<Integer> buttonsOf(int player, Tick tick) {
        return tick.inputsOf(player).stream().map(Applied::buttons).toList();
    }
}
