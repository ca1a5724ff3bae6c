package dev.carom.scene.internal;

import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.WorldStatic;
import java.util.List;

/** Shows a registry static as the components that it has in a scene file, and takes edits of those back. */
public final class StaticComponents {
    private StaticComponents() {}

    public static List<Record> of(StaticCollider collider) {
        return List.of(
                LocalTransform.of(new Pose(collider.center(), collider.rotation())),
                collider.shapeComponent(),
                new WorldStatic(),
                collider.body(),
                PhysicsLayer.DEFAULT.withLayer(collider.layer()));
    }

    /**
     * Returns the collider with one component replaced.
     *
     * @throws IllegalArgumentException if a registry static cannot have it
     */
    public static StaticCollider with(StaticCollider collider, Record component) {
        if (component instanceof LocalTransform transform) {
            return collider.withCenter(transform.position()).withRotation(transform.rotation());
        } else if (component instanceof PhysicsBody body) {
            return collider.withBody(body);
        } else if (component instanceof PhysicsLayer layer) {
            return collider.withLayer(layer.layer());
        }
        Shape shape = PhysicsShapes.shapeOf(List.of(component))
                .orElseThrow(() -> new IllegalArgumentException(
                        collider.name() + " is in the static registry, so it cannot have a "
                                + component.getClass().getSimpleName()));
        return StaticCollider.of(collider.name(), shape, new Pose(collider.center(), collider.rotation()))
                .withId(collider.id())
                .withLayer(collider.layer())
                .withBody(collider.body());
    }
}
