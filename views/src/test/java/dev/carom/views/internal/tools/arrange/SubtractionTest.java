package dev.carom.views.internal.tools.arrange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import org.junit.jupiter.api.Test;

class SubtractionTest {
    private static final SceneEntry GREEN = SceneEntry.of(
            "green",
            LocalTransform.at(5, -0.5, 0),
            new PhysicsBox(new Vec3(3, 0.5, 3)),
            new PhysicsStaticTag(),
            PhysicsBody.DEFAULT.withFriction(0.9));

    private static Scene cut(Vec3 place) {
        Scene scene = Scene.of(
                GREEN,
                SceneEntry.of("cup", LocalTransform.at(place), new PhysicsCylinder(0.5, 0.8), new PhysicsStaticTag()));
        return Subtraction.apply(scene, scene.named("cup").orElseThrow(), scene.entries());
    }

    private static double groundAt(Scene scene, double x, double z) {
        return 1
                - scene.entries().stream()
                        .flatMap(piece -> Geometry.raycast(
                                piece.shape().orElseThrow(),
                                piece.colliderPose(),
                                new Vec3(x, 1, z),
                                Vec3.Y.negated(),
                                10)
                                .stream())
                        .mapToDouble(Hit::distance)
                        .min()
                        .orElseThrow();
    }

    @Test
    void aCupIsAHoleAndTheRestOfTheGreenStays() {
        Scene scene = cut(new Vec3(6, 0, 0));

        for (double x = 2.05; x < 8; x += 0.2) {
            for (double z = -2.95; z < 3; z += 0.2) {
                double fromCup = Math.hypot(x - 6, z);
                if (Math.abs(fromCup - 0.5) > 0.01) {
                    assertThat(groundAt(scene, x, z)).isCloseTo(fromCup < 0.5 ? -0.4 : 0, within(1e-6));
                }
            }
        }
        assertThat(scene.entries())
                .allMatch(piece -> piece.name().startsWith("green/")
                        && piece.get(PhysicsBody.class).friction() == 0.9);
    }

    @Test
    void aCutterThatOverlapsNothingSaysSo() {
        assertThatThrownBy(() -> cut(new Vec3(6, 3, 0))).hasMessageContaining("“cup” overlaps no");
    }
}
