package dev.carom.debug.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.ecs.World;
import dev.carom.scene.Scene;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class DebuggerThreadTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Test
    void anErrorThatEndsTheThreadReachesTheWindow() {
        Target target = DebuggerThread.start(Set.of(), mailbox -> {
            throw new NoClassDefFoundError("a/Missing");
        });
        assertThat(target.ended()).succeedsWithin(PATIENCE);

        List<DebugEvent> events = new ArrayList<>();
        target.drainEvents(events::add);
        assertThat(events).extracting(DebugEvent::text).containsExactly("The simulation cannot go on. a/Missing");
        assertThat(target.takeFrame().orElseThrow().status().notice()).contains("a/Missing");
    }

    @Test
    void aQuestionThatRunsOutOfMemoryFailsAloneAndTheRunGoesOn() {
        try (Target target = Targets.scene(Scene.EMPTY)) {
            CompletableFuture<Object> greedy = target.read(world -> {
                throw new OutOfMemoryError();
            });
            assertThat(target.read(World::tick)).succeedsWithin(PATIENCE).isEqualTo(0L);
            assertThat(greedy).isCompletedExceptionally();
        }
    }
}
