package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.ecs.internal.Packed;
import dev.carom.gameplay.Health;
import dev.carom.math.Aabb;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills {@link FrameBodies} from the components. */
public final class FrameBodyReader {
    private FrameBodyReader() {}

    public static void read(TickView view, FrameBodies into, FrameRequest frameRequest) {
        view.listBodies(into, frameRequest);
        readDoubles(view.columns(PhysicsRadius.class), "value", 1, into, into.radii);
        BodyShapeReader.read(view, into);
        readOwners(view.columns(PhysicsPart.class), into);
        readPositions(view.columns(LocalTransform.class), into);
        readOffsets(view, into);
        if (into.hasRotations()) {
            readDoubles(view.columns(LocalTransform.class), "rotation", 4, into, into.rotations);
        }
        if (frameRequest.wants(FrameRequest.Part.VELOCITIES)) {
            readDoubles(view.columns(PhysicsVelocity.class), "linear", 3, into, into.velocities);
        }
        if (frameRequest.wants(FrameRequest.Part.LAYERS)) {
            readInts(view.columns(PhysicsLayer.class), "layer", into, into.layers, 1);
            readInts(view.columns(PhysicsLayer.class), "mask", into, into.masks, PhysicsLayer.ALL);
        }
        if (frameRequest.wants(FrameRequest.Part.BODY_STATE)) {
            readHealth(view.columns(Health.class), into);
        }
    }

    private static int rowOf(@Nullable ComponentColumns columns, FrameBodies bodies, int body) {
        return columns == null ? -1 : columns.rowOf(ColliderKeys.index(bodies.keys[body]));
    }

    private static void readOwners(@Nullable ComponentColumns parts, FrameBodies into) {
        int[] owners = parts == null || parts.size() == 0 ? new int[0] : parts.ints("body");
        for (int body = 0; body < into.count && owners.length > 0; body++) {
            int row = rowOf(parts, into, body);
            if (row >= 0 && owners[2 * row + 1] != 0) {
                into.setOwner(body, ColliderKeys.ofEntity(owners[2 * row], owners[2 * row + 1]));
            }
        }
    }

    private static void readPositions(@Nullable ComponentColumns transforms, FrameBodies into) {
        double[] column = transforms == null ? new double[0] : transforms.doubles("position");
        for (int body = 0; body < into.count; body++) {
            int row = rowOf(transforms, into, body);
            for (int axis = 0; axis < 3; axis++) {
                into.positions[3 * body + axis] = row < 0 ? 0 : column[3 * row + axis];
            }
        }
    }

    /** Moves each centre by its collider's offset, and marks the triggers. */
    private static void readOffsets(TickView view, FrameBodies into) {
        ComponentColumns materials = view.columns(PhysicsBody.class);
        if (materials == null) {
            return;
        }
        ComponentColumns transforms = view.columns(LocalTransform.class);
        double[] offsets = materials.doubles("offset");
        int[] triggers = materials.ints("trigger");
        for (int body = 0; body < into.count; body++) {
            int row = rowOf(materials, into, body);
            if (row < 0) {
                continue;
            }
            into.flags[body] |= triggers[row] != 0 ? FrameBodies.TRIGGER : 0;
            if (offsets[3 * row] != 0 || offsets[3 * row + 1] != 0 || offsets[3 * row + 2] != 0) {
                int at = rowOf(transforms, into, body);
                Quat turn = transforms == null || at < 0
                        ? Quat.IDENTITY
                        : Packed.rotation(transforms.doubles("rotation"), 4 * at);
                Vec3 offset = turn.rotate(Packed.vector(offsets, 3 * row));
                Packed.putVector(into.positions, 3 * body, into.position(body).plus(offset));
            }
        }
    }

    private static void readDoubles(
            @Nullable ComponentColumns columns, String field, int width, FrameBodies bodies, float[] into) {
        double[] column = columns == null ? new double[0] : columns.doubles(field);
        for (int body = 0; body < bodies.count; body++) {
            int row = rowOf(columns, bodies, body);
            for (int part = 0; part < width; part++) {
                // What is missing is all zeros, but for the w of a rotation.
                into[width * body + part] = row >= 0 ? (float) column[width * row + part] : part == 3 ? 1 : 0;
            }
        }
        if (width == 1) {
            for (int body = 0; body < bodies.count; body++) {
                into[body] = into[body] > 0 ? into[body] : 0;
            }
        }
    }

    private static void readInts(
            @Nullable ComponentColumns columns, String field, FrameBodies bodies, int[] into, int missing) {
        int[] column = columns == null ? new int[0] : columns.ints(field);
        for (int body = 0; body < bodies.count; body++) {
            int row = rowOf(columns, bodies, body);
            into[body] = row < 0 ? missing : column[row];
        }
    }

    private static void readHealth(@Nullable ComponentColumns health, FrameBodies into) {
        int[] values = health == null ? new int[0] : health.ints("value");
        int[] maxima = health == null ? new int[0] : health.ints("max");
        for (int body = 0; body < into.count; body++) {
            int row = rowOf(health, into, body);
            into.health[body] =
                    row < 0 ? Float.NaN : Math.max(0, Math.min(1, values[row] / (float) Math.max(1, maxima[row])));
        }
    }

    /** Returns the colliders of any kind whose bounds meet a box, looking at each in turn. */
    public static Stream<PosedCollider> collidersIn(TickView view, Aabb box) {
        FrameBodies bodies = new FrameBodies();
        read(view, bodies, new FrameRequest(Set.of(FrameRequest.Part.LAYERS), List.of()));
        return Stream.of(
                        view.statics().stream(),
                        view.kinematics().stream(),
                        IntStream.range(0, bodies.count).mapToObj(bodies::solid))
                .flatMap(Function.identity())
                .filter(collider -> collider.shape().bounds(collider.pose()).overlaps(box));
    }
}
