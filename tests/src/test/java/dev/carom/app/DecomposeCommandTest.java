package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.geometry.ConvexHull;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.ConvexDecomposition;
import dev.carom.scene.internal.levels.common.Tessellation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class DecomposeCommandTest extends CommandFixture {
    /** A U, 3 m wide and high and 2 m deep, whose notch is 1 m wide and starts 1 m up. */
    private static String cup(String more) {
        int[][] outline = {{0, 0}, {3, 0}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}};
        List<List<Integer>> vertices = new ArrayList<>();
        List<List<Integer>> triangles = new ArrayList<>();
        for (int corner = 0; corner < 16; corner++) {
            vertices.add(List.of(outline[corner % 8][0], outline[corner % 8][1], corner < 8 ? 1 : -1));
        }
        for (int corner = 0; corner < 8; corner++) {
            int next = (corner + 1) % 8;
            triangles.add(List.of(corner, corner + 8, next + 8));
            triangles.add(List.of(corner, next + 8, next));
        }
        for (int[] face : new int[][] {{0, 1, 4}, {0, 4, 5}, {1, 2, 3}, {1, 3, 4}, {0, 5, 6}, {0, 6, 7}}) {
            triangles.add(List.of(face[0], face[1], face[2]));
            triangles.add(List.of(face[2] + 8, face[1] + 8, face[0] + 8));
        }
        return "{\"name\": \"cup\", \"LocalTransform\": {\"position\": [-1.5, 0, 0]}, \"PhysicsMesh\": {\"vertices\": "
                + vertices + ", \"triangles\": " + triangles + "}, " + more + "}";
    }

    @Test
    void aBallFallsIntoTheNotchOfTheHulls() {
        Path output = folder.resolve("hulls.json");
        String ball =
                "{\"name\": \"ball\", \"LocalTransform\": {\"position\": [0, 4, 0]}, \"PhysicsRadius\": {\"value\": 0.4}}";
        carom("decompose", scene(cup("\"PhysicsLayer\": {\"layer\": 3}"), ball), output, "--hulls", 6)
                .expect(0);

        assertThat(SceneFiles.open(output).scene().entries())
                .noneMatch(entry -> entry.has(PhysicsMesh.class))
                .filteredOn(entry -> entry.has(PhysicsHull.class))
                .hasSizeBetween(3, 6)
                .allMatch(hull -> hull.get(PhysicsLayer.class).layer() == 3);
        JsonNode end = carom("run", output, "--ticks", 120, "--json").json();
        assertThat(end.at("/bodies/0/position/1").asDouble()).isCloseTo(1.4, within(0.1));
    }

    @Test
    void aDynamicMeshBecomesACompoundOfTheSameMass() {
        Path input = scene(cup("\"PhysicsDynamicTag\": {}, \"PhysicsBody\": {\"mass\": 14}"));
        Path output = folder.resolve("hulls.json");
        assertThat(carom("run", input, "--ticks", 1).refusal()).contains("decompose");
        carom("decompose", input, output, "--hulls", 3).expect(0);

        Scene scene = SceneFiles.open(output).scene();
        SceneEntry body = scene.named("cup").orElseThrow();
        assertThat(scene.entries().subList(1, 3))
                .allMatch(part -> part.get(PhysicsPart.class).body().equals(body.reference()));
        assertThat(scene.entries().stream()
                        .mapToDouble(entry -> entry.get(PhysicsBody.class).mass())
                        .sum())
                .isCloseTo(14, within(1e-9));
    }

    @Test
    void aHollowRoomKeepsItsInsideFree() {
        Path output = folder.resolve("hulls.json");
        ConvexHull walls = ConvexHull.of(Tessellation.corners(new Vec3(5, 2, 5)).points());
        Path room = folder.resolve("room.json");
        SceneFiles.save(
                Scene.of(
                        SceneEntry.of("room", new PhysicsMesh(walls.vertices(), walls.triangles())),
                        SceneEntry.of("ball", PhysicsRadius.DEFAULT)),
                room);

        carom("decompose", room, output, "--hollow", "--hulls", 8).expect(0);

        assertThat(carom("run", output, "--ticks", 90, "--json")
                        .json()
                        .at("/bodies/0/position/1")
                        .asDouble())
                .isCloseTo(-1.5, within(0.1));
    }

    @Test
    void aFlatMeshStillHoldsABall() {
        Path output = folder.resolve("hulls.json");
        carom("decompose", scene("{\"PhysicsMesh\": {}}", ball("ball", 1)), output)
                .expect(0);

        assertThat(carom("run", output, "--ticks", 60, "--json")
                        .json()
                        .at("/bodies/0/position/1")
                        .asDouble())
                .isCloseTo(0.5, within(0.02));
    }

    @Test
    void aDecompositionCanBeCancelledOnceItHasReportedProgress() {
        Scene scene = SceneFiles.open(scene(cup("\"PhysicsStaticTag\": {}"))).scene();
        List<Double> reported = new ArrayList<>();

        assertThatThrownBy(() -> new ConvexDecomposition(4, false)
                        .apply(scene, List.of(1), reported::add, () -> !reported.isEmpty()))
                .isInstanceOf(CancellationException.class);
        assertThat(reported).singleElement().matches(done -> done < 1);
    }

    @Test
    void badArgumentsAreRefused() {
        Path input = scene(cup("\"PhysicsStaticTag\": {}"));

        assertThat(carom("decompose", input, input).refusal()).contains("being read");
        assertThat(carom("decompose", input, folder.resolve("a.txt")).refusal()).contains(".json");
        assertThat(carom("decompose", input, folder.resolve("a.json"), "--hulls", 0)
                        .refusal())
                .contains("--hulls");
    }
}
