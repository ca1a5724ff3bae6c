package dev.carom.views.internal.tools.arrange;

import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsShapes;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.ShapeFit;
import dev.carom.scene.internal.levels.godot.ConvexSubtraction;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Cuts one entry's collider out of static colliders. Each becomes a folder of convex pieces, and the cutter goes. */
final class Subtraction {
    private Subtraction() {}

    static boolean isConvex(SceneEntry entry) {
        return !entry.has(CollisionSurface.class)
                && entry.shape().filter(ConvexSubtraction::supports).isPresent();
    }

    /**
     * Returns the scene after the cut.
     *
     * @throws IllegalArgumentException with the reason, if nothing can be cut
     */
    static Scene apply(Scene scene, SceneEntry cutter, List<SceneEntry> candidates) {
        WorldShape tool = WorldShape.of(cutter);
        Set<Integer> removed = new HashSet<>(Set.of(cutter.id()));
        List<SceneEntry> pieces = new ArrayList<>();
        for (SceneEntry target : candidates) {
            if (target.id() != cutter.id()
                    && canBeCut(target)
                    && WorldShape.of(target).bounds().overlaps(tool.bounds())) {
                ConvexSubtraction.of(target.shape().orElseThrow(), target.colliderPose(), tool.shape(), tool.pose())
                        .ifPresent(parts -> {
                            removed.add(target.id());
                            IntStream.range(0, parts.size())
                                    .forEach(index -> pieces.add(piece(target, parts.get(index), index + 1)));
                        });
            }
        }
        if (removed.size() == 1) {
            throw new IllegalArgumentException(
                    "“" + cutter.name()
                            + "” overlaps no unlocked static box, hull, cylinder, capsule or sphere. Meshes, surfaces and triggers are not cut");
        }
        return scene.removeAll(removed).addAll(pieces);
    }

    private static boolean canBeCut(SceneEntry entry) {
        return isConvex(entry)
                && !entry.has(ReferenceArt.class)
                && entry.bodyType().equals(Optional.of(BodyType.STATIC))
                && !entry.get(PhysicsBody.class).trigger();
    }

    /** A piece keeps the material, the layers and any other components of what it was cut from. */
    private static SceneEntry piece(SceneEntry whole, ShapeFit.Fitted part, int number) {
        SceneEntry piece = whole.withName(whole.name() + "/piece " + number);
        for (Class<? extends Record> shape : PhysicsShapes.COMPONENTS) {
            piece = piece.without(shape);
        }
        if (piece.has(PhysicsBody.class)) {
            piece = piece.update(PhysicsBody.class, body -> body.withOffset(Vec3.ZERO));
        }

        return piece.with(LocalTransform.of(part.pose()), PhysicsShapes.componentOf(part.shape()));
    }
}
