package dev.carom.views.internal.session;

import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.math.Pose;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsPart;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Moves the parts and joints of a document along with their bodies. A joint follows body a, and its second anchor body
 * b. In a run the physics does this itself.
 */
public final class Followers {
    private final Scene start;
    private final List<SceneEntry> parts;
    private final List<SceneEntry> joints;

    /** Looks through a scene once, for any number of edits that start from it. */
    public Followers(Scene start) {
        this.start = start;
        parts = start.entries().stream()
                .filter(entry -> entry.has(PhysicsPart.class))
                .toList();
        joints = start.entries().stream()
                .filter(entry -> entry.has(PhysicsJoint.class))
                .toList();
    }

    /** Returns some entries that were moved or turned, and with them all that follows. */
    public List<SceneEntry> with(List<SceneEntry> changed) {
        if (parts.isEmpty() && joints.isEmpty()) {
            return changed;
        }
        Map<Integer, SceneEntry> result = new LinkedHashMap<>();
        Map<Integer, Pose> moves = new HashMap<>();
        for (SceneEntry entry : changed) {
            result.put(entry.id(), entry);
            start.find(entry.id())
                    .filter(old -> !old.pose().equals(entry.pose()))
                    .ifPresent(old ->
                            moves.put(entry.id(), entry.pose().times(old.pose().inverse())));
        }
        for (SceneEntry part : parts) {
            Pose move = moves.get(Assemblies.ownerOf(part));
            if (move != null && moves.putIfAbsent(part.id(), move) == null) {
                result.put(part.id(), carried(result.getOrDefault(part.id(), part), move));
            }
        }
        joints.forEach(joint -> follow(result.getOrDefault(joint.id(), joint), moves)
                .ifPresent(moved -> result.put(joint.id(), moved)));
        return List.copyOf(result.values());
    }

    /** An anchor in the world stays, unless the joint was moved together with its body. */
    private static Optional<SceneEntry> follow(SceneEntry entry, Map<Integer, Pose> moves) {
        PhysicsJoint joint = entry.get(PhysicsJoint.class);
        Pose own = moves.get(entry.id());
        Pose ofA = moves.get(SceneEntry.idOf(joint.a()));
        Pose ofB = joint.b().isNull() && ofA != null ? own : moves.get(SceneEntry.idOf(joint.b()));
        SceneEntry moved = own == null && ofA != null ? carried(entry, ofA) : entry;
        if (ofB != null && PosedJoint.hasTwoAnchors(joint)) {
            moved = moved.with(joint.withAnchorB(Decimals.tidy(ofB.toWorld(joint.anchorB()))));
        }
        return Optional.of(moved).filter(result -> !result.equals(entry));
    }

    private static SceneEntry carried(SceneEntry entry, Pose move) {
        Pose pose = move.times(entry.pose());
        boolean turns = Math.abs(move.rotation().w()) < 1 - 1e-14;
        return entry.update(
                LocalTransform.class,
                old -> new LocalTransform(
                        Decimals.tidy(pose.position()), turns ? pose.rotation().normalized() : old.rotation()));
    }
}
