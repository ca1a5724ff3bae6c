package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.ExportedJoint;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.SourceJoint;
import dev.carom.scene.internal.levels.common.SourceJoint.Range;
import dev.carom.scene.internal.levels.common.UnusableException;
import dev.carom.scene.internal.levels.model.ModelAsset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and writes the limits and drives by which the KHR and OMI extensions describe a joint. */
final class GltfJoints {
    private static final String OMI = "OMI_physics_joint";
    private static final List<String> AXIS_LISTS = List.of("linearAxes", "angularAxes");

    /** A drive's force is its damping times the error in speed. With this factor it gives its most from 0.01 on. */
    private static final double MOTOR_GAIN = 100;

    private GltfJoints() {}

    /** Returns the joint that a node declares. */
    static Optional<ModelAsset.DeclaredJoint> read(
            JsonNode root, JsonNode node, int index, String path, LevelReport report) {
        JsonNode own = GltfPhysics.body(node).path("joint");
        JsonNode joint = own.isObject() ? own : GltfJson.extension(node, OMI);
        if (!joint.isObject()) {
            return Optional.empty();
        }
        JsonNode lists = !own.isObject()
                ? GltfJson.extension(root, OMI)
                : GltfPhysics.isOmi(node)
                        ? GltfJson.extension(root, GltfPhysics.OMI)
                        : GltfJson.extension(root, GltfPhysics.KHR);
        SourceJoint freedom = new SourceJoint(Range.FREE);
        if (joint.has("constraints")) {
            // In the first OMI draft the node is the frame of both ends, and it names the two bodies.
            for (JsonNode item : joint.path("constraints")) {
                JsonNode limit = item.isObject() ? item : GltfJson.item(lists, "constraints", item);
                Range range =
                        new Range(GltfJson.number(limit, "lowerLimit", 0), GltfJson.number(limit, "upperLimit", 0));
                Stream.of(0, SourceJoint.ANGULAR)
                        .flatMap(first -> axes(limit, first).stream())
                        .forEach(axis -> freedom.limit(axis, range.min() <= range.max() ? range : Range.FREE));
            }
            return Optional.of(new ModelAsset.DeclaredJoint(
                    path,
                    freedom,
                    joint.path("nodeA").asInt(index),
                    index,
                    joint.path("nodeB").asInt(index),
                    index,
                    false));
        }
        JsonNode settings = GltfJson.item(lists, "physicsJoints", joint.path("joint"));
        for (JsonNode limit : settings.path("limits")) {
            readLimit(limit, freedom);
            if (GltfJson.number(limit, "stiffness", -1) >= 0) {
                report.approximated(path, "Its soft limits became hard ones.");
            }
        }
        settings.path("drives").forEach(drive -> readDrive(drive, freedom));
        int connected = joint.path("connectedNode").asInt(-1);
        return Optional.of(new ModelAsset.DeclaredJoint(
                path,
                freedom,
                index,
                index,
                connected,
                connected,
                joint.path("enableCollision").asBoolean()));
    }

    private static List<Integer> axes(JsonNode limit, int first) {
        return limit.path(AXIS_LISTS.get(first / 3))
                .valueStream()
                .map(axis -> first + axis(axis))
                .distinct()
                .toList();
    }

    private static int axis(JsonNode axis) {
        if (!axis.isInt() || axis.asInt() < 0 || axis.asInt() > 2) {
            throw new UnusableException("An axis of its joint is not 0, 1 or 2.");
        }
        return axis.asInt();
    }

    /** A limit on one axis is signed. One on several bounds a distance or an angle from the base frame. */
    private static void readLimit(JsonNode limit, SourceJoint freedom) {
        Range range = new Range(
                GltfJson.number(limit, "min", Range.FREE.min()), GltfJson.number(limit, "max", Range.FREE.max()));
        if (range.min() > range.max()) {
            throw new UnusableException("A limit of its joint has a min above its max.");
        }
        for (int first : List.of(0, SourceJoint.ANGULAR)) {
            List<Integer> axes = axes(limit, first);
            double reach = Math.max(0, range.max());
            if (first == 0 && axes.size() == 3 && reach > 0) {
                freedom.distance(range);
            } else if (first > 0 && axes.size() == 2) {
                freedom.cone(
                        IntStream.range(first, SourceJoint.AXES)
                                .filter(axis -> !axes.contains(axis))
                                .sum(),
                        reach);
            } else {
                axes.forEach(axis -> freedom.limit(axis, axes.size() == 1 ? range : new Range(-reach, reach)));
            }
        }
    }

    private static void readDrive(JsonNode drive, SourceJoint freedom) {
        int axis = axis(drive.path("axis")) + (drive.path("type").asText().equals("angular") ? SourceJoint.ANGULAR : 0);
        double stiffness = GltfJson.number(drive, "stiffness", 0);
        double damping = GltfJson.number(drive, "damping", 0);
        double speed = GltfJson.number(drive, "velocityTarget", 0);
        if (stiffness > 0) {
            freedom.spring(
                    axis,
                    new SourceJoint.Spring(
                            stiffness,
                            damping,
                            GltfJson.number(drive, "positionTarget", 0),
                            drive.path("mode").asText().equals("acceleration")));
        } else if (damping > 0) {
            // A drive with no limit gets the force with which it starts from rest, so that a mere damper does not lock.
            freedom.motor(
                    axis,
                    new SourceJoint.Motor(
                            speed, GltfJson.number(drive, "maxForce", damping * Math.max(1, Math.abs(speed)))));
        }
    }

    /** Returns a joint's item for {@code physicsJoints}. The joint's axis is X. */
    static ObjectNode write(ExportedJoint export, LevelReport report) {
        ObjectNode settings = JsonNodeFactory.instance.objectNode();
        PhysicsJoint joint = export.joint();
        JointType type = joint.type();
        if (type == JointType.SLIDER) {
            writeLimit(settings, 0, export.range(), 0);
            writeLimit(settings, 0, Range.LOCKED, 1, 2);
        } else {
            writeLimit(settings, 0, type == JointType.DISTANCE ? export.range() : Range.LOCKED, 0, 1, 2);
        }
        if (export.isAngular()) {
            double swing = type == JointType.HINGE ? 0 : joint.swing();
            writeLimit(settings, 1, export.range(), 0);
            writeLimit(settings, 1, swing == 180 ? Range.FREE : new Range(0, Math.toRadians(swing)), 1, 2);
        } else if (type != JointType.DISTANCE) {
            writeLimit(settings, 1, Range.LOCKED, 0, 1, 2);
        }
        if (export.isAngular() || type == JointType.SLIDER) {
            writeDrives(settings, export);
        } else if (export.isDriven()) {
            report.approximated(export.name(), "glTF has no motor or spring for this kind of joint.");
        }
        return settings;
    }

    private static void writeLimit(ObjectNode settings, int list, Range range, int... axes) {
        if (range.equals(Range.FREE)) {
            return;
        }
        ObjectNode limit = settings.withArrayProperty("limits").addObject();
        Arrays.stream(axes).forEach(limit.putArray(AXIS_LISTS.get(list))::add);
        if (Double.isFinite(range.min())) {
            limit.put("min", Decimals.tidy(range.min()));
        }
        if (Double.isFinite(range.max())) {
            limit.put("max", Decimals.tidy(range.max()));
        }
    }

    private static void writeDrives(ObjectNode settings, ExportedJoint export) {
        Supplier<ObjectNode> drive = () -> settings.withArrayProperty("drives")
                .addObject()
                .put("type", export.isAngular() ? "angular" : "linear")
                .put("axis", 0);
        double limit = export.joint().motorMax();
        if (limit > 0) {
            drive.get()
                    .put("mode", "force")
                    .put("maxForce", limit)
                    .put("velocityTarget", export.motorSpeed())
                    .put("damping", MOTOR_GAIN * limit);
        }
        if (export.stiffness() > 0) {
            drive.get()
                    .put("mode", "acceleration")
                    .put("positionTarget", 0)
                    .put("stiffness", export.stiffness())
                    .put("velocityTarget", 0)
                    .put("damping", export.damping());
        }
    }
}
