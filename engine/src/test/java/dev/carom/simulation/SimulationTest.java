package dev.carom.simulation;

import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Storage;
import dev.carom.gameplay.Health;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Contact;
import dev.carom.physics.ContactEvent;
import dev.carom.physics.KinematicBodyBuilder;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.QueryFilter;
import dev.carom.physics.SpatialMap;
import dev.carom.testing.Rig;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimulationTest {
    /** A scene that uses most features at once. */
    private static Rig busy(int threads) {
        Rig rig = new Rig(threads);
        rig.room(7, 1);
        rig.world.spawn(
                new Name("rain"),
                Spawner.DEFAULT
                        .withCount(1200)
                        .withRadiusSpread(0.2)
                        .withHalfExtents(Vec3.all(6))
                        .withScatter(8),
                PhysicsBody.DEFAULT.withBounciness(0.4));
        rig.world.spawn(
                LocalTransform.at(0, 6, 0),
                Spawner.DEFAULT.withRate(40).withLifetime(0.5).withScatter(60),
                PhysicsBody.DEFAULT.withHardness(0.3).withOffset(v(0.1, 0, 0)),
                Health.full(5));
        rig.add(KinematicBodyBuilder.of(new Box(v(3, 1, 0.1))).at(0, -6, 0).spin(v(0, 3, 0)));
        rig.add(box(2, 2, 2).trigger().interval(0.1));
        rig.physics.addContactJob((body, contact) -> {
            if (body.isDynamic() && contact.isTrigger()) {
                body.addVelocity(0, 0.1, 0);
            }
        });
        return rig;
    }

    private static List<Vec3> positions(Rig rig) {
        return rig.world.query(PhysicsRadius.class).toList().stream()
                .map(rig::position)
                .toList();
    }

    @Test
    void threadsChangeNoBit() {
        try (Rig one = busy(1);
                Rig several = busy(5)) {
            one.ticks(100);
            several.ticks(100);
            assertThat(several.simulation.snapshot().toBytes())
                    .isEqualTo(one.simulation.snapshot().toBytes());
            assertThat(several.events).isEqualTo(one.events);
        }
    }

    @Test
    void theCellSizeChangesNoBit() {
        Rig automatic = busy(1);
        Rig coarse = busy(1);
        coarse.world.setSingleton(SpatialMap.DEFAULT.withCellSize(4));
        automatic.ticks(60);
        coarse.ticks(60);
        assertThat(positions(coarse)).isEqualTo(positions(automatic));
    }

    @Test
    void lookingChangesNothingAndKeepsEventsPaired() {
        Rig left = busy(1);
        Rig watched = busy(1);
        for (int tick = 0; tick < 40; tick++) {
            watched.detect();
            watched.physics.lineCastAll(v(-9, 0, 0), v(9, 1, 1), QueryFilter.ALL);
            watched.simulation.hash();
            watched.ticks(1);
        }
        left.ticks(40);
        assertThat(watched.simulation.hash()).isEqualTo(left.simulation.hash());
        Set<List<ColliderId>> open = new HashSet<>();
        for (ContactEvent event : watched.events) {
            assertThat(
                            event.began()
                                    ? open.add(List.of(event.a(), event.b()))
                                    : open.remove(List.of(event.a(), event.b())))
                    .isTrue();
        }
        assertThat(open).hasSameSizeAs(watched.physics.contacts());
    }

    @Test
    void aRestoredSnapshotGoesOnBitForBitEvenThroughBytes() {
        Rig rig = busy(1);
        rig.ticks(40);
        Snapshot middle = rig.simulation.snapshot();
        List<Contact> contacts = rig.physics.contacts();
        rig.ticks(30);
        long end = rig.simulation.hash();
        Map<String, ComponentType<?>> types = new HashMap<>();
        Storage.of(rig.world).tables().forEach(table -> types.put(table.type().name(), table.type()));
        for (Snapshot snapshot : List.of(middle, Snapshot.fromBytes(middle.toBytes(), types::get))) {
            rig.simulation.restore(snapshot);
            assertThat(rig.simulation.tick()).isEqualTo(40);
            assertThat(rig.physics.contacts()).isEqualTo(contacts);
            rig.ticks(30);
            assertThat(rig.simulation.hash()).isEqualTo(end);
        }
    }

    @Test
    void theShortcutForASleepingWorldGivesWhatAWholeTickGives() {
        Rig rig = new Rig();
        rig.floor();
        IntStream.range(0, 3).forEach(at -> rig.add(ball(0.5).at(0, 0.5 + at, 0)));
        rig.seconds(3);
        Snapshot asleep = rig.simulation.snapshot();
        rig.ticks(1);
        long shortcut = rig.simulation.hash();
        rig.simulation.restore(asleep);
        rig.ticks(1);
        assertThat(rig.simulation.hash()).isEqualTo(shortcut);
    }

    @Test
    void theHashSeesTheLastBitOfAPosition() {
        Rig rig = new Rig();
        Entity body = rig.add(ball(0.5).at(1, 0, 0));
        long before = rig.simulation.hash();
        rig.moveTo(body, v(Math.nextUp(1.0), 0, 0));
        assertThat(rig.simulation.hash()).isNotEqualTo(before);
    }

    @Test
    void aSteadyTickAllocatesLessThanAKilobyte() {
        Rig rig = Rig.weightless();
        rig.room(14, 4);
        rig.world.spawn(
                Spawner.DEFAULT
                        .withCount(3000)
                        .withRadius(0.5)
                        .withHalfExtents(Vec3.all(13))
                        .withScatter(5),
                PhysicsBody.DEFAULT.withBounciness(1).withFriction(0));
        rig.simulation.step(150);
        com.sun.management.ThreadMXBean meter = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] bytes = new long[21];
        for (int tick = 0; tick < bytes.length; tick++) {
            long before = meter.getCurrentThreadAllocatedBytes();
            rig.simulation.step();
            bytes[tick] = meter.getCurrentThreadAllocatedBytes() - before;
        }
        Arrays.sort(bytes);
        assertThat(bytes[bytes.length / 2]).isLessThan(1024);
    }

    @Test
    void systemsLiveThroughTheirCallsAndSeeQueuedChangesOfTheOneBefore() {
        List<String> log = new ArrayList<>();
        try (Simulation simulation = Simulation.create(1)) {
            simulation.addSystem(Phase.AFTER_PHYSICS, new EcsSystem() {
                @Override
                public void onCreate(World world) {
                    log.add("create");
                }

                @Override
                public void onUpdate(World world) {
                    log.add("sees " + world.entityCount());
                }

                @Override
                public void onDestroy(World world) {
                    log.add("destroy");
                }
            });
            simulation.addSystem(Phase.BEFORE_PHYSICS, world -> world.commands().spawn(Health.full(1)));
            simulation.step(2);
            assertThat(simulation.profile())
                    .extracting(StageTime::name)
                    .contains("grid", "solve", "DamageSystem", "a system in SimulationTest");
        }
        assertThat(log).containsExactly("create", "sees 1", "sees 2", "destroy");
    }

    @Test
    void aSettingOutOfRangeIsRefusedByNameUntilItIsMended() {
        Rig rig = new Rig().config(config -> config.withTickRate(0));
        assertThatThrownBy(rig.simulation::step).hasMessageContaining("PhysicsConfig.tickRate must be at least 1");
        rig.config(config -> config.withTickRate(60));
        Entity body = rig.add(ball(1));
        rig.ticks(1);
        assertThat(rig.velocity(body).y()).isNegative();
    }

    @Test
    void systemsOfTheSameNameGetAProfileRowEach() {
        try (Simulation simulation = Simulation.create(1)) {
            simulation.addSystem(Phase.BEFORE_PHYSICS, World::commands);
            simulation.addSystem(Phase.AFTER_PHYSICS, World::commands);
            simulation.step();

            assertThat(simulation.profile())
                    .map(StageTime::name)
                    .contains("a system in SimulationTest", "a system in SimulationTest #2");
        }
    }
}
