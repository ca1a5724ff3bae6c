package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.geometry.Box;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CsgCarvingTest extends LevelFixture {
    private static final String WALL = node("Wall", "CSGBox3D", ".", "use_collision = true", "size = Vector3(6, 4, 1)");

    private static boolean isSolid(ImportedLevel level, double x, double y, double z) {
        return GodotShapeTest.isSolid(level, new Vec3(x, y, z));
    }

    @Test
    void aDoorwayLeavesBoxesAroundIt() {
        ImportedLevel level = godot4(
                ROOT,
                WALL + "rotation_degrees = Vector3(0, 90, 0)",
                node(
                        "Door",
                        "CSGBox3D",
                        "Wall",
                        "operation = 2",
                        "size = Vector3(2, 3, 1)",
                        "position = Vector3(0, -0.5, 0)"));
        assertThat(level.scene().entries()).hasSize(3).allMatch(entry -> entry.has(PhysicsBox.class));
        double volume = level.scene().entries().stream()
                .map(entry -> entry.get(PhysicsBox.class).halfExtents())
                .mapToDouble(half -> 8 * half.x() * half.y() * half.z())
                .sum();
        assertThat(volume).isCloseTo(6 * 4 - 2 * 3, within(1e-6));
        assertThat(isSolid(level, 0, 0, 0)).isFalse();
        assertThat(isSolid(level, 0, 1.5, 0)).isTrue();
        assertNoted(level.notes(), "Wall/Door", "subtraction");
    }

    @Test
    void aCutTakesOnlyFromWhatCameBeforeIt() {
        ImportedLevel level = godot4(
                ROOT,
                WALL,
                node("Far", "CSGBox3D", "Wall", "position = Vector3(20, 0, 0)"),
                node(
                        "Hole",
                        "CSGCylinder3D",
                        "Wall",
                        "operation = 2",
                        "radius = 1.5",
                        "rotation_degrees = Vector3(90, 0, 0)"),
                node("Plug", "CSGBox3D", "Wall"));
        assertBounds(entry(level, "Wall/Far"), 19.5, -0.5, -0.5, 20.5, 0.5, 0.5);
        assertThat(isSolid(level, 0, 0, 0)).isTrue();
        assertThat(isSolid(level, 1, 0, 0)).isFalse();
        assertThat(isSolid(level, 1.4, 1.4, 0)).isTrue();
    }

    @Test
    void anIntersectionKeepsWhatIsShared() {
        ImportedLevel level =
                godot4(ROOT, WALL, node("Keep", "CSGBox3D", "Wall", "operation = 1", "position = Vector3(3, 0, 0)"));
        assertThat(names(level)).containsExactly("Wall");
        assertBounds(entry(level, "Wall"), 2.5, -0.5, -0.5, 3, 0.5, 0.5);
    }

    @Test
    void aBoxWithFlippedFacesIsARoom() {
        ImportedLevel level = godot4(ROOT, WALL + "flip_faces = true");
        assertThat(isSolid(level, 0, 0, 0)).isFalse();
        assertBounds(entry(level, "Wall"), -3, -2, -0.5, 3, 2, 0.5);
    }

    @Test
    void aMeshNeitherCutsNorIsCutAndIsReported() {
        ImportedLevel level = godot4(
                ROOT,
                WALL,
                node("Groove", "CSGTorus3D", "Wall", "operation = 2"),
                node("Ring", "CSGTorus3D", "Wall"),
                node("Notch", "CSGBox3D", "Wall", "operation = 2"));
        assertNoted(level.notes(), "Wall/Groove", "what it cuts away stays");
        assertNoted(level.notes(), "Wall/Ring", "leaves it whole");
    }

    @Test
    void turnedCuttersAgreeWithTheirOwnBoxesEverywhere() {
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            List<Pose> cutters = new ArrayList<>();
            StringBuilder text = new StringBuilder(ROOT + WALL);
            for (int index = 0; index < 4; index++) {
                Vec3 position = new Vec3(random.nextGaussian(), random.nextGaussian(), 0);
                Vec3 angles = new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble());
                cutters.add(new Pose(position, Quat.fromEuler(angles)));
                text.append(node(
                        "Cut" + index,
                        "CSGBox3D",
                        "Wall",
                        "operation = 2",
                        "size = Vector3(2, 2, 2)",
                        "position = Vector3" + position,
                        "rotation = Vector3" + angles));
            }
            ImportedLevel level = godot4(text.toString());
            for (int sample = 0; sample < 100; sample++) {
                Vec3 point = new Vec3(random.nextDouble(-3, 3), random.nextDouble(-2, 2), random.nextDouble(-0.5, 0.5));
                double gap = cutters.stream()
                        .mapToDouble(
                                pose -> Geometry.separation(new Sphere(0), Pose.at(point), new Box(Vec3.all(1)), pose)
                                        .gap())
                        .min()
                        .orElseThrow();
                if (Math.abs(gap) > 0.01) {
                    assertThat(GodotShapeTest.isSolid(level, point))
                            .as("round %d at %s", round, point)
                            .isEqualTo(gap > 0);
                }
            }
        }
    }
}
