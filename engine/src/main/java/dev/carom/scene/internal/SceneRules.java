package dev.carom.scene.internal;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.BodyType;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Scene validation, shared by the reader, the writer and the inspector. */
public final class SceneRules {
    private static final String LOST =
            "does nothing on a WorldStatic, which is not an entity; use PhysicsStaticTag instead";

    private static final Set<Class<?>> KEPT_BY_REGISTRY = Set.of(
            WorldStatic.class,
            LocalTransform.class,
            PhysicsBody.class,
            PhysicsLayer.class,
            EditorFlags.class,
            ReferenceArt.class);
    private static final List<Class<? extends Record>> TAGS =
            List.of(PhysicsStaticTag.class, PhysicsKinematicTag.class, WorldStatic.class, PhysicsDynamicTag.class);

    /**
     * A broken rule.
     *
     * @param reason continues a sentence that starts with the field
     */
    public record Violation(String field, String reason) {
        @Override
        public String toString() {
            return field + " " + reason;
        }
    }

    /** A violation and the entry that it is in, or 0 for a singleton. */
    record EntryViolation(int entryId, Violation violation) {
        SceneException in(Scene scene, String file, int line) {
            return new SceneParseException(line, violation.field, violation.reason)
                    .in(file, scene.find(entryId).map(SceneEntry::name).orElse(""));
        }
    }

    private SceneRules() {}

    /** Checks an entry that is about to be put into a scene. */
    public static Optional<Violation> problemWith(Scene scene, SceneEntry entry) {
        if (entry.name().isBlank()) {
            return violation("The name", "must not be empty");
        }
        if (entry.id() != 0
                && scene.named(entry.name())
                        .filter(other -> other.id() != entry.id())
                        .isPresent()) {
            return violation("The name", "\"" + entry.name() + "\" is already used by another entry");
        }
        List<Record> unchanged =
                scene.find(entry.id()).map(SceneEntry::components).orElse(List.of());
        return valueProblem(entry.components().stream()
                        .filter(part -> !unchanged.contains(part))
                        .toList())
                .or(() -> contradiction(entry))
                .or(() -> referenceProblem(scene, entry, new HashSet<>()))
                .or(() -> referrerProblem(scene, entry))
                .or(() -> BodyRules.orphanProblem(scene, entry))
                .or(() -> entry.has(Spawner.class) ? crowding(scene, entry) : Optional.empty());
    }

    /** Refuses a scene that could not be read again from a file. */
    public static void requireValid(Scene scene, String file) {
        Optional<EntryViolation> fault =
                valueProblem(scene.singletons()).map(violation -> new EntryViolation(0, violation));
        for (int index = 0; fault.isEmpty() && index < scene.entries().size(); index++) {
            SceneEntry entry = scene.entries().get(index);
            fault = valueProblem(entry.components())
                    .or(() -> contradiction(entry))
                    .map(violation -> new EntryViolation(entry.id(), violation));
        }
        fault.or(() -> wholeProblem(scene)).ifPresent(found -> {
            throw found.in(scene, file, 0);
        });
    }

    /** Refuses a scene that makes more bodies than a world can hold. */
    public static void requireRoom(Scene scene) {
        overflow(scene).ifPresent(fault -> {
            throw fault.in(scene, "", 0);
        });
    }

    public static boolean makesBodies(List<SceneEntry> entries) {
        return entries.stream().anyMatch(entry -> entry.has(Spawner.class));
    }

    /** Checks what no single entry shows: references, and the number of bodies. */
    static Optional<EntryViolation> wholeProblem(Scene scene) {
        Set<Integer> sound = new HashSet<>();
        for (SceneEntry entry : scene.entries()) {
            Optional<Violation> violation = referenceProblem(scene, entry, sound);
            if (violation.isPresent()) {
                return Optional.of(new EntryViolation(entry.id(), violation.get()));
            }
        }
        return targetProblem(scene, scene.singletons())
                .map(violation -> new EntryViolation(0, violation))
                .or(() -> overflow(scene));
    }

    private static Optional<Violation> crowding(Scene scene, SceneEntry entry) {
        SceneEntry placed =
                entry.id() == 0 ? entry.withId(scene.nextId()).withName(scene.uniqueName(entry.name())) : entry;
        return overflow(scene.put(placed)).map(EntryViolation::violation);
    }

    private static Optional<EntryViolation> overflow(Scene scene) {
        long bodies = scene.entries().stream()
                .filter(entry -> entry.has(PhysicsRadius.class) || entry.has(PhysicsDynamicTag.class))
                .count();
        for (SceneEntry entry : scene.entries()) {
            bodies += entry.find(Spawner.class).map(Spawner::count).orElse(0);
            if (bodies > PhysicsLimits.MAX_BODIES) {
                String reason = "brings the scene to " + Counts.text(bodies) + " bodies, but a world holds at most "
                        + Counts.text(PhysicsLimits.MAX_BODIES);
                return Optional.of(new EntryViolation(entry.id(), new Violation("Spawner.count", reason)));
            }
        }
        return Optional.empty();
    }

    /** Names the components of an entry that do nothing where they are. */
    public static List<Violation> idleComponents(SceneEntry entry) {
        if (entry.has(WorldStatic.class)) {
            return lostOnWorldStatic(entry).stream()
                    .map(lost -> new Violation(lost, LOST))
                    .toList();
        }
        if (entry.has(KinematicPath.class) && !entry.has(PhysicsKinematicTag.class)) {
            return List.of(new Violation("KinematicPath", "does nothing without a PhysicsKinematicTag"));
        }
        if (entry.find(PhysicsVelocity.class)
                        .filter(velocity -> !velocity.equals(PhysicsVelocity.DEFAULT))
                        .isPresent()
                && !entry.bodyType().equals(Optional.of(BodyType.DYNAMIC))) {
            return List.of(new Violation(
                    "PhysicsVelocity",
                    "moves only a dynamic body: a sphere with no tag, or a shape with PhysicsDynamicTag"));
        }
        return BodyRules.idleComponents(entry);
    }

    /** Names the components of a {@link WorldStatic} that the static registry has no place for. */
    private static List<String> lostOnWorldStatic(SceneEntry entry) {
        return entry.components().stream()
                .map(Record::getClass)
                .filter(type -> !KEPT_BY_REGISTRY.contains(type) && !PhysicsShapes.COMPONENTS.contains(type))
                .map(Class::getSimpleName)
                .toList();
    }

    /** Checks the fields of components or singletons. */
    public static Optional<Violation> valueProblem(List<Record> components) {
        for (Record component : components) {
            ComponentType<Record> type = ComponentType.typeOf(component);
            Optional<Violation> violation = type.problem(component)
                    .map(problem -> new Violation(type.name() + "." + problem.field(), problem.reason()));
            if (violation.isPresent()) {
                return violation;
            }
        }
        return Optional.empty();
    }

    /** Looks for components that cannot be on one entry. */
    static Optional<Violation> contradiction(SceneEntry entry) {
        List<String> shapes = namesOf(entry, PhysicsShapes.COMPONENTS);
        List<String> tags = namesOf(entry, TAGS);
        if (shapes.size() > 1) {
            return violation(shapes.get(1), "cannot be combined with " + shapes.get(0) + ": an entry has one shape");
        }
        if (tags.size() > 1) {
            return violation(tags.get(1), "cannot be combined with " + tags.get(0) + ": an entry moves in one way");
        }
        if (entry.has(WorldStatic.class) && (shapes.isEmpty() || entry.has(CollisionSurface.class))) {
            return violation("WorldStatic", "needs a sphere, box, capsule, cylinder, hull or mesh");
        }
        boolean makesDynamics = entry.has(Spawner.class) || entry.bodyType().equals(Optional.of(BodyType.DYNAMIC));
        if (makesDynamics
                && entry.find(PhysicsBody.class).filter(PhysicsBody::trigger).isPresent()) {
            return violation(
                    "PhysicsBody.trigger",
                    entry.has(Spawner.class)
                            ? "cannot be on a Spawner: its bodies are dynamic, and a trigger is static or kinematic"
                            : "needs PhysicsStaticTag or PhysicsKinematicTag: a dynamic body cannot be a trigger");
        }
        return BodyRules.contradiction(entry);
    }

    /**
     * Checks what an entry refers to.
     *
     * @param sound the ids whose chain of {@code main} is known to end; this adds to it
     */
    private static Optional<Violation> referenceProblem(Scene scene, SceneEntry entry, Set<Integer> sound) {
        return targetProblem(scene, entry.components())
                .or(() -> cycle(scene, entry, sound))
                .or(() -> BodyRules.referenceProblem(scene, entry));
    }

    /** Checks that components or singletons refer only to entries that become entities. */
    private static Optional<Violation> targetProblem(Scene scene, List<Record> components) {
        for (Record component : components) {
            for (Entity reference : References.in(List.of(component))) {
                Optional<SceneEntry> target = scene.find(SceneEntry.idOf(reference));
                String type = component.getClass().getSimpleName();
                if (target.isEmpty()) {
                    return violation(type, "refers to an entry that is not in the scene");
                }
                if (target.get().has(WorldStatic.class)) {
                    return violation(
                            type,
                            "refers to \"" + target.get().name()
                                    + "\", which is a WorldStatic, not an entity; give it a PhysicsStaticTag instead");
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Violation> cycle(Scene scene, SceneEntry entry, Set<Integer> sound) {
        int next = mainOf(entry);
        if (next == 0 || next == entry.id()) {
            return Optional.empty();
        }
        Set<Integer> chain = new HashSet<>(Set.of(entry.id()));
        for (SceneEntry link = entry; next != 0 && next != link.id() && !sound.contains(next); next = mainOf(link)) {
            Optional<SceneEntry> main = scene.find(next);
            if (main.isEmpty()) {
                break;
            }
            if (!chain.add(next)) {
                return violation(
                        "PhysicsBody.main",
                        "forms a circle of references: \"" + link.name() + "\" leads back to \""
                                + main.get().name() + "\"");
            }
            link = main.get();
        }
        sound.addAll(chain);
        return Optional.empty();
    }

    private static Optional<Violation> referrerProblem(Scene scene, SceneEntry entry) {
        if (!entry.has(WorldStatic.class)
                || scene.find(entry.id())
                        .filter(old -> !old.has(WorldStatic.class))
                        .isEmpty()) {
            return Optional.empty();
        }
        return scene.entries().stream()
                .filter(other -> References.in(other.components()).contains(entry.reference()))
                .findFirst()
                .map(other -> new Violation(
                        "WorldStatic", "is not an entity, but \"" + other.name() + "\" refers to this entry"));
    }

    private static int mainOf(SceneEntry entry) {
        return entry.find(PhysicsBody.class)
                .map(body -> SceneEntry.idOf(body.main()))
                .orElse(0);
    }

    private static List<String> namesOf(SceneEntry entry, List<Class<? extends Record>> types) {
        List<String> names = new ArrayList<>(2);
        for (Record component : entry.components()) {
            if (types.contains(component.getClass())) {
                names.add(component.getClass().getSimpleName());
            }
        }
        return names;
    }

    private static Optional<Violation> violation(String field, String reason) {
        return Optional.of(new Violation(field, reason));
    }
}
