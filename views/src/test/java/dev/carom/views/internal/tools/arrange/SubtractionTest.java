package dev.carom.views.internal.tools.arrange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Triangle;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Assemblies;
import java.util.List;
import org.junit.jupiter.api.Test;

class SubtractionTest {
    private static final SceneEntry GREEN = SceneEntry.of(
            "green",
            LocalTransform.at(5, -0.5, 0),
            new PhysicsBox(new Vec3(3, 0.5, 3)),
            new PhysicsStaticTag(),
            PhysicsBody.DEFAULT.withFriction(0.9));

    private static Scene cut(Vec3 place) {
        return cut(GREEN, place);
    }

    private static Scene cut(SceneEntry green, Vec3 place) {
        Scene scene = Scene.of(
                green,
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
    void aCupInASlopingMeshHasWallsAndABottomAndNoRim() {
        List<Vec3> corners =
                List.of(new Vec3(-3, -0.3, -3), new Vec3(3, 0.3, -3), new Vec3(3, 0.3, 3), new Vec3(-3, -0.3, 3));
        Scene scene = cut(
                SceneEntry.of("green", new PhysicsMesh(corners, List.of(new Triangle(0, 1, 2), new Triangle(0, 2, 3)))),
                new Vec3(0.1, 0, 0));

        Shape mesh = scene.named("green").orElseThrow().shape().orElseThrow();
        for (double angle = 0; angle < 6.2; angle += 0.1) {
            Vec3 outward = new Vec3(Math.cos(angle), 0, Math.sin(angle));
            assertThat(groundAt(scene, 0.1 + 0.48 * outward.x(), 0.48 * outward.z()))
                    .isCloseTo(-0.4, within(1e-6));
            assertThat(groundAt(scene, 0.1 + 0.52 * outward.x(), 0.52 * outward.z()))
                    .isCloseTo(0.01 + 0.052 * outward.x(), within(1e-5));
            assertThat(Geometry.raycast(mesh, Pose.IDENTITY, new Vec3(0.1, -0.2, 0), outward, 9)
                            .orElseThrow()
                            .distance())
                    .isCloseTo(0.5, within(0.005));
            assertThat(Geometry.raycast(mesh, Pose.IDENTITY, new Vec3(0.1, 0.07, 0), outward, 0.55))
                    .isEmpty();
        }
    }

    @Test
    void aKinematicStaysOneEntryAndABodyBecomesACompoundOfTheSameDensity() {
        SceneEntry bare = GREEN.without(PhysicsStaticTag.class);
        Scene lift = cut(bare.with(new PhysicsKinematicTag()), new Vec3(6, 0, 0));
        assertThat(lift.entries()).singleElement().matches(entry -> entry.has(PhysicsKinematicTag.class));

        Scene tray = cut(bare.with(new PhysicsDynamicTag(), PhysicsBody.DEFAULT.withMass(36)), new Vec3(6, 0, 0));
        assertThat(tray.entries())
                .allMatch(entry -> Assemblies.ownerOf(entry) == 1
                        && tray.problemWith(entry).isEmpty());
        assertThat(tray.entries().stream()
                        .mapToDouble(entry -> entry.get(PhysicsBody.class).mass())
                        .sum())
                .isCloseTo(36 - Math.PI * 0.25 * 0.4, within(0.01));
        for (Scene scene : List.of(lift, tray)) {
            assertThat(groundAt(scene, 6, 0.3)).isCloseTo(-0.4, within(1e-6));
            assertThat(groundAt(scene, 6, 0.6)).isCloseTo(0, within(1e-6));
        }
    }

    @Test
    void aCutterThatOverlapsNothingSaysSo() {
        assertThatThrownBy(() -> cut(new Vec3(6, 3, 0))).hasMessageContaining("“cup” overlaps no");
    }
}
