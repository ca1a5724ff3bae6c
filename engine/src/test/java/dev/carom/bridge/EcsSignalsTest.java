package dev.carom.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EcsSignalsTest {
    private final World world = new World();
    private final EcsSignals signals = EcsSignals.of(world);
    private final List<String> heard = new ArrayList<>();
    private final SignalListener recorder = new SignalListener() {
        @Override
        public void entityDied(Entity entity, String name) {
            heard.add(name + " died");
        }

        @Override
        public void playerHit(int damage, String source) {
            heard.add(source + " dealt " + damage);
        }
    };

    @Test
    void signalsWaitForOneBatchAndTheNullEntityIsIgnored() {
        Entity orc = world.spawn();
        signals.addListener(recorder);
        signals.enqueueDeath(orc, "orc");
        signals.enqueueDeath(Entity.NULL, "nobody");
        signals.enqueueHit(25, "orc");
        assertThat(heard).isEmpty();

        assertThat(signals.emitPending()).isEqualTo(2);
        assertThat(signals.emitPending()).isZero();
        assertThat(heard).containsExactly("orc dealt 25", "orc died");
        assertThat(signals.emittedDeaths()).containsExactly(orc);
        assertThat(signals.emittedHits()).containsExactly(25);
    }

    @Test
    void aListenerThatThrowsCostsTheOthersNothing() {
        List<RuntimeException> errors = new ArrayList<>();
        signals.setErrorHandler(errors::add);
        signals.addListener(new SignalListener() {
            @Override
            public void playerHit(int damage, String source) {
                throw new IllegalStateException("broken at " + damage);
            }
        });
        signals.addListener(recorder);
        signals.enqueueHit(1, "a");
        signals.enqueueHit(2, "b");
        signals.emitPending();

        assertThat(heard).containsExactly("a dealt 1", "b dealt 2");
        assertThat(errors).extracting(Throwable::getMessage).containsExactly("broken at 1", "broken at 2");
    }

    @Test
    void whatAListenerQueuesWaitsForTheNextBatch() {
        signals.addListener(new SignalListener() {
            @Override
            public void playerHit(int damage, String source) {
                signals.enqueueHit(damage + 1, "echo");
                signals.removeListener(this);
            }
        });
        signals.enqueueHit(1, "");

        assertThat(List.of(signals.emitPending(), signals.emitPending(), signals.emitPending()))
                .containsExactly(1, 1, 0);
        assertThat(signals.emittedHits()).containsExactly(1, 2);
    }

    @Test
    void aReplayEmitsNothingThenOrLater() {
        signals.addListener(recorder);
        Bridges.of(world).setReplaying(true);
        signals.enqueueHit(1, "ghost");
        signals.emitPending();
        Bridges.of(world).setReplaying(false);
        signals.emitPending();

        assertThat(heard).isEmpty();
    }

    @Test
    void onlyTheLatestSignalsAreRemembered() {
        IntStream.range(0, 2000).forEach(damage -> signals.enqueueHit(damage, ""));

        assertThat(signals.emitPending()).isEqualTo(2000);
        assertThat(signals.emittedHits()).hasSize(EcsSignals.REMEMBERED).endsWith(1999);
    }
}
