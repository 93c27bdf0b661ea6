package synclab.lockstep.internal.recovery;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import synclab.core.Host;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryProbe;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.exchange.Courier;
import synclab.lockstep.internal.exchange.LockstepFilter;

/** A latecomer's first step: it fetches a state from any player. It knows only the addresses that the game began with. */
public final class Arrival {
    private final MatchPlan plan;
    private final int self;
    private final StatePacker packer;
    private final LockstepFilter filter;
    private final Courier courier;
    private @Nullable StateDownload download;

    public Arrival(MatchPlan plan, int self, StatePacker packer) {
        this.plan = plan;
        this.self = self;
        this.packer = packer;
        this.filter = new LockstepFilter(plan);
        this.courier = new Courier(plan.codec());
    }

    public void receive(Host host, int address, byte[] message) {
        if (download != null
                && plan.codec().decode(message).orElse(null) instanceof StatePiece piece
                && filter.admits(piece)
                && piece.to() == self
                && address == routeTo(piece.from())) {
            download.receive(host, piece);
        }
    }

    /** Gives the state once all of it is here. Until then it asks for what is missing. */
    public Optional<Checkpoint> fetch(Host host) {
        if (download == null) {
            download = new StateDownload(self, donors(), 0, packer, host.nowMicros());
        }
        if (download.isComplete()) {
            RecoveryProbe.of(host.probe()).startedFrom(download.donor(), download.frame(), download.pieces());
            return Optional.of(download.state());
        }
        download.ask(host.nowMicros(), request -> courier.post(routeTo(request.to()), request));
        courier.reserveRoom(host);
        courier.send(host);
        return Optional.empty();
    }

    /** Those who began the game come first, since another latecomer may not be there yet. */
    private List<Integer> donors() {
        return IntStream.rangeClosed(1, plan.seats())
                .filter(seat -> seat != self && (plan.isFounder(seat) || plan.isLatePlayer(seat)))
                .boxed()
                .sorted(Comparator.comparing(plan::isLatePlayer))
                .toList();
    }

    private int routeTo(int player) {
        return plan.isMesh() ? player : plan.firstHub();
    }
}
