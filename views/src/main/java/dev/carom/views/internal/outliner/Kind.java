package dev.carom.views.internal.outliner;

import dev.carom.gameplay.Spawner;
import dev.carom.physics.BodyType;
import dev.carom.physics.PhysicsBody;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.viewport.look.Tone;

/** What sort of thing a row is: its heading while it is in no folder, and its colour, which is the view's. */
enum Kind {
    STATIC("Colliders", Tone.STATIC),
    SURFACE("Surfaces", Tone.SURFACE),
    KINEMATIC("Kinematics", Tone.KINEMATIC),
    TRIGGER("Triggers", Tone.TRIGGER),
    SPAWNER("Spawners", Tone.SPAWNER),
    BODY("Bodies", Tone.BODY),
    ART("Reference art", Tone.ART),
    OTHER("Others", Tone.GRAVITY);

    private final String heading;
    private final Tone tone;

    Kind(String heading, Tone tone) {
        this.heading = heading;
        this.tone = tone;
    }

    static Kind of(SceneEntry entry) {
        if (entry.has(Spawner.class)) {
            return SPAWNER;
        }
        return entry.bodyType()
                .map(type -> of(type, entry.get(PhysicsBody.class).trigger()))
                .orElse(entry.has(ReferenceArt.class) ? ART : OTHER);
    }

    static Kind of(BodyType type, boolean trigger) {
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

    String heading() {
        return heading;
    }

    Tone tone() {
        return tone;
    }
}
