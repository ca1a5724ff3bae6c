package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.SceneEntry;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GodotFilterTest extends LevelFixture {
    private static final String BALL = "[sub_resource type=\"SphereShape3D\" id=\"ball\"]\n";
    private static final List<String> TYPES = List.of("RigidBody3D", "StaticBody3D", "AnimatableBody3D", "Area3D");

    private static String filtered(String name, String type, int layer, int mask) {
        return body(name, type, "ball", "collision_layer = " + layer, "collision_mask = " + mask);
    }

    private static boolean meet(SceneEntry ball, SceneEntry other) {
        PhysicsLayer own = ball.get(PhysicsLayer.class);
        PhysicsLayer its = other.get(PhysicsLayer.class);
        return (own.mask() & its.layer()) != 0 && (other.has(WorldStatic.class) || (its.mask() & own.layer()) != 0);
    }

    @Test
    void aGodot4FloorWithNoMaskNeedsNoChange() {
        ImportedLevel level =
                godot4(BALL, ROOT, filtered("Floor", "StaticBody3D", 4, 0), filtered("Ball", "RigidBody3D", 1, 4));
        assertThat(meet(entry(level, "Ball"), entry(level, "Floor"))).isTrue();
        assertThat(entry(level, "Floor").get(PhysicsLayer.class)).isEqualTo(new PhysicsLayer(4, 0));
        assertThat(level.notes()).isEmpty();
    }

    @Test
    void aBodyThatPushesWithoutBeingPushedIsReported() {
        ImportedLevel level =
                godot4(BALL, ROOT, filtered("Heavy", "RigidBody3D", 1, 0), filtered("Light", "RigidBody3D", 2, 1));
        assertNoted(level.notes(), "Heavy", "not pushed back");
    }

    @Test
    void everyPairMeetsAsItDoesInGodotAndEveryChangeIsReported() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            boolean old = round % 2 == 0;
            int[] layers = random.ints(6, 0, 16).toArray();
            int[] masks = random.ints(6, 0, 16).toArray();
            String text = BALL
                    + ROOT
                    + IntStream.range(0, 6)
                            .mapToObj(index -> filtered("B" + index, TYPES.get(index % 4), layers[index], masks[index]))
                            .collect(Collectors.joining());
            ImportedLevel level = old ? godot3(text) : godot4(text);
            for (int other = 1; other < 6; other++) {
                boolean sees = (masks[0] & layers[other]) != 0;
                boolean seen = (masks[other] & layers[0]) != 0;
                boolean wanted = (old || other % 4 == 0) ? sees || seen : other % 4 == 3 ? seen : sees;
                assertThat(meet(entry(level, "B0"), entry(level, "B" + other)))
                        .as("round %d, body %d", round, other)
                        .isEqualTo(wanted);
                if (!entry(level, "B" + other)
                        .get(PhysicsLayer.class)
                        .equals(new PhysicsLayer(layers[other], masks[other]))) {
                    assertNoted(level.notes(), "B" + other, "went from");
                }
            }
        }
    }
}
