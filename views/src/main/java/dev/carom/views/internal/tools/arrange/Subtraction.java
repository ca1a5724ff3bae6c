package dev.carom.views.internal.tools.arrange;

import dev.carom.geometry.Shape;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsShapes;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.ShapeFit;
import dev.carom.scene.internal.levels.godot.ConvexSubtraction;
import dev.carom.scene.internal.levels.godot.MeshSubtraction;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Cuts one entry's collider out of others, and removes the cutter. A convex static becomes a folder of convex pieces, and a
 * dynamic body a compound. A mesh stays one, and a kinematic becomes one, since it has to move as a whole.
 */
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
        Scene result = scene;
        for (SceneEntry target : candidates) {
            if (target.id() != cutter.id()
                    && result.find(target.id()).isPresent()
                    && canBeCut(target)
                    && WorldShape.of(target).bounds().overlaps(tool.bounds())) {
                boolean isKinematic = target.bodyType().equals(Optional.of(BodyType.KINEMATIC));
                result = target.has(PhysicsMesh.class) || isKinematic
                        ? cutMesh(result, target, tool)
                        : cutConvex(result, target, tool);
            }
        }
        if (result.equals(scene)) {
            throw new IllegalArgumentException("“" + cutter.name()
                    + "” overlaps no unlocked collider that can be cut. Surfaces, triggers and characters cannot");
        }
        return result.remove(cutter.id());
    }

    private static Scene cutMesh(Scene scene, SceneEntry target, WorldShape tool) {
        return MeshSubtraction.of(target.shape().orElseThrow(), target.colliderPose(), tool.shape(), tool.pose())
                .map(mesh -> scene.put(withShape(target, mesh)))
                .orElse(scene);
    }

    private static Scene cutConvex(Scene scene, SceneEntry target, WorldShape tool) {
        Optional<List<ShapeFit.Fitted>> cut =
                ConvexSubtraction.of(target.shape().orElseThrow(), target.colliderPose(), tool.shape(), tool.pose());
        if (cut.isEmpty()) {
            return scene;
        }
        List<ShapeFit.Fitted> parts = cut.get();
        if (Assemblies.isDynamic(target) && !parts.isEmpty()) {
            return asCompound(scene, target, parts);
        }
        return scene.remove(target.id())
                .addAll(IntStream.range(0, parts.size())
                        .mapToObj(index -> piece(target, parts.get(index), index + 1))
                        .toList());
    }

    /** The entry keeps the first piece, and so its place and its joints. The density stays the same. */
    private static Scene asCompound(Scene scene, SceneEntry target, List<ShapeFit.Fitted> parts) {
        double density = target.get(PhysicsBody.class).mass()
                / ConvexSubtraction.volume(target.shape().orElseThrow());
        List<SceneEntry> pieces = new ArrayList<>();
        for (ShapeFit.Fitted part : parts) {
            PhysicsBody material = target.get(PhysicsBody.class)
                    .withMass(Math.max(PhysicsLimits.MIN_MASS, density * ConvexSubtraction.volume(part.shape())));
            pieces.add(
                    pieces.isEmpty()
                            ? withShape(target, part.shape())
                                    .with(material.withOffset(
                                            target.pose().toLocal(part.pose().position())))
                            : SceneEntry.of(
                                    target.name() + "/piece " + (pieces.size() + 1),
                                    LocalTransform.of(part.pose()),
                                    PhysicsShapes.componentOf(part.shape()),
                                    material.withOffset(Vec3.ZERO),
                                    target.get(PhysicsLayer.class),
                                    new PhysicsPart(SceneEntry.referenceTo(Assemblies.ownerOf(target)))));
        }
        return scene.put(target.has(PhysicsPart.class) ? pieces.get(0) : Assemblies.asBody(pieces.get(0)))
                .addAll(pieces.subList(1, pieces.size()));
    }

    private static SceneEntry withShape(SceneEntry entry, Shape shape) {
        SceneEntry bare = entry;
        for (Class<? extends Record> type : PhysicsShapes.COMPONENTS) {
            bare = bare.without(type);
        }
        return bare.with(PhysicsShapes.componentOf(shape));
    }

    private static boolean canBeCut(SceneEntry entry) {
        return (isConvex(entry) || entry.has(PhysicsMesh.class))
                && !entry.has(ReferenceArt.class)
                && !entry.has(CharacterController.class)
                && entry.bodyType().isPresent()
                && !entry.get(PhysicsBody.class).trigger();
    }

    /** A piece keeps the material, the layers and any other components of what it was cut from. */
    private static SceneEntry piece(SceneEntry whole, ShapeFit.Fitted part, int number) {
        SceneEntry piece = withShape(whole, part.shape()).withName(whole.name() + "/piece " + number);
        if (piece.has(PhysicsBody.class)) {
            piece = piece.update(PhysicsBody.class, body -> body.withOffset(Vec3.ZERO));
        }

        return piece.with(LocalTransform.of(part.pose()));
    }
}
