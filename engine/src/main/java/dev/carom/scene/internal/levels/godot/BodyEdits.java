package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.ExportedBody;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import dev.carom.scene.internal.levels.merge.Aspect;
import dev.carom.scene.internal.levels.merge.EntryFields;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes what Godot keeps on a body and Carom on each of its colliders: layers, material, mass and motion. */
final class BodyEdits {
    private static final Set<String> WITH_MATERIAL =
            Set.of("StaticBody", "AnimatableBody", "RigidBody", "VehicleBody", "GridMap");
    private static final Set<String> WITH_MOTION = Set.of("StaticBody", "AnimatableBody", "CharacterBody", "Area");

    private final NodeEdits nodes;
    private final NodeGroups groups;
    private final NodeMoves moves;
    private final Set<String> done = new HashSet<>();

    BodyEdits(NodeEdits nodes, NodeGroups groups, NodeMoves moves) {
        this.nodes = nodes;
        this.groups = groups;
        this.moves = moves;
    }

    void write(Scene level, List<EntryEdit> edits) {
        for (EntryEdit edit : edits) {
            if (agreed(
                    edit, Aspect.LAYER, entry -> entry.get(PhysicsLayer.class).layer())) {
                writeBits(edit, "collision_layer", PhysicsLayer::layer);
            }
            if (agreed(edit, Aspect.MASK, entry -> entry.get(PhysicsLayer.class).mask())) {
                writeBits(edit, "collision_mask", PhysicsLayer::mask);
            }
            Map<String, String> material = new LinkedHashMap<>();
            if (agreed(edit, Aspect.FRICTION, entry -> SurfaceMaterial.of(entry).friction())) {
                material.put(
                        "friction",
                        Decimals.plain(SurfaceMaterial.of(edit.after).friction()));
            }
            if (agreed(edit, Aspect.BOUNCE, entry -> SurfaceMaterial.of(entry).bounciness())) {
                material.put(
                        "bounce", Decimals.plain(SurfaceMaterial.of(edit.after).bounciness()));
            }
            if (!material.isEmpty()) {
                writeMaterial(edit, material);
            }
        }
        writeMotions(level, edits);
    }

    /** Tells whether an edit is the first of its body to ask for a value that all the body's colliders have. */
    private boolean agreed(EntryEdit edit, Aspect aspect, Function<SceneEntry, Object> value) {
        NodeVisit body = edit.source.body();
        if (!edit.wants(aspect) || !done.add(aspect + body.key())) {
            return false;
        }
        List<EntryEdit> members = groups.ofBody(body);
        Optional<EntryEdit> other = members.stream()
                .filter(member -> !member.deleted && !value.apply(member.after).equals(value.apply(edit.after)))
                .findFirst();
        other.ifPresent(differing -> refuseAll(
                body,
                "Godot keeps one " + aspect.label() + " for all colliders of " + body.path() + ", and "
                        + differing.before.name() + " has another. Change them together.",
                aspect));
        return other.isEmpty();
    }

    private void refuseAll(NodeVisit body, String reason, Aspect... aspects) {
        groups.ofBody(body).forEach(member -> member.refuse(reason, aspects));
    }

    /** The import may have added bits to keep Godot's filter rule, so only those that the edit changed are written. */
    private void writeBits(EntryEdit edit, String key, ToIntFunction<PhysicsLayer> field) {
        NodeVisit body = edit.source.body();
        int written = field.applyAsInt(GodotShapes.layers(body.properties()));
        int wanted = field.applyAsInt(edit.after.get(PhysicsLayer.class));
        int changed = wanted ^ field.applyAsInt(edit.before.get(PhysicsLayer.class));
        int merged = (written & ~changed) | (wanted & changed);
        if (merged == written && wanted == written) {
            edit.remarks.add("The level already has that " + key + ". The import had added to it.");
        } else {
            nodes.set(body, key, Integer.toUnsignedString(merged == written ? wanted : merged), edit.remarks::add);
        }
    }

    private void writeMaterial(EntryEdit edit, Map<String, String> changes) {
        NodeVisit body = edit.source.body();
        GodotType type = body.node().type;
        if (type.is("PhysicalBone")) {
            changes.forEach((key, value) -> nodes.set(body, key, value, edit.remarks::add));
        } else if (WITH_MATERIAL.contains(type.name())) {
            Set<String> obsolete =
                    changes.containsKey("bounce") ? Set.of("absorbent", "metadata/" + ExportedBounces.KEY) : Set.of();
            nodes.setResource(
                    body,
                    type.is("GridMap") ? "physics_material" : "physics_material_override",
                    "PhysicsMaterial",
                    changes,
                    obsolete,
                    edit.remarks::add);
        } else {
            refuseAll(body, "Godot's " + type.name() + " has no physics material.", Aspect.FRICTION, Aspect.BOUNCE);
        }
    }

    /** Exports each body before and after its edit, and writes the properties that differ. */
    private void writeMotions(Scene level, List<EntryEdit> edits) {
        // Godot gives a conveyor's velocity in the world's axes, so it changes when the conveyor turns.
        List<EntryEdit> changed = edits.stream()
                .filter(edit -> edit.wants(Aspect.MOTION)
                        || (edit.wants(Aspect.ROTATION)
                                && edit.after
                                                .get(PhysicsBody.class)
                                                .surfaceVelocity()
                                                .length()
                                        > 0))
                .toList();
        if (changed.isEmpty()) {
            return;
        }
        Map<String, ExportedBody> before = exported(level.putAll(edits.stream()
                .filter(edit -> edit.kind().orElse(null) == BodyKind.DYNAMIC)
                .map(edit -> EntryFields.copy(Aspect.GEOMETRY, edit.after, edit.before))
                .toList()));
        Map<String, ExportedBody> after =
                exported(level.putAll(edits.stream().map(edit -> edit.after).toList()));
        for (EntryEdit edit : changed) {
            NodeVisit body = edit.source.body();
            boolean isDynamic = edit.kind().orElse(null) == BodyKind.DYNAMIC;
            String head = (isDynamic ? groups.ofBody(body).get(0) : edit).before.name();
            Map<String, String> properties =
                    differing(motionOf(before.get(head), body), motionOf(after.get(head), body));
            if (properties.isEmpty()
                    || !(isDynamic || WITH_MOTION.contains(body.node().type.name()))) {
                edit.refuse("Godot's " + body.node().type.name() + " has no such property.", Aspect.MOTION);
            } else {
                properties.forEach((key, value) -> nodes.set(body, key, value, edit.remarks::add));
                if (!isDynamic && groups.ofBody(body).size() > 1) {
                    edit.remarks.add("It holds for all colliders of " + body.path() + ".");
                }
            }
        }
    }

    private static Map<String, ExportedBody> exported(Scene scene) {
        return ExportedBody.of(scene, new LevelReport()).stream()
                .flatMap(ExportedBody::withParts)
                .collect(Collectors.toMap(ExportedBody::name, body -> body));
    }

    private Map<String, String> motionOf(@Nullable ExportedBody body, NodeVisit node) {
        return body == null
                ? Map.of()
                : GodotText.properties(GodotMotionText.of(
                        new ExportedBody(
                                body.name(),
                                body.kind(),
                                body.shape(),
                                moves.worldOf(node).pose(),
                                body.layers(),
                                body.material(),
                                body.motion(),
                                List.of()),
                        nodes.spelling().legacy(),
                        new LevelReport()));
    }

    /** An export leaves defaults out. Here they are written, since they may have to override an instance's value. */
    private static Map<String, String> differing(Map<String, String> before, Map<String, String> after) {
        Map<String, String> changes = new LinkedHashMap<>(after);
        changes.entrySet().removeAll(before.entrySet());
        before.forEach((key, value) -> {
            if (key.equals("gravity_scale") && !after.containsKey(key)) {
                changes.put(key, "1");
            } else if (!after.containsKey(key) && !key.matches("floor_.*|gravity(_direction|_vec|_point_center)?")) {
                changes.put(
                        key,
                        value.startsWith("Vector3")
                                ? GodotText.vector(Vec3.ZERO)
                                : value.matches("true|false") ? "false" : "0");
            }
        });
        return changes;
    }
}
