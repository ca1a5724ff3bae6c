package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Pose;
import dev.carom.scene.internal.levels.common.ImportedBody;
import dev.carom.scene.internal.levels.common.ImportedJoint;
import dev.carom.scene.internal.levels.common.ImportedJoint.Attachment;
import dev.carom.scene.internal.levels.common.LevelBuilder;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.NodePaths;
import dev.carom.scene.internal.levels.common.SourceJoint;
import dev.carom.scene.internal.levels.common.SourceJoint.Range;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads joint nodes, and the joint by which each physical bone hangs from its parent, once all bodies are known. */
final class GodotJoints {
    /** A hinge's motor is given as an impulse in each physics step, and Godot takes 60 of them a second by default. */
    static final double STEPS_PER_SECOND = 60;

    /** Godot measures a joint's angles clockwise. */
    static final int ANGLE_SIGN = -1;

    private static final int TWIST = SourceJoint.ANGULAR;
    private static final int HINGE_AXIS = SourceJoint.ANGULAR + 2;

    /** The joints by the number in a bone's {@code joint_type}. */
    private static final List<String> TYPES =
            List.of("", "PinJoint", "ConeTwistJoint", "HingeJoint", "SliderJoint", "Generic6DOFJoint");

    private final LevelBuilder level;
    private final VehicleWheels wheels;
    private final Map<String, ImportedBody> bodies = new HashMap<>();
    private final List<NodeVisit> joints = new ArrayList<>();
    private final Map<String, Map<String, ImportedBody>> bonesBySkeleton = new HashMap<>();
    private final Memoizer<String, Map<String, String>> boneParents = new Memoizer<>();

    GodotJoints(LevelBuilder level, VehicleWheels wheels) {
        this.wheels = wheels;
        this.level = level;
    }

    static boolean isJoint(GodotType type) {
        return TYPES.indexOf(type.name()) > 0;
    }

    void addJoint(NodeVisit visit) {
        joints.add(visit);
    }

    void addBody(NodeVisit visit, ImportedBody body) {
        bodies.put(visit.key(), body);
        if (visit.node().type.is("PhysicalBone")) {
            bonesBySkeleton
                    .computeIfAbsent(Skeletons.above(visit).key(), unused -> new HashMap<>())
                    .put(Skeletons.boneName(visit), body);
            joints.add(visit);
        }
    }

    void finish() {
        for (NodeVisit visit : joints) {
            level.report().attempt(visit.path(), () -> {
                if (isJoint(visit.node().type)) {
                    readNode(visit);
                } else {
                    readBone(visit);
                }
            });
        }
    }

    private void readNode(NodeVisit visit) {
        Properties node = visit.properties();
        GodotType type = visit.node().type;
        Pose frame = visit.world().pose();
        ImportedBody first = bodyAt(visit, "node_a");
        ImportedBody second = bodyAt(visit, "node_b");
        SourceJoint freedom = freedom(type.name(), node, type.legacy() ? Math.toRadians(1) : 1);
        boolean excludes = node.flag("exclude_nodes_from_collision", node.flag("collision/exclude_nodes", true));
        // Godot Physics takes a lone body for body A, whichever path names it.
        level.addJoint(new ImportedJoint(
                GodotImporter.nameOf(visit),
                freedom,
                new Attachment(first == null ? second : first, frame),
                new Attachment(first == null ? null : second, frame),
                !excludes));
        if (excludes && first != null && second != null) {
            wheels.exempt(first, second);
            wheels.exempt(second, first);
        }
    }

    private @Nullable ImportedBody bodyAt(NodeVisit joint, String property) {
        Properties node = joint.properties();
        String path = node.text(node.has(property) ? property : "nodes/" + property);
        return path.isEmpty()
                ? null
                : joint.follow(path)
                        .map(found -> bodies.get(found.key()))
                        .orElseThrow(() -> UnusableException.inactive(
                                "Its " + property + ", " + path + ", is not a body of this scene."));
    }

    private void readBone(NodeVisit visit) {
        Properties bone = visit.properties();
        String type = TYPES.get(Math.floorMod(bone.integer("joint_type", 0), TYPES.size()));
        if (type.isEmpty()) {
            return;
        }
        NodeVisit skeleton = Skeletons.above(visit);
        Map<String, String> parents = boneParents.get(skeleton.key(), () -> Skeletons.parents(skeleton));
        Map<String, ImportedBody> physical = bonesBySkeleton.getOrDefault(skeleton.key(), Map.of());
        String name = Skeletons.boneName(visit);
        if (!parents.containsKey(name)) {
            throw new UnusableException(
                    "Its joint is left out, because its skeleton's bone " + name + " could not be read.");
        }
        Optional<ImportedBody> parent = Stream.iterate(parents.get(name), Objects::nonNull, parents::get)
                .limit(parents.size())
                .map(physical::get)
                .filter(Objects::nonNull)
                .findFirst();
        Pose frame =
                visit.world().times(Transforms.matrix(bone, "joint_offset")).pose();
        parent.ifPresent(base -> level.addJoint(new ImportedJoint(
                NodePaths.join(visit.path(), "Joint"),
                freedom(type, bone, Math.toRadians(1)),
                new Attachment(base, frame),
                new Attachment(bodies.get(visit.key()), frame),
                false)));
    }

    /**
     * Reads the limits and drives of a kind of joint.
     *
     * @param radians in one unit of the file's angles: bones and Godot 3 write degrees
     */
    private static SourceJoint freedom(String type, Properties written, double radians) {
        Properties joint = normalized(written);
        SourceJoint freedom = new SourceJoint(Range.LOCKED);
        double turn = ANGLE_SIGN * radians;
        switch (type) {
            case "PinJoint" -> freedom.cone(TWIST, Math.PI).limit(TWIST, Range.FREE);
            case "ConeTwistJoint" -> {
                double twist = joint.number("twist_span", Math.PI / radians) * radians;
                freedom.cone(TWIST, joint.number("swing_span", Math.PI / 4 / radians) * radians)
                        .limit(TWIST, new Range(-twist, twist));
            }
            case "HingeJoint" -> {
                freedom.limit(
                        HINGE_AXIS,
                        range(joint, "angular_limit", false, Math.PI / 2 / radians)
                                .times(turn));
                if (joint.flag("motor/enabled", false)) {
                    freedom.motor(
                            HINGE_AXIS,
                            new SourceJoint.Motor(
                                    ANGLE_SIGN * joint.number("motor/target_velocity", 1),
                                    joint.number("motor/max_impulse", 1) * STEPS_PER_SECOND));
                }
            }
            case "SliderJoint" ->
                freedom.limit(0, range(joint, "linear_limit", true, 1))
                        .limit(TWIST, range(joint, "angular_limit", true, 0).times(turn));
            default -> IntStream.range(0, SourceJoint.AXES).forEach(axis -> readAxis(joint, axis, turn, freedom));
        }
        return freedom;
    }

    private static void readAxis(Properties joint, int axis, double turn, SourceJoint freedom) {
        boolean isAngular = axis >= SourceJoint.ANGULAR;
        UnaryOperator<String> group = part -> groupOf(axis, part);
        int sign = isAngular ? ANGLE_SIGN : 1;
        freedom.limit(axis, range(joint, group.apply("limit"), true, 0).times(isAngular ? turn : 1));
        String motor = group.apply("motor");
        if (joint.flag(motor + "/enabled", false)) {
            freedom.motor(
                    axis,
                    new SourceJoint.Motor(
                            sign * joint.number(motor + "/target_velocity", 0),
                            joint.number(motor + "/force_limit", isAngular ? 300 : 0)));
        }
        String spring = group.apply("spring");
        if (joint.flag(spring + "/enabled", false)) {
            double unset = isAngular ? 0 : 0.01;
            freedom.spring(
                    axis,
                    new SourceJoint.Spring(
                            joint.number(spring + "/stiffness", unset),
                            joint.number(spring + "/damping", unset),
                            sign * joint.number(spring + "/equilibrium_point", 0),
                            false));
        }
    }

    /** Returns the name of a group of a six-axis joint's properties, such as {@code angular_motor_y}. */
    static String groupOf(int axis, String part) {
        return (axis < SourceJoint.ANGULAR ? "linear_" : "angular_") + part + "_" + GodotBodies.AXES.get(axis % 3);
    }

    /** A lower limit above the upper one frees the axis. */
    private static Range range(Properties joint, String group, boolean isEnabled, double reach) {
        Range range = new Range(joint.number(group + "/lower", -reach), joint.number(group + "/upper", reach));
        return joint.flag(group + "/enabled", isEnabled) && range.min() <= range.max() ? range : Range.FREE;
    }

    /** Bones and nodes spell the same properties differently. This gives each the form {@code angular_limit_x/upper}. */
    private static Properties normalized(Properties written) {
        Map<String, Variant> values = new HashMap<>();
        written.values()
                .forEach((key, value) -> values.put(
                        key.replace("joint_constraints/", "")
                                .replaceFirst("^([xyz])/(\\w+_(?:limit|spring))_", "$2_$1/")
                                .replaceFirst("^(\\w+_limit)_(upper|lower|enabled)$", "$1/$2")
                                .replaceFirst("(upper|lower)_(angle|distance)$", "$1")
                                .replaceFirst("/enable$", "/enabled"),
                        value));
        return new Properties(values);
    }
}
