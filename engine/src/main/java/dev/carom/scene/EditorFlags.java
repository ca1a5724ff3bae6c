package dev.carom.scene;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;

/** How the editor treats an entry. It is saved in the file, and never reaches a world. */
@Component(help = "How the editor treats the entry. The simulation ignores it.")
public record EditorFlags(
        @Field(help = "It is not drawn, but still collides.")
        boolean hidden,

        @Field(help = "It cannot be picked or moved in the 3D view.")
        boolean locked) {
    public static final EditorFlags DEFAULT = new EditorFlags(false, false);

    public EditorFlags withHidden(boolean hidden) {
        return new EditorFlags(hidden, locked);
    }

    public EditorFlags withLocked(boolean locked) {
        return new EditorFlags(hidden, locked);
    }
}
