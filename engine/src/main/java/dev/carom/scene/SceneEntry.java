package dev.carom.scene;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.JointType;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsShapes;
import dev.carom.scene.internal.References;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One immutable thing in a {@link Scene}: a lasting id, a name and components. It loads as an entity, or as a collider
 * in the static registry.
 *
 * <p>Here a component's {@link Entity} field holds another entry's {@link #reference}, which outlasts a rename.
 */
public final class SceneEntry {
    private final int id;
    private final String name;
    private final ComponentSet parts;

    /** Found on first use. Threads that race store equal immutable lists. */
    private @Nullable List<Entity> references;

    private SceneEntry(int id, String name, ComponentSet parts) {
        this.id = id;
        this.name = name;
        this.parts = parts;
    }

    /** Returns an entry with the id 0. A scene gives it an id when it is added. */
    public static SceneEntry of(String name, Record... components) {
        return of(name, List.of(components));
    }

    /** Returns an entry with the id 0. Of two components of one type, the later counts. */
    public static SceneEntry of(String name, Collection<? extends Record> components) {
        return new SceneEntry(0, name, ComponentSet.NONE.with(components));
    }

    /** Returns the id of the entry that a field refers to, or 0 for none. */
    public static int idOf(Entity reference) {
        return reference.isNull() ? 0 : reference.index();
    }

    /** Returns the value by which a field refers to the entry with this id, or {@link Entity#NULL} for 0. */
    public static Entity referenceTo(int id) {
        return id == 0 ? Entity.NULL : new Entity(id, 1);
    }

    /** Returns the id, which no edit changes. Files do not hold it: reading numbers the entries from 1. */
    public int id() {
        return id;
    }

    public String name() {
        return name;
    }

    /** Returns the value by which a field of another entry refers to this one. */
    public Entity reference() {
        return referenceTo(id);
    }

    /** Returns the components, in the order of a file. */
    public List<Record> components() {
        return parts.records();
    }

    /** Returns the JSON of each component whose type is not known, by name. A save keeps them. */
    public Map<String, String> unknownComponents() {
        return parts.unknown();
    }

    public boolean has(Class<? extends Record> type) {
        return find(type).isPresent();
    }

    public <T extends Record> Optional<T> find(Class<T> type) {
        return parts.find(type);
    }

    /** Returns a component, or its defaults if the entry lacks it. */
    public <T extends Record> T get(Class<T> type) {
        return find(type).orElseGet(() -> ComponentType.of(type).defaults());
    }

    /** Returns the pose in the entry's {@link LocalTransform}. */
    public Pose pose() {
        return find(LocalTransform.class).orElse(LocalTransform.DEFAULT).pose();
    }

    /** Returns where the shape starts: at the first point of its path if it has one, and moved by its offset. */
    public Pose colliderPose() {
        Pose pose = pose();
        Vec3 start = find(KinematicPath.class)
                .filter(path -> bodyType().equals(Optional.of(BodyType.KINEMATIC)))
                .flatMap(path -> path.points().stream().findFirst())
                .orElse(pose.position());
        Vec3 offset = find(PhysicsBody.class).map(PhysicsBody::offset).orElse(Vec3.ZERO);
        return new Pose(start.plus(pose.rotation().rotate(offset)), pose.rotation());
    }

    /** Returns the collider's shape, if the entry has one. */
    public Optional<Shape> shape() {
        return PhysicsShapes.shapeOf(components());
    }

    /** Returns how the collider moves, if the entry has one. */
    public Optional<BodyType> bodyType() {
        return PhysicsShapes.bodyTypeOf(components());
    }

    /** Returns the entry under another id. Entries that are added together can refer to each other by such ids. */
    public SceneEntry withId(int id) {
        return id == this.id ? this : new SceneEntry(id, name, parts);
    }

    public SceneEntry withName(String name) {
        return name.equals(this.name) ? this : new SceneEntry(id, name, parts);
    }

    /** Adds components, or replaces those of their types. */
    public SceneEntry with(Record... components) {
        return new SceneEntry(id, name, parts.with(List.of(components)));
    }

    /** Replaces a component by a function of it. One that is missing starts from its defaults. */
    public <T extends Record> SceneEntry update(Class<T> type, UnaryOperator<T> change) {
        return with(change.apply(get(type)));
    }

    public SceneEntry without(Class<? extends Record> type) {
        return has(type) ? new SceneEntry(id, name, parts.without(type)) : this;
    }

    /** Moves the entry, and the points of its path with it. */
    public SceneEntry movedBy(Vec3 offset) {
        SceneEntry moved =
                update(LocalTransform.class, at -> at.withPosition(at.position().plus(offset)));
        if (has(PhysicsJoint.class)
                && Set.of(JointType.DISTANCE, JointType.TARGET)
                        .contains(get(PhysicsJoint.class).type())) {
            return moved.update(
                    PhysicsJoint.class,
                    joint -> joint.withAnchorB(joint.anchorB().plus(offset)));
        }
        return find(KinematicPath.class)
                .map(path -> moved.with(
                        path.withPoints(path.points().stream().map(offset::plus).toList())))
                .orElse(moved);
    }

    /**
     * Adds or replaces a component whose type is not known.
     *
     * @throws IllegalArgumentException if the text is not one JSON value
     */
    public SceneEntry withUnknown(String component, String json) {
        return new SceneEntry(id, name, parts.withUnknown(component, json));
    }

    public SceneEntry withoutUnknown(String component) {
        return new SceneEntry(id, name, parts.withoutUnknown(component));
    }

    List<Entity> references() {
        List<Entity> found = references;
        if (found == null) {
            found = References.in(components());
            references = found;
        }
        return found;
    }

    SceneEntry mapReferences(UnaryOperator<Entity> change) {
        if (references().stream().allMatch(reference -> change.apply(reference).equals(reference))) {
            return this;
        }
        List<Record> mapped =
                components().stream().map(part -> References.map(part, change)).toList();
        return new SceneEntry(id, name, new ComponentSet(mapped, parts.unknown()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof SceneEntry entry
                        && id == entry.id
                        && name.equals(entry.name)
                        && parts.equals(entry.parts));
    }

    /** Leaves the components out, because one can be a mesh of a million triangles. */
    @Override
    public int hashCode() {
        return 31 * id + name.hashCode();
    }

    @Override
    public String toString() {
        return name + " (" + id + ") " + components() + (parts.unknown().isEmpty() ? "" : " " + parts.unknown());
    }
}
