package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneEntry;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Has Godot 4 save a written level again, as its editor would, and cast rays down at the result. */
class UpdateInGodotTest extends UpdateFixture {
    private static final String SCRIPT = """
            extends SceneTree

            func _initialize() -> void:
                var edited: Node = (load("res://level.tscn") as PackedScene).instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
                var saved: PackedScene = PackedScene.new()
                saved.pack(edited)
                edited.free()
                ResourceSaver.save(saved, "res://saved.tscn")
                root.add_child((load("res://saved.tscn") as PackedScene).instantiate())
                for step: int in 3:
                    await physics_frame
                for x: int in range(0, 80, 10):
                    var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(Vector3(x, 50, 0), Vector3(x, -50, 0))
                    var hit: Dictionary = root.world_3d.direct_space_state.intersect_ray(ray)
                    if hit:
                        var friction: float = PhysicsServer3D.body_get_param(hit.rid, PhysicsServer3D.BODY_PARAM_FRICTION)
                        print("at %d: top %.2f, layer %d, friction %.2f" % [x, hit.position.y, hit.collider.collision_layer, friction])
                quit()
            """;

    @ParameterizedTest
    @ValueSource(strings = {"GodotPhysics3D", "Jolt Physics"})
    void godotFindsEachEditAndKeepsItWhenItSaves(String engine) throws IOException, InterruptedException {
        scene("crate.tscn", BOX, ROOT, body("Body", "StaticBody3D", "box"), node("Mesh", "MeshInstance3D", "Body"));
        String crate = "[ext_resource type=\"PackedScene\" path=\"res://crate.tscn\" id=\"1\"]\n";
        scene("shelf.tscn", crate, ROOT, instance("Crate", "1"));
        open(
                crate + crate.replace("crate", "shelf").replace('1', '2'),
                BOX,
                ROOT,
                body("Wall", "StaticBody3D", "box"),
                body("Twin", "StaticBody3D", "box", at(10, 0, 0)),
                instance("Shelf", "2", at(20, 0, 0)),
                instance("Same", "2", at(30, 0, 0)),
                instance("Gone", "1", at(40, 0, 0)),
                body("Scaled", "StaticBody3D", "box", "transform = Transform3D(0, -2, 0, 2, 0, 0, 0, 0, 2, 45, 0, 0)"),
                node("Step", "CSGBox3D", ".", at(70, 0, 0), "use_collision = true"));
        resize("Wall", 1, 4, 1);
        edit("Twin", twin -> twin.update(PhysicsBody.class, body -> body.withFriction(0.25)));
        resize("Shelf/Crate/Body", 1, 2, 1);
        move("Shelf/Crate/Body", 0, 2, 0);
        edit("Shelf/Crate/Body", body -> body.with(new PhysicsLayer(4, 1)));
        delete("Gone/Body");
        resize("Scaled", 6, 2, 2);
        move("Scaled", 5, 1, 0);
        resize("Step", 1, 3, 1);
        scene = scene.add(SceneEntry.of(
                "Same/Crate/Rail", LocalTransform.at(60, 5, 0), PhysicsBox.DEFAULT, new PhysicsLayer(8, 1)));
        applyAll();

        assertThat(GodotScript.run(folder, engine, SCRIPT))
                .filteredOn(line -> line.startsWith("at "))
                .containsExactly(
                        "at 0: top 2.00, layer 1, friction 1.00",
                        "at 10: top 0.50, layer 1, friction 0.25",
                        "at 20: top 3.00, layer 4, friction 1.00",
                        "at 30: top 0.50, layer 1, friction 1.00",
                        "at 50: top 4.00, layer 1, friction 1.00",
                        "at 60: top 5.50, layer 8, friction 0.50",
                        "at 70: top 1.50, layer 1, friction 1.00");
        level = folder.resolve("saved.tscn");
        assertThat(apply().changes()).as("after Godot's own save").isEmpty();
    }
}
