package synclab.statesync;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Thing;

/**
 * Predicts what the player makes, as well as the player: its projectiles, and effects such as its hits and pickups.
 *
 * <p>They come from {@link RunAhead}, which starts again at each snapshot. Once a snapshot covers the input that fired a
 * rocket, the rocket in there is the server's, moved on by the later inputs. That is the whole hand-over. If the server
 * made none, there is none, and that takes it back.
 *
 * <p>Invariant: a thing that was shown early is never drawn from the picture of the past too. Cost: a frame for every
 * pending input at each snapshot, and the player's rockets fly a round trip ahead of the players whom they are aimed at.
 */
final class ThingPrediction implements ButtonPredictor {
    /** A thing that was drawn before any snapshot had it. */
    private static final class Early {
        /** The ids of what it used up, as a pickup does its kit. */
        final List<Integer> usedUp;

        /**
         * For a projectile, the newest input when it appeared: until that is acknowledged, the server may still make it.
         * For an effect it is 0, so that what a denied effect used up comes back at once.
         */
        final int newestInput;

        final SteadyPlace place = new SteadyPlace();

        /** The newest snapshot that had it. */
        int lastServerTick = -1;

        Early(List<Integer> usedUp, int newestInput) {
            this.newestInput = newestInput;
            this.usedUp = usedUp;
        }
    }

    private final ButtonPredictor self;
    private final RunAhead ahead;
    private final Predicate<Thing> isPredicted;
    private final Map<Integer, Early> early = new TreeMap<>();
    private World onScreen;

    /** {@code self} predicts the player, and {@code isPredicted} chooses among the things that the player owns. */
    ThingPrediction(ButtonPredictor self, RunAhead ahead, Predicate<Thing> isPredicted, World opening) {
        this.self = self;
        this.ahead = ahead;
        this.isPredicted = isPredicted;
        this.onScreen = opening;
    }

    @Override
    public void sees(RemoteView.Picture others) {
        onScreen = others.world();
        // The server's copy stays hidden until the picture, which is late, has got past the last snapshot that had it.
        early.entrySet()
                .removeIf(entry -> !ahead.made().containsKey(entry.getKey())
                        && !ahead.isPending(entry.getValue().newestInput)
                        && entry.getValue().lastServerTick < others.basis().tick());
    }

    @Override
    public void onButtons(Host host, int input, World confirmed) {
        self.onButtons(host, input, confirmed);
        ahead.play(host, input, onScreen);
        followRunAhead(false);
    }

    @Override
    public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
        ahead.restartFrom(host, snapshot);
        followRunAhead(true);
        snapshot.entities().stream()
                .flatMap(entity -> Optional.ofNullable(early.get(entity.id())).stream())
                .forEach(held -> held.lastServerTick = snapshot.tick());
        return self.onSnapshot(host, snapshot);
    }

    @Override
    public World drawOver(World others, World confirmed, int player) {
        World picture = self.drawOver(others, confirmed, player);
        return early.isEmpty() ? picture : ahead.edit(picture, this::putEarlyThingsInto);
    }

    @Override
    public Player own(World confirmed) {
        return self.own(confirmed);
    }

    @Override
    public void jumpTo(Position place) {
        self.jumpTo(place);
    }

    private void putEarlyThingsInto(Map<Integer, Thing> picture) {
        early.forEach((id, shown) -> {
            picture.remove(id);
            shown.place.drawn().ifPresent(thing -> picture.put(id, thing));
            shown.usedUp.stream().filter(gone -> ahead.find(gone).isEmpty()).forEach(picture::remove);
        });
    }

    private void followRunAhead(boolean restarted) {
        ahead.made()
                .forEach((id, usedUp) -> ahead.find(id)
                        .filter(isPredicted)
                        .ifPresent(thing -> early.putIfAbsent(
                                id, new Early(usedUp, thing.kind().isEffect() ? 0 : ahead.newestInput()))));
        early.forEach((id, shown) -> ahead.find(id)
                .ifPresentOrElse(
                        thing -> shown.place.follow(thing, restarted, () -> ahead.findATickLater(id)),
                        () -> shown.place.vanish(ahead.findVanished(id))));
    }
}
