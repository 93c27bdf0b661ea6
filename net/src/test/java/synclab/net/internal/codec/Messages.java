package synclab.net.internal.codec;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Run;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.recovery.RecoveryMessage.JoinRequest;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryMessage.StateRequest;
import synclab.core.wire.Command;
import synclab.core.wire.Entity;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.ViewTime;

/** Random messages of every kind, with numbers of every size. */
final class Messages {
    private final SplittableRandom random;

    Messages(SplittableRandom random) {
        this.random = random;
    }

    Message next() {
        return switch (random.nextInt(7)) {
            case 0 -> new Message.PeerUpdate(number(), number(), run(this::peerInput), run(this::hash));
            case 1 -> new Message.ClientInputs(number(), number(), run(this::command));
            case 2 ->
                new Message.Snapshot(
                        number(), number(), number(), entities(), list(this::number), random.nextBoolean(), number());
            case 3 -> new StateRequest(number(), number(), number(), number(), random.nextBoolean());
            case 4 ->
                new StatePiece(
                        number(),
                        number(),
                        number(),
                        number(),
                        number(),
                        things(),
                        list(this::number),
                        list(this::number));
            case 5 -> new JoinRequest(number(), number());
            default ->
                new Message.RelayUpdate(
                        number(),
                        number(),
                        run(() -> list(this::peerInput)),
                        run(() -> list(() -> new HashReport(number(), hash()))));
        };
    }

    private List<Entity> entities() {
        int[] id = {0};
        return list(() -> {
            id[0] += random.nextInt(1, 300);
            return new Entity(id[0], number(), number(), number(), number());
        });
    }

    private List<Entity> things() {
        return entities().stream()
                .map(at -> new Entity(at.id(), -at.x(), at.y(), 0, 0, random.nextInt(1, 9), list(random::nextInt)))
                .toList();
    }

    /** Some name a late player. */
    private int peerInput() {
        return Admissions.naming(random.nextInt(4) == 0 ? random.nextInt(1, 65) : 0, GridInputs.pack(input()));
    }

    private Command command() {
        return new Command(
                input(),
                Optional.of(new Position(number(), number())).filter(unused -> random.nextBoolean()),
                Optional.of(new ViewTime(number(), number(), number())).filter(unused -> random.nextBoolean()));
    }

    private Input input() {
        return List.of(Input.values()).get(random.nextInt(Input.values().length));
    }

    private int number() {
        return random.nextInt(4) == 0 ? 0 : random.nextInt() >>> random.nextInt(1, 32);
    }

    private long hash() {
        return random.nextInt(8) == 0 ? 0 : random.nextLong();
    }

    private <T> Run<T> run(Supplier<T> item) {
        return new Run<>(number(), list(item));
    }

    private <T> List<T> list(Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(5)).toList();
    }
}
