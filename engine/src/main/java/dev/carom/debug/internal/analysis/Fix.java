package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.Command;
import dev.carom.ecs.ComponentType;
import dev.carom.physics.ColliderId;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The edits that would change a verdict: usually of one field, and of two when both sides refuse each other.
 *
 * @param label such as "Add layer 3 (World) to ball's mask"
 */
public record Fix(String label, List<Change> changes) {
    Fix(String label, Command.Edit edit, Optional<ColliderId> author) {
        this(label, List.of(new Change(edit, author)));
    }

    Fix and(Fix other) {
        return new Fix(
                label + ", and " + Character.toLowerCase(other.label.charAt(0)) + other.label.substring(1),
                Stream.concat(changes.stream(), other.changes.stream()).toList());
    }

    /**
     * An edit of one field.
     *
     * @param edit makes it in a running world: a {@link Command.SetField} or a {@link Command.SetSingletonField}
     * @param author whose entry holds the field in the document: the body itself, or the spawner that made it
     */
    public record Change(Command.Edit edit, Optional<ColliderId> author) {
        /** Makes the edit in the document instead, if that is where the field comes from. */
        public Optional<Scene> applyTo(Scene scene, LoadedScene entries) {
            if (edit instanceof Command.SetSingletonField set) {
                return scene.types()
                        .singleton(set.singleton())
                        .map(type -> scene.withSingleton(
                                changed(scene.singleton(type.recordClass()), set.field(), set.value())));
            }
            Command.SetField set = (Command.SetField) edit;
            return author.flatMap(id -> entries.entryOf(id).stream().boxed().findFirst())
                    .flatMap(scene::find)
                    .flatMap(entry -> scene.types()
                            .component(set.component())
                            .map(type -> scene.put(
                                    entry.with(changed(entry.get(type.recordClass()), set.field(), set.value())))));
        }

        private static Record changed(Record component, String field, Object value) {
            return ComponentType.typeOf(component).with(component, field, value);
        }
    }
}
