package synclab.runner.internal.screens;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import synclab.core.NumberedQueue;
import synclab.core.Player;
import synclab.core.World;
import synclab.core.internal.TickLength;
import synclab.runner.scenario.Metric;

/** The meters of every screen in a run, and the totals that they share. Its memory does not grow with the run. */
public final class Screens {
    private static final int PERCENTILE = 95;

    /** More frames than one peer can be ahead of another: the longest input delay plus the longest prediction. */
    private static final int FINISHED_FRAMES_KEPT = 512;

    final WaitHistogram keyWaits = new WaitHistogram();
    final PeerWaits peerWaits;
    final ClientWaits clientWaits;
    final Mean viewError = new Mean();
    final Mean thingError = new Mean();

    /** How many play, and do not only watch. */
    final int players;

    /** Among peers, input k runs in frame k plus this. */
    final int openingFrames;

    /** Among peers: the players in each recent frame, as the first peer to confirm that frame had them. */
    final NumberedQueue<Places> finishedFrames = new NumberedQueue<>(FINISHED_FRAMES_KEPT);

    /** Under state sync: the players as the server has them now. It is null until the server has ticked. */
    @Nullable
    Places serverPlaces;

    private final WaitHistogram remoteWaits = new WaitHistogram();
    private final List<ScreenMeter> meters = new ArrayList<>();
    private final TickLength tick;
    private final Mean repairs = new Mean();
    private int largestRepair;
    private final Mean worldRepairs = new Mean();
    private int largestWorldRepair;

    public Screens(World start, List<Long> startsMicros, TickLength tick, int openingFrames) {
        this.tick = tick;
        this.players = (int) start.players().stream().filter(Player::present).count();
        this.openingFrames = openingFrames;
        this.peerWaits = new PeerWaits(start, startsMicros, remoteWaits);
        this.clientWaits = new ClientWaits(start, startsMicros, remoteWaits);
        for (int player = 1; player <= start.playerCount(); player++) {
            meters.add(new ScreenMeter(this, player, start.position(player)));
        }
    }

    public ScreenMeter of(int player) {
        return meters.get(player - 1);
    }

    /** The server has ended a tick with this world. The function gives how many of a player's inputs it has applied. */
    public void serverTicked(int serverTick, World world, IntUnaryOperator applied) {
        serverPlaces = new Places(world);
        for (int player = 1; player <= meters.size(); player++) {
            clientWaits.applied(player, applied.applyAsInt(player), serverTick);
            of(player).serverApplied(applied.applyAsInt(player), world);
        }
    }

    /** Whether any screen has drawn another player in a moment whose outcome is known. */
    public boolean hasViewError() {
        return viewError.count() > 0;
    }

    /** Whether any screen has followed a change of key. */
    public boolean hasFollowedAKey() {
        return meters.stream().anyMatch(meter -> meter.keyWaits(wait -> {}).count() > 0);
    }

    /** Once the game has {@code ended}, whatever was never shown has waited until now. Until then it is left out. */
    public void addMetrics(Map<Metric, Long> metrics, long nowMicros, boolean ended) {
        addKeyMetrics(metrics, nowMicros, ended);

        WaitHistogram remote = remoteWaits.copy();
        if (ended) {
            peerWaits.addUnended(remote, nowMicros);
            clientWaits.addUnended(remote, nowMicros);
        }
        metrics.put(Metric.REMOTE_LAG_P95_MS, remote.percentileMillis(PERCENTILE));
        metrics.put(Metric.VIEW_ERROR, viewError.in(1));
        metrics.put(Metric.REPAIRS, repairs.count());
        metrics.put(Metric.MEAN_REPAIR, repairs.in(1));
        metrics.put(Metric.MAX_REPAIR, (long) largestRepair);
        metrics.put(Metric.THING_ERROR, thingError.in(1));
        metrics.put(Metric.WORLD_REPAIRS, worldRepairs.count());
        metrics.put(Metric.MEAN_WORLD_REPAIR, worldRepairs.in(1));
        metrics.put(Metric.MAX_WORLD_REPAIR, (long) largestWorldRepair);

        Mean speed = new Mean();
        meters.forEach(meter -> meter.addSpeedTo(speed, tick));
        metrics.put(Metric.GAME_SPEED_PERCENT, speed.in(1));
    }

    void repaired(int size) {
        if (size > 0) {
            repairs.add(size);
            largestRepair = Math.max(largestRepair, size);
        }
    }

    void worldRepaired(int size) {
        repaired(size);
        worldRepairs.add(size);
        largestWorldRepair = Math.max(largestWorldRepair, size);
    }

    private void addKeyMetrics(Map<Metric, Long> metrics, long nowMicros, boolean ended) {
        WaitHistogram all = keyWaits.copy();
        LongConsumer uncertain = all::add;
        Mean everyone = new Mean();
        LongSummaryStatistics byPlayer = new LongSummaryStatistics();
        for (ScreenMeter meter : meters) {
            Mean own = ended ? meter.keyWaitsUntil(nowMicros, uncertain) : meter.keyWaits(uncertain);
            everyone.add(own);
            if (own.count() > 0) {
                byPlayer.accept(own.in(1000));
            }
        }

        metrics.put(Metric.KEY_CHANGES, everyone.count());
        metrics.put(Metric.KEY_TO_SCREEN_MS, everyone.in(1000));
        metrics.put(Metric.KEY_TO_SCREEN_P95_MS, all.percentileMillis(PERCENTILE));
        metrics.put(Metric.BEST_KEY_TO_SCREEN_MS, everyone.count() == 0 ? 0 : byPlayer.getMin());
        metrics.put(Metric.WORST_KEY_TO_SCREEN_MS, everyone.count() == 0 ? 0 : byPlayer.getMax());
    }
}
