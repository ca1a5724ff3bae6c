package dev.carom.physics.internal.query;

import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.internal.MassProperties;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CastHit;
import java.util.List;

/** A cast that somebody made, kept for the debugger. */
public record CastRecord(long tick, Vec3 from, Vec3 to, Shape shape, Quat rotation, int mask, List<CastHit> hits) {
    /** Returns the radius of the largest sphere in its shape. */
    public double radius() {
        return shape instanceof Sphere sphere
                ? sphere.radius()
                : MassProperties.of(shape).innerRadius();
    }
}
