package dev.carom.debug.internal.moment;

import dev.carom.debug.internal.frame.Bodies;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.ecs.internal.Packed;
import dev.carom.gameplay.Health;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import org.jspecify.annotations.Nullable;

/** Fills {@link Bodies} from the components. */
public final class BodyReader {
    private BodyReader() {}

    public static void read(Moment moment, Bodies into, Interest interest) {
        moment.listBodies(into, interest);
        readDoubles(moment.sheet(PhysicsRadius.class), "value", 1, into, into.radii);
        readPositions(moment.sheet(LocalTransform.class), into);
        readOffsets(moment, into);
        if (interest.wants(Interest.Part.ROTATIONS)) {
            readDoubles(moment.sheet(LocalTransform.class), "rotation", 4, into, into.rotations);
        }
        if (interest.wants(Interest.Part.VELOCITIES)) {
            readDoubles(moment.sheet(PhysicsVelocity.class), "linear", 3, into, into.velocities);
        }
        if (interest.wants(Interest.Part.LAYERS)) {
            readInts(moment.sheet(PhysicsLayer.class), "layer", into, into.layers, 1);
            readInts(moment.sheet(PhysicsLayer.class), "mask", into, into.masks, PhysicsLayer.ALL);
        }
        if (interest.wants(Interest.Part.BODY_STATE)) {
            readHealth(moment.sheet(Health.class), into);
        }
    }

    private static int rowOf(@Nullable Sheet sheet, Bodies bodies, int body) {
        return sheet == null ? -1 : sheet.rowOf(Keys.index(bodies.keys[body]));
    }

    private static void readPositions(@Nullable Sheet transforms, Bodies into) {
        double[] column = transforms == null ? new double[0] : transforms.doubles("position");
        for (int body = 0; body < into.count; body++) {
            int row = rowOf(transforms, into, body);
            for (int axis = 0; axis < 3; axis++) {
                into.positions[3 * body + axis] = row < 0 ? 0 : column[3 * row + axis];
            }
        }
    }

    /** Moves each centre by its collider's offset, and marks the triggers. */
    private static void readOffsets(Moment moment, Bodies into) {
        Sheet materials = moment.sheet(PhysicsBody.class);
        if (materials == null) {
            return;
        }
        Sheet transforms = moment.sheet(LocalTransform.class);
        double[] offsets = materials.doubles("offset");
        int[] triggers = materials.ints("trigger");
        for (int body = 0; body < into.count; body++) {
            int row = rowOf(materials, into, body);
            if (row < 0) {
                continue;
            }
            into.flags[body] |= triggers[row] != 0 ? Bodies.TRIGGER : 0;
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

    private static void readDoubles(@Nullable Sheet sheet, String field, int width, Bodies bodies, float[] into) {
        double[] column = sheet == null ? new double[0] : sheet.doubles(field);
        for (int body = 0; body < bodies.count; body++) {
            int row = rowOf(sheet, bodies, body);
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

    private static void readInts(@Nullable Sheet sheet, String field, Bodies bodies, int[] into, int missing) {
        int[] column = sheet == null ? new int[0] : sheet.ints(field);
        for (int body = 0; body < bodies.count; body++) {
            int row = rowOf(sheet, bodies, body);
            into[body] = row < 0 ? missing : column[row];
        }
    }

    private static void readHealth(@Nullable Sheet health, Bodies into) {
        int[] values = health == null ? new int[0] : health.ints("value");
        int[] maxima = health == null ? new int[0] : health.ints("max");
        for (int body = 0; body < into.count; body++) {
            int row = rowOf(health, into, body);
            into.health[body] =
                    row < 0 ? Float.NaN : Math.max(0, Math.min(1, values[row] / (float) Math.max(1, maxima[row])));
        }
    }
}
