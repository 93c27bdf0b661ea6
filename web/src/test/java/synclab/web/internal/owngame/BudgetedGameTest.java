package synclab.web.internal.owngame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import synclab.core.game.Playable;
import synclab.core.internal.engine.GameFault;

class BudgetedGameTest {
    /** A method that was left out would silently give the contract's default, and not the game's own answer. */
    @Test
    void everyMethodOfTheContractReachesTheGame() {
        Class<?>[] contracts = Playable.class.getClasses();
        Object game = Proxy.newProxyInstance(getClass().getClassLoader(), contracts, (proxy, method, arguments) -> {
            throw new IllegalStateException("reached " + method.getName());
        });
        Playable<?> budgeted = BudgetedGame.over((Playable<?>) game, method -> "line of " + method);

        for (Class<?> contract : contracts) {
            for (Method method : contract.getMethods()) {
                Object[] zeros = Stream.of(method.getParameterTypes())
                        .map(type -> Array.get(Array.newInstance(type, 1), 0))
                        .toArray();
                assertThatThrownBy(() -> method.invoke(budgeted, zeros))
                        .cause()
                        .isInstanceOf(GameFault.class)
                        .hasMessage(
                                "the game's %1$s() threw IllegalStateException: reached %1$s (line of %1$s)",
                                method.getName());
            }
        }
    }

    @Test
    void itHasJustTheOptionalInterfacesOfItsGame() {
        for (Class<?> own : List.<Class<?>>of(Playable.class, Playable.WithBot.class, Playable.WithAimedShots.class)) {
            Object game = Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {own}, (proxy, method, arguments) -> proxy);
            Playable<?> budgeted =
                    BudgetedGame.over((Playable<?>) game, method -> "").with(Map.of());

            for (Class<?> contract : Playable.class.getClasses()) {
                assertThat(contract.isInstance(budgeted)).isEqualTo(contract.equals(own));
            }
        }
    }
}
