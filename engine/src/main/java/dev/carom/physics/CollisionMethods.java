package dev.carom.physics;

import dev.carom.geometry.Geometry;
import dev.carom.geometry.Separation;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.Optional;

/** The pair tests and the pair response as pure functions, for tools and for games' own collision code. */
public final class CollisionMethods {
    /**
     * One side of an impact.
     *
     * @param radius of a dynamic ball; 0 for anything that an impact cannot move, whose velocity is then that of the
     *     point that is hit
     */
    public record Side(double radius, PhysicsBody body, PhysicsVelocity velocity) {
        /** Returns a side that stands still, whatever hits it. */
        public static Side fixed(PhysicsBody body) {
            return new Side(0, body, PhysicsVelocity.DEFAULT);
        }

        private double inverseMass() {
            return radius > 0 ? 1 / body.mass() : 0;
        }

        private double spinResponse() {
            return body.rotates() ? 2.5 * inverseMass() : 0;
        }

        private Vec3 surfaceSpin() {
            return body.rotates() ? velocity.angular().times(radius) : Vec3.ZERO;
        }

        private BodyCollisionResult take(Vec3 impulse, Vec3 normal) {
            Vec3 spin = radius > 0 ? impulse.cross(normal).times(spinResponse() / radius) : Vec3.ZERO;
            return new BodyCollisionResult(impulse.times(inverseMass()), spin, normal);
        }
    }

    /** What an impact does to its two sides. */
    public record Response(BodyCollisionResult first, BodyCollisionResult second) {}

    private CollisionMethods() {}

    /** Returns how two shapes overlap, if they do. */
    public static Optional<IntersectionData> intersect(Shape first, Pose firstPose, Shape second, Pose secondPose) {
        Separation found = Geometry.separation(first, firstPose, second, secondPose);
        return found.gap() <= 0
                ? Optional.of(new IntersectionData(
                        found.point(),
                        0 - found.gap(),
                        found.normal(),
                        found.normal().negated()))
                : Optional.empty();
    }

    /**
     * Returns the changes of velocity in one impact, as the solver makes them for a lone pair. Sides that are parting,
     * or of which one is a trigger, get none.
     *
     * @param normal from the second toward the first, of length 1
     * @param bounceThreshold the speed up to which they do not bounce
     */
    public static Response resolve(Side first, Side second, Vec3 normal, double bounceThreshold) {
        Vec3 relative = first.velocity.linear().minus(second.velocity.linear());
        double closing = -relative.dot(normal);
        double inverseMass = first.inverseMass() + second.inverseMass();
        Vec3 impulse = Vec3.ZERO;
        if (closing > 0 && inverseMass > 0 && !first.body.trigger() && !second.body.trigger()) {
            double bounciness =
                    closing > bounceThreshold ? Math.max(first.body.bounciness(), second.body.bounciness()) : 0;
            double push = (1 + bounciness) * closing / inverseMass;
            Vec3 slip = relative.plus(normal.times(closing))
                    .minus(first.surfaceSpin().plus(second.surfaceSpin()).cross(normal));
            double toStick = slip.length() / (inverseMass + first.spinResponse() + second.spinResponse());
            double friction = Math.min(toStick, push * Math.sqrt(first.body.friction() * second.body.friction()));
            impulse = normal.times(push).minus(slip.normalized().times(friction));
        }
        return new Response(first.take(impulse, normal), second.take(impulse.negated(), normal.negated()));
    }
}
