package synclab.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;
import synclab.core.NumberedQueue;

class LongQueueTest {
    @Test
    void holdsWhatANumberedQueueDoesWhileItGrowsOverflowsAndEmpties() {
        Random random = new Random(1);
        LongQueue queue = new LongQueue(11);
        NumberedQueue<Long> model = new NumberedQueue<>(11);
        for (int step = 0; step < 2000; step++) {
            int choice = random.nextInt(20);
            if (choice == 0) {
                int through = model.first() - 3 + random.nextInt(18);
                queue.discardThrough(through);
                model.discardThrough(through);
            } else if (choice < 5 && !model.isEmpty()) {
                assertThat(queue.take()).isEqualTo(model.take());
            } else {
                long value = random.nextLong();
                queue.push(value);
                model.push(value);
            }

            assertThat(new int[] {queue.first(), queue.last()}).containsExactly(model.first(), model.last());
            for (int number = model.first(); number <= model.last(); number++) {
                assertThat(queue.get(number)).isEqualTo(model.get(number));
            }
        }
    }

    @Test
    void refusesANumberThatItHasDropped() {
        LongQueue queue = new LongQueue(1);
        queue.push(7);
        queue.push(8);

        assertThatThrownBy(() -> queue.get(1)).hasMessage("1 is not in 2..2");
    }
}
