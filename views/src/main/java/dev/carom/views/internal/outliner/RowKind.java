package dev.carom.views.internal.outliner;

import dev.carom.gameplay.Spawner;
import dev.carom.physics.BodyType;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.viewport.look.ColorRole;

/** What sort of thing a row is: its heading while it is in no folder, and its colour, which is the view's. */
enum RowKind {
    STATIC("Colliders", ColorRole.STATIC),
    SURFACE("Surfaces", ColorRole.SURFACE),
    KINEMATIC("Kinematics", ColorRole.KINEMATIC),
    TRIGGER("Triggers", ColorRole.TRIGGER),
    SPAWNER("Spawners", ColorRole.SPAWNER),
    BODY("Bodies", ColorRole.BODY),
    JOINT("Joints", ColorRole.BOUNDS),
    ART("Reference art", ColorRole.ART),
    OTHER("Others", ColorRole.GRAVITY);

    final String heading;
    final ColorRole role;

    RowKind(String heading, ColorRole role) {
        this.heading = heading;
        this.role = role;
    }

    static RowKind of(SceneEntry entry) {
        if (entry.has(Spawner.class)) {
            return SPAWNER;
        }
        if (entry.has(PhysicsJoint.class)) {
            return JOINT;
        }
        return entry.bodyType()
                .map(type -> of(type, entry.get(PhysicsBody.class).trigger()))
                .orElse(entry.has(ReferenceArt.class) ? ART : OTHER);
    }

    static RowKind of(BodyType type, boolean trigger) {
        if (trigger) {
            return TRIGGER;
        }
        return switch (type) {
            case DYNAMIC -> BODY;
            case KINEMATIC -> KINEMATIC;
            case STATIC -> STATIC;
            case SURFACE -> SURFACE;
        };
    }
}
