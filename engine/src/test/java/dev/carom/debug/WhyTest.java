package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.analysis.Fix;
import dev.carom.debug.internal.analysis.PairExplanation;
import dev.carom.debug.internal.analysis.WhyAnalysis;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.tick.LiveTickView;
import dev.carom.gameplay.Spawner;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBodyUpdate;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.SpatialMap;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WhyTest {
    @Property(seed = "1", tries = 60)
    void saysTouchingOrTriggerExactlyWhenThereIsAContact(@ForAll long seed) {
        Random random = new Random(seed);
        try (Game game = new Game(randomScene(random))) {
            for (int round = 0; round < 4; round++) {
                Frame frame = round == 0 ? game.pump() : game.step(1 + random.nextInt(12));
                Map<Set<ColliderId>, String> touching = new HashMap<>();
                for (int at = 0; at < frame.contacts().count; at++) {
                    touching.put(
                            Set.of(frame.contacts().a(at), frame.contacts().b(at)),
                            frame.contacts().isTrigger(at) ? "trigger" : "touching");
                }
                LiveTickView moment = new LiveTickView(game.simulation, Map.of());
                List<ColliderId> ids = frame.names().ids().toList();
                for (ColliderId a : ids) {
                    for (ColliderId b : ids.stream().filter(id -> !id.equals(a)).toList()) {
                        PairExplanation why = WhyAnalysis.explain(moment, a, b);
                        String contact = touching.get(Set.of(a, b));
                        if (contact == null) {
                            assertThat(why.verdict()).as(why.text()).isNotIn("touching", "trigger");
                        } else {
                            assertThat(why.verdict()).as(why.text()).isEqualTo(contact);
                        }
                    }
                }
            }
        }
    }

    private static Scene randomScene(Random random) {
        Scene scene = Scene.of(Scenes.floor());
        for (int at = 0; at < 12; at++) {
            SceneEntry entry = SceneEntry.of(
                    "thing " + at,
                    LocalTransform.at(3 * random.nextDouble(), 2 * random.nextDouble(), 2 * random.nextDouble()),
                    new PhysicsLayer(1 << random.nextInt(2), random.nextInt(4) == 0 ? 1 : PhysicsLayer.ALL));
            PhysicsBody trigger = PhysicsBody.DEFAULT.withTrigger(random.nextBoolean());
            scene = scene.add(
                    switch (random.nextInt(8)) {
                        case 0 -> entry.with(new PhysicsBox(Vec3.all(0.4)), new WorldStatic(), trigger);
                        case 1 -> entry.with(new PhysicsCapsule(0.3, 1.5), new PhysicsKinematicTag(), trigger);
                        case 2 -> entry.with(new PhysicsCylinder(0.4, 1), new PhysicsStaticTag(), trigger);
                        case 3 -> entry.with(new PhysicsRadius(0.4), PhysicsBodyUpdate.every(0.1));
                        case 4 ->
                            entry.with(new PhysicsRadius(0.4), PhysicsBody.DEFAULT.withMain(SceneEntry.referenceTo(2)));
                        default ->
                            entry.with(
                                    new PhysicsRadius(0.2 + 0.4 * random.nextDouble()),
                                    PhysicsBody.DEFAULT.withBounciness(random.nextDouble()),
                                    PhysicsVelocity.of(8 * random.nextGaussian(), 0, random.nextGaussian()));
                    });
        }
        return random.nextInt(4) > 0
                ? scene
                : scene.withSingleton(new SpatialMap(2, true, new Vec3(0, -2, 0), new Vec3(1, 3, 1)));
    }

    @Test
    void namesTheMissingLayerAndOffersTheEditThatMendsIt() {
        Scene scene = Scene.of(
                        Scenes.floor().with(new PhysicsLayer(4, PhysicsLayer.ALL)),
                        Scenes.ball("ball", 0, 0.4, 0).with(new PhysicsLayer(1, 3)))
                .withLayerName(3, "World");
        try (Game game = new Game(scene)) {
            PairExplanation why = game.ask(ask -> ask.why(game.id("floor"), game.id("ball")));
            assertThat(why.verdict()).isEqualTo("layer-mask");
            assertThat(why.text()).contains("ball's mask lacks layer 3 (World), which floor is on");
            assertThat(why.gap()).isCloseTo(-0.1, within(1e-6));

            game.send(why.fix().orElseThrow().changes().get(0).edit());
            assertThat(game.<PairExplanation>ask(ask -> ask.why(game.id("floor"), game.id("ball")))
                            .verdict())
                    .isEqualTo("touching");
        }
    }

    @Test
    void theFixForASpawnedBodyGoesToItsSpawnerInTheDocument() {
        Scene scene =
                Scene.of(Scenes.floor(), Scenes.ball("rain", 0, 3, 0).with(Spawner.DEFAULT, new PhysicsLayer(1, 2)));
        try (Target target = Targets.scene(scene)) {
            Frame frame = SceneTargetTest.await(target, each -> each.bodies().count > 0);
            Fix fix = target.ask()
                    .why(frame.bodies().id(0), frame.names().find("floor").orElseThrow())
                    .join()
                    .fix()
                    .orElseThrow();

            Scene mended = fix.changes().get(0).applyTo(scene, frame.entries()).orElseThrow();
            assertThat(mended.named("rain")
                            .orElseThrow()
                            .get(PhysicsLayer.class)
                            .mask())
                    .isEqualTo(3);
        }
    }

    @Test
    void givesTheGapOfThingsApartAndKnowsTheDead() {
        try (Game game = new Game(Scenes.drop())) {
            ColliderId ball = game.id("ball");
            ColliderId floor = game.id("floor");
            assertThat(game.<PairExplanation>ask(ask -> ask.why(ball, floor)).text())
                    .contains("4.5 m apart");
            game.send(new Command.Destroy(ball));
            assertThat(game.<PairExplanation>ask(ask -> ask.why(ball, floor)).verdict())
                    .isEqualTo("not-alive");
        }
    }
}
