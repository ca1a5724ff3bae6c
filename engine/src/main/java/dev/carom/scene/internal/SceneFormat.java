package dev.carom.scene.internal;

import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.GravityZone;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsPart;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import java.util.Set;

/** The versions of the scene format. A file gets the lowest that holds it, so that older releases open what they can. */
public final class SceneFormat {
    static final int NEWEST = 2;

    /** The components that format 2 added. */
    public static final Set<Class<?>> SINCE_2 = Set.of(
            PhysicsDynamicTag.class,
            PhysicsPart.class,
            PhysicsMass.class,
            PhysicsLocks.class,
            PhysicsForce.class,
            PhysicsJoint.class,
            CharacterController.class,
            GravityZone.class);

    private SceneFormat() {}

    /** Tells whether a game that was written for 1.0 may have a type of this name itself. */
    public static boolean isAfterFirstRelease(Class<?> type) {
        return SINCE_2.contains(type) || type == ReferenceArt.class || type == Workspace.class;
    }

    static int of(Scene scene) {
        return scene.levelLink().isPresent()
                        || scene.entries().stream()
                                .flatMap(entry -> entry.components().stream())
                                .anyMatch(SceneFormat::needs2)
                ? 2
                : 1;
    }

    private static boolean needs2(Record component) {
        return SINCE_2.contains(component.getClass())
                || (component instanceof PhysicsDamping damping && damping.angular() != 0)
                || (component instanceof PhysicsBody body
                        && (body.rollingResistance() != 0
                                || !body.surfaceVelocity().equals(Vec3.ZERO)));
    }
}
