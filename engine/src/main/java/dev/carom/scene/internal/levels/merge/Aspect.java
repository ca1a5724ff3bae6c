package dev.carom.scene.internal.levels.merge;

import dev.carom.physics.CharacterController;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.GravityZone;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** The parts of an entry that merge separately. Saved fingerprints list them in this order. */
public enum Aspect {
    NAME("name"),
    POSITION("position"),
    ROTATION("rotation"),
    SHAPE("shape"),
    LAYER("layer"),
    MASK("mask"),
    FRICTION("friction"),
    BOUNCE("bounce"),
    MOTION("mass or motion"),
    KIND("kind of body"),
    OTHER("other components");

    /** Where the collider is and what it fills. */
    public static final Set<Aspect> GEOMETRY = Set.of(POSITION, ROTATION, SHAPE);

    private static final Set<Class<?>> MOTIONS = Set.of(
            PhysicsVelocity.class,
            PhysicsDamping.class,
            PhysicsMass.class,
            PhysicsLocks.class,
            PhysicsForce.class,
            GravityZone.class);
    private static final Set<Class<?>> KINDS = Set.of(
            WorldStatic.class,
            PhysicsStaticTag.class,
            PhysicsKinematicTag.class,
            PhysicsDynamicTag.class,
            PhysicsPart.class);

    private final String label;

    Aspect(String label) {
        this.label = label;
    }

    /** Returns the aspect that a component's field belongs to. The empty field stands for having the component. */
    static Aspect of(Class<?> component, String field) {
        if (component == LocalTransform.class) {
            return field.equals("rotation") ? ROTATION : POSITION;
        } else if (component == PhysicsLayer.class) {
            return field.equals("mask") ? MASK : LAYER;
        } else if (component == PhysicsBody.class || component == CollisionSurface.class) {
            return switch (field) {
                case "friction" -> FRICTION;
                case "bounciness" -> BOUNCE;
                case "offset" -> POSITION;
                case "mass", "rotates", "surfaceVelocity" -> MOTION;
                case "trigger", "main" -> KIND;
                case "", "shape", "radius", "halfExtents" -> SHAPE;
                default -> OTHER;
            };
        } else if (component == CharacterController.class) {
            return field.equals("maxSlope") || field.equals("stepHeight") ? MOTION : OTHER;
        }
        return PhysicsShapes.COMPONENTS.contains(component)
                ? SHAPE
                : MOTIONS.contains(component) ? MOTION : KINDS.contains(component) ? KIND : OTHER;
    }

    public String label() {
        return label;
    }

    /** Lists aspects for a sentence. */
    public static String labels(Collection<Aspect> aspects) {
        List<String> labels = aspects.stream().sorted().map(Aspect::label).toList();
        int last = labels.size() - 1;
        return last < 1
                ? String.join("", labels)
                : String.join(", ", labels.subList(0, last)) + " and " + labels.get(last);
    }
}
