package dev.carom.simulation.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.bridge.AudioBridge;
import dev.carom.bridge.Bridges;
import dev.carom.bridge.EcsSignals;
import dev.carom.bridge.ImpactSound;
import dev.carom.bridge.NavAgent;
import dev.carom.bridge.NavRequest;
import dev.carom.bridge.NavSettings;
import dev.carom.bridge.NullAudioSink;
import dev.carom.bridge.PlayerBody;
import dev.carom.bridge.PlayerDamage;
import dev.carom.bridge.SignalListener;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.gameplay.Health;
import dev.carom.gameplay.PlayerBodyRef;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BridgeSystemsTest {
    private final Simulation simulation = Simulation.create(1);
    private final World world = simulation.world();
    private final List<String> heard = new ArrayList<>();

    @BeforeEach
    void listen() {
        EcsSignals.of(world).addListener(new SignalListener() {
            @Override
            public void entityDied(Entity entity, String name) {
                heard.add(name + " died");
            }

            @Override
            public void playerHit(int damage, String source) {
                heard.add(source + " dealt " + damage);
            }
        });
    }

    @AfterEach
    void close() {
        simulation.close();
    }

    @Test
    void aBallThatDiesOfHittingThePlayerIsHeardHittingAndDying() {
        player();
        NullAudioSink sink = new NullAudioSink();
        AudioBridge.of(world).setSink(sink);
        AudioBridge.of(world).setMuted(false);
        Entity ball = ballAtThePlayer();
        Stream.of(new PlayerDamage(25), Health.full(1), ImpactSound.DEFAULT).forEach(part -> world.set(ball, part));
        simulation.step(60);

        assertThat(heard).containsExactly("ball dealt 25", "ball died");
        assertThat(sink.played()).isEqualTo(1);
    }

    @Test
    void aPlainBallDealsOneAFloorNothingAndALavaTriggerWhatItSays() {
        player();
        ballAtThePlayer();
        world.spawn(LocalTransform.at(0, -1.49, 0), new PhysicsBox(Vec3.all(0.5)), new PhysicsStaticTag());
        world.spawn(
                new Name("lava"),
                LocalTransform.at(0, 1.4, 0),
                new PhysicsBox(Vec3.all(0.5)),
                new PhysicsStaticTag(),
                PhysicsBody.DEFAULT.withTrigger(true),
                new PlayerDamage(9));
        world.spawn(PlayerBodyRef.DEFAULT);
        simulation.step(60);

        assertThat(heard).containsExactly("lava dealt 9", "ball dealt 1");
    }

    @Test
    void theGamesPlayerIsReadOnceATickAndGetsTheBallsMomentum() {
        Entity player = player();
        ballAtThePlayer();
        AtomicInteger reads = new AtomicInteger();
        List<Vec3> pushes = new ArrayList<>();
        Vec3 place = new Vec3(0, 0.25, 0);
        Bridges.of(world).setPlayer(new PlayerBody() {
            @Override
            public Optional<Vec3> position() {
                reads.incrementAndGet();
                return Optional.of(place);
            }

            @Override
            public void push(Vec3 impulse) {
                pushes.add(impulse);
            }
        });
        simulation.step(60);

        assertThat(reads).hasValue(60);
        assertThat(world.get(player, LocalTransform.class).position()).isEqualTo(place);
        assertThat(pushes.stream().reduce(Vec3.ZERO, Vec3::plus).distanceTo(new Vec3(2 * 6, 0, 0)))
                .isLessThan(0.05);

        Bridges.of(world).setReplaying(true);
        simulation.step(1);
        assertThat(reads).hasValue(60);
    }

    @Test
    void anAgentRollsAroundAWallAndStopsAtItsTarget() {
        layLevel();
        Vec3 target = new Vec3(5, 0.4, 0);
        Entity agent = world.spawn(
                LocalTransform.at(-5, 0.4, 0), new PhysicsRadius(0.4), NavAgent.DEFAULT, NavRequest.to(target));
        simulation.step(600);

        assertThat(world.get(agent, LocalTransform.class).position().distanceTo(target))
                .isLessThan(0.1);
        assertThat(world.get(agent, PhysicsVelocity.class).linear().length()).isLessThan(0.1);
    }

    @Test
    void aDynamicCapsuleWalksToItsTargetToo() {
        layLevel();
        Vec3 target = new Vec3(-2, 0.5, 0);
        Entity agent = world.spawn(
                LocalTransform.at(-6, 0.5, 0),
                new PhysicsCapsule(0.4, 1),
                new PhysicsDynamicTag(),
                PhysicsLocks.DEFAULT.withAngular(true, true, true),
                NavAgent.DEFAULT,
                NavRequest.to(target));
        simulation.step(300);

        assertThat(world.get(agent, LocalTransform.class).position().distanceTo(target))
                .isLessThan(0.1);
    }

    @Test
    void aSnapshotRepeatsACrowdThatIsOverBudgetAfterTheLevelChanged() {
        Entity wall = layLevel();
        Entity quarry = world.spawn(LocalTransform.at(5, 0.4, 0));
        for (int i = 0; i < 100; i++) {
            world.spawn(
                    LocalTransform.at(-7 + 0.5 * (i % 10), 0.2, -3 + 0.5 * Math.floorDiv(i, 10)),
                    new PhysicsRadius(0.2),
                    new NavAgent(quarry, 3, 20, 0));
        }
        simulation.step(7);
        Snapshot snapshot = simulation.snapshot();
        simulation.step(30);
        long straight = simulation.hash();
        world.destroy(wall);
        simulation.step(3);

        simulation.restore(snapshot);
        simulation.step(30);
        assertThat(simulation.hash()).isEqualTo(straight);
    }

    private Entity layLevel() {
        world.setSingleton(NavSettings.DEFAULT.withNavMesh(true));
        world.spawn(LocalTransform.at(0, -0.5, 0), new PhysicsBox(new Vec3(8, 0.5, 8)), new PhysicsStaticTag());
        return world.spawn(LocalTransform.DEFAULT, new PhysicsBox(new Vec3(0.25, 2, 4)), new PhysicsStaticTag());
    }

    private Entity player() {
        world.setSingleton(PhysicsConfig.DEFAULT.withGravity(Vec3.ZERO));
        Entity player = world.spawn(LocalTransform.DEFAULT, new PhysicsCapsule(0.5, 2), new PhysicsKinematicTag());
        world.spawn(new PlayerBodyRef(player));
        return player;
    }

    private Entity ballAtThePlayer() {
        return world.spawn(
                new Name("ball"),
                LocalTransform.at(-3, 0, 0),
                new PhysicsRadius(0.25),
                PhysicsVelocity.of(6, 0, 0),
                PhysicsBody.DEFAULT.withMass(2));
    }
}
