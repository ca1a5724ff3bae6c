package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.ecs.Entity;
import dev.carom.ecs.internal.ListChange;
import dev.carom.ecs.internal.Packed;
import dev.carom.gameplay.Spawner;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.JointState;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.StaticCollider;
import dev.carom.physics.StaticRegistry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists a tick's {@link Marker}s. It returns the same list for as long as none changes. */
public final class MarkerReader {
    /** Metres, for a joint with no dynamic body. */
    private static final double DEFAULT_JOINT_SIZE = 0.5;

    private List<Marker> markers = List.of();
    private StaticRegistry registry = StaticRegistry.DEFAULT;
    private List<Marker> registryConveyors = List.of();

    public List<Marker> read(TickView view, FrameBodies bodies) {
        List<Marker> found = new ArrayList<>();
        for (Class<? extends Record> type : Marker.TYPES) {
            owners(view, type)
                    .forEach(id -> found.add(
                            new Marker(id, poseOf(view, id), view.find(id, type).orElseThrow())));
        }
        for (ColliderId id : owners(view, Spawner.class)) {
            if (view.find(id, PhysicsDynamicTag.class).isPresent()) {
                view.entry(id, "")
                        .shape()
                        .ifPresent(
                                shape -> found.add(new Marker(id, poseOf(view, id), new Marker.SpawnedShape(shape))));
            }
        }
        addConveyors(view, found);
        if (bodies.has(FrameRequest.Part.JOINTS)) {
            addJoints(view, bodies, found);
        }
        if (!found.equals(markers)) {
            markers = List.copyOf(found);
        }
        return markers;
    }

    private static List<ColliderId> owners(TickView view, Class<? extends Record> type) {
        ComponentColumns columns = view.columns(type);
        return columns == null
                ? List.of()
                : IntStream.range(0, columns.size())
                        .mapToObj(row -> idAt(view, columns, row))
                        .toList();
    }

    private static ColliderId idAt(TickView view, ComponentColumns columns, int row) {
        int index = columns.entityIndexAt(row);
        return ColliderId.of(new Entity(index, view.versionAt(index)));
    }

    private static Pose poseOf(TickView view, ColliderId id) {
        return view.find(id, LocalTransform.class)
                .orElse(LocalTransform.DEFAULT)
                .pose();
    }

    @SuppressWarnings("ReferenceEquality") // The registry is one instance until it changes, and may be huge.
    private void addConveyors(TickView view, List<Marker> found) {
        StaticRegistry before = registry;
        registry = view.registry();
        if (registry != before && changesConveyors(before.active(), registry.active())) {
            registryConveyors = registry.active().stream()
                    .filter(MarkerReader::isConveyor)
                    .map(collider -> new Marker(
                            ColliderId.ofStatic(collider.id()),
                            new Pose(collider.center(), collider.rotation()),
                            new Marker.Conveyor(collider.body().surfaceVelocity())))
                    .toList();
        }
        found.addAll(registryConveyors);
        ComponentColumns materials = view.columns(PhysicsBody.class);
        // A recording from before conveyors lacks the field.
        if (materials == null
                || materials.description().fields().stream()
                        .noneMatch(field -> field.name().equals("surfaceVelocity"))) {
            return;
        }
        double[] belts = materials.doubles("surfaceVelocity");
        for (int row = 0; row < materials.size(); row++) {
            if (belts[3 * row] != 0 || belts[3 * row + 1] != 0 || belts[3 * row + 2] != 0) {
                ColliderId id = idAt(view, materials, row);
                found.add(new Marker(id, poseOf(view, id), new Marker.Conveyor(Packed.vector(belts, 3 * row))));
            }
        }
    }

    private static boolean changesConveyors(List<StaticCollider> old, List<StaticCollider> now) {
        ListChange change = ListChange.between(old, now);
        return Stream.concat(change.removed(old).stream(), change.added(now).stream())
                .anyMatch(MarkerReader::isConveyor);
    }

    private static boolean isConveyor(StaticCollider collider) {
        return collider.body().surfaceVelocity().length() > 0;
    }

    private static void addJoints(TickView view, FrameBodies bodies, List<Marker> found) {
        List<ColliderId> joints = owners(view, PhysicsJoint.class);
        Map<Long, Integer> places = new HashMap<>();
        for (int body = 0; body < bodies.count && !joints.isEmpty(); body++) {
            places.put(bodies.keys[body], body);
        }
        for (ColliderId id : joints) {
            PhysicsJoint settings = view.find(id, PhysicsJoint.class).orElseThrow();
            // Before the first tick the state does not follow edits.
            JointState state = view.find(id, JointState.class)
                    .filter(reported -> view.tick() > 0)
                    .orElseGet(() -> PosedJoint.initialState(settings, poseOf(view, id)));
            Integer a = places.get(ColliderKeys.of(ColliderId.of(settings.a())));
            Integer b = places.get(ColliderKeys.of(ColliderId.of(settings.b())));
            double size = Stream.of(a, b)
                    .filter(Objects::nonNull)
                    .mapToDouble(body -> bodies.radii[body])
                    .min()
                    .orElse(DEFAULT_JOINT_SIZE);
            Vec3 bodyA = a == null ? state.anchorA() : bodies.position(a);
            found.add(new Marker(
                    id, new Pose(state.anchorA(), state.frameA()), PosedJoint.of(settings, state, bodyA, size)));
        }
    }
}
