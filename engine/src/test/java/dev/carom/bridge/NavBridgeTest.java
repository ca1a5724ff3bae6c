package dev.carom.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsRadius;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NavBridgeTest {
    private static final Vec3 TARGET = new Vec3(4, 0, 3);

    private final World world = new World();
    private final NavBridge navigation = NavBridge.of(world);

    @Test
    void theDefaultPathIsAStraightLineFromTheEntityOrElseTheOrigin() {
        Entity placed = world.spawn(LocalTransform.at(1, 2, 3), new NavRequest(TARGET, 7, true));
        Entity nowhere = world.spawn(NavRequest.to(TARGET));

        assertThat(navigation.process()).isEqualTo(2);
        assertThat(path(placed)).containsExactly(new Vec3(1, 2, 3), TARGET);
        assertThat(path(nowhere)).containsExactly(Vec3.ZERO, TARGET);
        assertThat(world.get(placed, NavRequest.class)).isEqualTo(new NavRequest(TARGET, 7, false));
    }

    @Test
    void aTickAnswers64AndTheRestWait() {
        IntStream.range(0, 150).forEach(i -> world.spawn(NavRequest.to(TARGET)));

        assertThat(Stream.generate(navigation::process).limit(4)).containsExactly(64, 64, 22, 0);
    }

    @Test
    void aBudgetOfZeroOrLessAnswersNothing() {
        world.spawn(NavRequest.to(TARGET));

        assertThat(NavBridge.processBudget(world, new StraightLineQuery(), 0)).isZero();
        assertThat(NavBridge.processBudget(world, new StraightLineQuery(), -1)).isZero();
    }

    @Test
    void unreachableRequestsStayPendingAndStarveNobody() {
        List<Entity> hopeless = Stream.generate(() -> world.spawn(NavRequest.to(Vec3.Y)))
                .limit(100)
                .toList();
        Entity last = world.spawn(NavRequest.to(TARGET));
        AtomicInteger asked = new AtomicInteger();
        navigation.setQuery((from, to) -> {
            asked.incrementAndGet();
            return to.equals(TARGET) ? Optional.of(List.of(to)) : Optional.empty();
        });

        assertThat(List.of(navigation.process(), navigation.process())).containsExactly(0, 1);
        assertThat(asked).hasValue(128);
        assertThat(path(last)).containsExactly(TARGET);
        assertThat(hopeless)
                .allMatch(entity -> world.get(entity, NavRequest.class).pending());
    }

    @Test
    void aNewAnswerReplacesTheOldPath() {
        Entity agent = world.spawn(NavRequest.to(TARGET));
        navigation.process();
        world.set(agent, NavRequest.to(Vec3.X));
        navigation.process();

        assertThat(path(agent)).containsExactly(Vec3.ZERO, Vec3.X);
    }

    @Test
    void theViewShowsPathsBeforeTheFirstTickAndChangesNothing() {
        Entity quarry = world.spawn(LocalTransform.at(TARGET));
        Entity agent = world.spawn(LocalTransform.at(Vec3.X), new PhysicsRadius(0.5), NavAgent.chasing(quarry));
        world.spawn(new Name("a template, with no body"), LocalTransform.DEFAULT, NavAgent.chasing(quarry));

        assertThat(navigation.view().paths()).containsExactly(List.of(Vec3.X, TARGET));
        assertThat(path(agent)).isEmpty();
        assertThat(world.has(agent, NavRequest.class)).isFalse();
    }

    @Test
    void aKinematicAgentWalksAtItsSpeedAndStopsAtTheTarget() {
        Entity agent = world.spawn(
                LocalTransform.at(0, 1, 0),
                new PhysicsKinematicTag(),
                NavAgent.DEFAULT.withSpeed(2.5),
                NavRequest.to(TARGET));
        for (int tick = 1; tick <= 200; tick++) {
            navigation.process();
            new NavAgentSystem().onUpdate(world);
            Vec3 expected = TARGET.times(Math.min(1, tick / 120.0)).with(1, 1);
            assertThat(world.get(agent, LocalTransform.class).position().distanceTo(expected))
                    .isLessThan(1e-9);
        }
    }

    private List<Vec3> path(Entity entity) {
        return world.buffer(entity, NavPath.class).toList().stream()
                .map(NavPath::point)
                .toList();
    }
}
