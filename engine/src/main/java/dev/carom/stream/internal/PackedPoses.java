package dev.carom.stream.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Arrays;

/** A tick's {@code packedPoses}, as flat arrays that may be longer than {@link #count}. */
public final class PackedPoses {
    public static final String KEY = "packedPoses";

    public int count;

    /** Numbers that a tick's {@code ids} has bound to names. */
    public int[] ids = {};

    /** Three numbers each. */
    public double[] positions = {};

    /** Quaternions, four numbers each, not yet normalized. */
    public double[] rotations = {};

    /** Whether the velocities are given. Otherwise they are NaN. */
    public boolean hasVelocities = true;

    /** Three numbers each. */
    public double[] linear = {};

    /** Three numbers each. */
    public double[] angular = {};

    /**
     * Becomes the value of {@link #KEY}, whose columns are as {@code LineParser} leaves them.
     *
     * @throws IllegalArgumentException naming the column that is wrong
     */
    public void read(JsonNode json, ColumnDecoder columns) {
        IntBuffer numbers = columns.ids(json, "ids");
        resize(numbers.remaining());
        numbers.get(ids, 0, count);
        columns.floats(json, "positions", positions, 3 * count);
        columns.floats(json, "rotations", rotations, 4 * count);
        hasVelocities = json.hasNonNull("linear");
        if (hasVelocities != json.hasNonNull("angular")) {
            throw new IllegalArgumentException(KEY + " must have both linear and angular, or neither");
        }
        columns.optionalFloats(json, "linear", linear, 3 * count);
        columns.optionalFloats(json, "angular", angular, 3 * count);
    }

    /** Writes the key and its value. */
    void write(JsonGenerator out) throws IOException {
        out.writeObjectFieldStart(KEY);
        ColumnEncoder.writeIds(out, "ids", ids, count);
        ColumnEncoder.writeExactFloats(out, "positions", positions, 3 * count);
        ColumnEncoder.writeFloats(out, "rotations", rotations, 4 * count);
        if (hasVelocities) {
            ColumnEncoder.writeFloats(out, "linear", linear, 3 * count);
            ColumnEncoder.writeFloats(out, "angular", angular, 3 * count);
        }
        out.writeEndObject();
    }

    /** Sets the count, and makes room. Earlier rows stay. */
    void resize(int count) {
        this.count = count;
        if (count > ids.length) {
            ids = Capacity.fit(ids, count);
            positions = Arrays.copyOf(positions, 3 * ids.length);
            rotations = Arrays.copyOf(rotations, 4 * ids.length);
            linear = Arrays.copyOf(linear, 3 * ids.length);
            angular = Arrays.copyOf(angular, 3 * ids.length);
        }
    }

    /** Adds a row for the caller to fill, and returns its number. */
    int add(int id) {
        resize(count + 1);
        ids[count - 1] = id;
        return count - 1;
    }

    /** Copies a pose and its velocities, but not its id. */
    void copyRow(PackedPoses from, int fromRow, int row) {
        for (int axis = 0; axis < 3; axis++) {
            positions[3 * row + axis] = from.positions[3 * fromRow + axis];
            linear[3 * row + axis] = from.linear[3 * fromRow + axis];
            angular[3 * row + axis] = from.angular[3 * fromRow + axis];
        }
        for (int part = 0; part < 4; part++) {
            rotations[4 * row + part] = from.rotations[4 * fromRow + part];
        }
    }

    boolean isSameRow(int row, PackedPoses other, int otherRow) {
        return isSame(positions, row, other.positions, otherRow, 3)
                && isSame(rotations, row, other.rotations, otherRow, 4)
                && isSame(linear, row, other.linear, otherRow, 3)
                && isSame(angular, row, other.angular, otherRow, 3);
    }

    private static boolean isSame(double[] one, int row, double[] other, int otherRow, int width) {
        for (int part = 0; part < width; part++) {
            if (one[width * row + part] != other[width * otherRow + part]) {
                return false;
            }
        }
        return true;
    }

    void add(int id, Pose pose, Vec3 linearVelocity, Vec3 angularVelocity) {
        int row = add(id);
        Packed.putVector(positions, 3 * row, pose.position());
        Packed.putRotation(rotations, 4 * row, pose.rotation());
        Packed.putVector(linear, 3 * row, linearVelocity);
        Packed.putVector(angular, 3 * row, angularVelocity);
    }
}
