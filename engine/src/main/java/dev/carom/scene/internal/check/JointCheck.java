package dev.carom.scene.internal.check;

import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.JsonText;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds joints that start outside their limits, and joints between bodies of very different mass. */
final class JointCheck {
    private static final String STRETCHED = "joint-stretched";
    private static final String MASS_RATIO = "mass-ratio";

    /** Metres and degrees by which a joint may start outside its limits. */
    private static final double LENGTH_TOLERANCE = 0.005;

    private static final double ANGLE_TOLERANCE = 0.5;

    /** An iterative solver passes a heavy body's weight through a light one only slowly, so past this the joints sag. */
    private static final double MAX_MASS_RATIO = 100;

    private final Scene scene;
    private final SceneJoints joints;
    private final Findings findings;
    private final Map<Integer, Double> masses;

    JointCheck(Scene scene, List<SceneCollider> colliders, SceneJoints joints, Findings findings) {
        this.scene = scene;
        this.joints = joints;
        this.findings = findings;
        masses = colliders.stream()
                .filter(collider ->
                        collider.isDynamic() && !joints.on(collider.bodyId()).isEmpty())
                .collect(Collectors.groupingBy(
                        SceneCollider::bodyId,
                        Collectors.summingDouble(collider ->
                                collider.entry().get(PhysicsBody.class).mass())));
    }

    void run() {
        findings.search(STRETCHED, joints.all(), link -> checkLimits(link.entry(), link.joint()));
        findings.search(MASS_RATIO, joints.all(), this::checkMasses);
    }

    private void checkLimits(SceneEntry entry, PhysicsJoint joint) {
        JointType type = joint.type();
        if (type == JointType.FIXED || type == JointType.TARGET) {
            return;
        }
        Vec3 anchor = entry.pose().position();
        double start = type == JointType.DISTANCE ? anchor.distanceTo(joint.anchorB()) : 0;
        double excess = Math.max(start - joint.max(), joint.min() - start);
        boolean isAngle = type == JointType.HINGE || type == JointType.BALL;
        if (excess > (isAngle ? ANGLE_TOLERANCE : LENGTH_TOLERANCE)) {
            String message = "The joint \"" + entry.name() + "\" starts "
                    + (isAngle ? rounded(excess) + "°" : Findings.length(excess))
                    + (start > joint.max() ? " above its max" : " below its min")
                    + ", so it will jerk its bodies in the first tick. "
                    + (type == JointType.DISTANCE
                            ? "Its length is " + Findings.length(start) + "."
                            : "Limits count from the starting pose, which is 0.");
            findings.add(STRETCHED, anchor, message, entry);
        }
    }

    private void checkMasses(SceneJoints.Link link) {
        Double a = masses.get(link.a());
        Double b = masses.get(link.b());
        if (a == null || b == null) {
            return;
        }
        SceneEntry light = scene.get(a < b ? link.a() : link.b());
        SceneEntry heavy = scene.get(a < b ? link.b() : link.a());
        double ratio = Math.max(a / b, b / a);
        // A light body at the free end of a chain carries only itself.
        boolean dangles =
                joints.on(light.id()).size() == 1 && joints.on(heavy.id()).size() > 1;
        if (ratio > MAX_MASS_RATIO && !dangles) {
            String message = "The joint \"" + link.entry().name() + "\" will stretch if \"" + light.name()
                    + "\" has to carry \"" + heavy.name() + "\", which is " + rounded(ratio)
                    + " times as heavy. Keep the ratio under " + rounded(MAX_MASS_RATIO) + ".";
            findings.add(MASS_RATIO, link.entry().pose().position(), message, link.entry(), light, heavy);
        }
    }

    private static String rounded(double value) {
        return JsonText.number(Math.rint(value * 10) / 10);
    }
}
