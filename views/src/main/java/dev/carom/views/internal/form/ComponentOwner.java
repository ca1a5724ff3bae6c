package dev.carom.views.internal.form;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.WatchedEntity;
import dev.carom.ecs.ComponentType;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.FrameFeed;
import java.util.List;
import java.util.Optional;

/** Something that has components: an entry, a body with no entry, or the scene with its singletons. */
public sealed interface ComponentOwner {
    /** Returns what the document says, with defaults for a component that it leaves out. */
    default Optional<Record> authored(Scene scene, ComponentType<?> type) {
        return Optional.empty();
    }

    /** Puts a component into the entries that are about to be changed, or else into the scene. */
    default Scene put(Scene scene, Record component, List<SceneEntry> changed) {
        return scene;
    }

    default Optional<BodyType> bodyType(Scene scene, FrameFeed feed) {
        return Optional.empty();
    }

    /** Returns what the latest frame says. */
    List<ComponentValues> live(FrameFeed feed);

    /** Returns the command that sets one field in the running world. */
    Optional<Command> set(FrameFeed feed, String component, String field, Object value);

    /** An entry of the document. */
    record OfEntry(int id) implements ComponentOwner {
        @Override
        public Optional<BodyType> bodyType(Scene scene, FrameFeed feed) {
            return scene.find(id).filter(entry -> !entry.has(Spawner.class)).flatMap(SceneEntry::bodyType);
        }

        @Override
        public Optional<Record> authored(Scene scene, ComponentType<?> type) {
            return scene.find(id).map(entry -> entry.get(type.recordClass()));
        }

        @Override
        public Scene put(Scene scene, Record component, List<SceneEntry> changed) {
            changed.add(scene.get(id).with(component));
            return scene;
        }

        @Override
        public List<ComponentValues> live(FrameFeed feed) {
            return feed.colliderOf(id).map(body -> new OfBody(body).live(feed)).orElse(List.of());
        }

        @Override
        public Optional<Command> set(FrameFeed feed, String component, String field, Object value) {
            return feed.colliderOf(id).flatMap(body -> new OfBody(body).set(feed, component, field, value));
        }
    }

    /** Something that only the running world knows. */
    record OfBody(ColliderId id) implements ComponentOwner {
        @Override
        public Optional<BodyType> bodyType(Scene scene, FrameFeed feed) {
            return feed.frame().solid(id).map(PosedCollider::type);
        }

        @Override
        public List<ComponentValues> live(FrameFeed feed) {
            return feed.frame().watched().stream()
                    .filter(watched -> watched.id().equals(id))
                    .findFirst()
                    .map(WatchedEntity::components)
                    .orElse(List.of());
        }

        @Override
        public Optional<Command> set(FrameFeed feed, String component, String field, Object value) {
            return Optional.of(new Command.SetField(id, component, field, value));
        }
    }

    /** The scene itself. */
    record OfScene() implements ComponentOwner {
        @Override
        public Optional<Record> authored(Scene scene, ComponentType<?> type) {
            return Optional.of(scene.singleton(type.recordClass()));
        }

        @Override
        public Scene put(Scene scene, Record component, List<SceneEntry> changed) {
            boolean isDefault = component.equals(ComponentType.typeOf(component).defaults());
            return isDefault ? scene.withoutSingleton(component.getClass()) : scene.withSingleton(component);
        }

        @Override
        public List<ComponentValues> live(FrameFeed feed) {
            return feed.frame().singletons();
        }

        @Override
        public Optional<Command> set(FrameFeed feed, String component, String field, Object value) {
            return Optional.of(new Command.SetSingletonField(component, field, value));
        }
    }
}
