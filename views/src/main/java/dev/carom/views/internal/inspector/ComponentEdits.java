package dev.carom.views.internal.inspector;

import dev.carom.debug.internal.Command;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Name;
import dev.carom.gameplay.Spawner;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CharacterController;
import dev.carom.physics.ColliderId;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Adds and removes the components of what is selected, and changes how it moves. */
final class ComponentEdits {
    /** The header's type switch stands for these, so they get no section. */
    private static final List<Class<? extends Record>> TAGS =
            List.of(PhysicsStaticTag.class, PhysicsKinematicTag.class, PhysicsDynamicTag.class, WorldStatic.class);

    private final Session session;

    ComponentEdits(Session session) {
        this.session = session;
    }

    static boolean hasSection(String component) {
        return Stream.concat(TAGS.stream(), Stream.of(EditorFlags.class, Name.class))
                .noneMatch(type -> type.getSimpleName().equals(component));
    }

    /** Adds a component with its defaults. A shape replaces the present one. */
    Optional<String> add(ComponentType<?> type) {
        if (type.recordClass() == PhysicsJoint.class) {
            return Optional.of("select one or two bodies, and choose Add ▸ Joint");
        }
        if (type.recordClass() == PhysicsPart.class) {
            return Optional.of("select the body and its parts, and choose Edit ▸ Make Compound");
        }
        bodies().forEach(id -> session.playback().send(new Command.SetComponent(id, type.defaults())));
        return edit("Add " + type.name(), entry -> entry.has(type.recordClass()) ? entry : withNew(entry, type));
    }

    private static SceneEntry withNew(SceneEntry entry, ComponentType<?> type) {
        if (PhysicsShapes.COMPONENTS.contains(type.recordClass())) {
            SceneEntry reshaped = without(entry, PhysicsShapes.COMPONENTS).with(type.defaults());
            if (entry.has(Spawner.class) && entry.bodyType().isEmpty()) {
                return reshaped.with(new PhysicsDynamicTag());
            }
            return entry.bodyType()
                    .filter(before -> before != BodyType.SURFACE && !reshaped.has(CollisionSurface.class))
                    .map(before -> withType(reshaped, before))
                    .orElse(reshaped);
        }
        if (type.recordClass() == CharacterController.class) {
            SceneEntry capsule = entry.has(PhysicsCapsule.class)
                    ? entry
                    : without(entry, PhysicsShapes.COMPONENTS).with(PhysicsCapsule.DEFAULT);
            return withType(capsule, BodyType.KINEMATIC).with(type.defaults());
        }
        if (type.recordClass() == GravityZone.class && entry.shape().isPresent() && !Assemblies.isDynamic(entry)) {
            return entry.update(PhysicsBody.class, body -> body.withTrigger(true))
                    .with(type.defaults());
        }
        if (type.recordClass() == KinematicPath.class) {
            Vec3 here = entry.pose().position();
            KinematicPath path = KinematicPath.DEFAULT.withPoints(List.of(here, here.plus(Vec3.X.times(2))));
            return without(entry, TAGS).with(new PhysicsKinematicTag(), path);
        }
        return entry.with(type.defaults());
    }

    Optional<String> remove(String component) {
        bodies().forEach(id -> session.playback().send(new Command.RemoveComponent(id, component)));
        Optional<ComponentType<?>> type = session.document().scene().types().component(component);
        return edit(
                "Remove " + component,
                entry -> type.map(known -> withoutOld(entry, known.recordClass()))
                        .orElse(entry)
                        .withoutUnknown(component));
    }

    /** The dynamic tag has no section, so it comes and goes with what needs it. */
    private static SceneEntry withoutOld(SceneEntry entry, Class<? extends Record> type) {
        SceneEntry rest = entry.without(type);
        if (rest.shape().isEmpty()) {
            return rest.without(PhysicsDynamicTag.class);
        }
        return type == PhysicsPart.class && entry.has(type) ? Assemblies.asBody(rest) : rest;
    }

    /** Changes how the selection moves. A body's parts change with it, and as kinematics go on riding on it. */
    Optional<String> setType(BodyType type) {
        Set<Integer> ids = session.selection().get().entries();
        return session.document().tryEdit("Make " + nameOf(type), scene -> {
            List<SceneEntry> parts = type == BodyType.DYNAMIC ? List.of() : Assemblies.partsOf(scene, ids);
            return scene.updateAll(ids, entry -> withType(entry, type))
                    .putAll(parts.stream()
                            .map(part -> withType(
                                    type == BodyType.KINEMATIC
                                            ? part.update(
                                                    PhysicsBody.class,
                                                    body -> body.withMain(part.get(PhysicsPart.class)
                                                            .body()))
                                            : part,
                                    type))
                            .toList());
        });
    }

    private static SceneEntry withType(SceneEntry entry, BodyType type) {
        if (entry.bodyType().equals(Optional.of(type))) {
            return entry;
        }
        SceneEntry plain = without(entry, TAGS).without(PhysicsPart.class);
        return switch (type) {
            case KINEMATIC -> plain.with(new PhysicsKinematicTag());
            case STATIC -> plain.with(new PhysicsStaticTag());
            default -> Assemblies.asBody(plain);
        };
    }

    Optional<String> setWorldStatic(boolean inRegistry) {
        return edit(
                inRegistry ? "Make World Static" : "Make Static Entity",
                entry -> without(entry, TAGS).with(inRegistry ? new WorldStatic() : new PhysicsStaticTag()));
    }

    static String nameOf(BodyType type) {
        return DisplayNames.label(type.name());
    }

    private Set<ColliderId> bodies() {
        Selected selected = session.selection().get();
        return selected.entries().isEmpty() ? selected.bodies() : Set.of();
    }

    private Optional<String> edit(String label, UnaryOperator<SceneEntry> change) {
        Set<Integer> ids = session.selection().get().entries();
        return session.document().tryEdit(label, scene -> scene.updateAll(ids, change));
    }

    private static SceneEntry without(SceneEntry entry, List<Class<? extends Record>> types) {
        SceneEntry rest = entry;
        for (Class<? extends Record> type : types) {
            rest = rest.without(type);
        }
        return rest;
    }
}
