package dev.carom.geometry;

import dev.carom.math.Aabb;
import dev.carom.math.Pose;

/** An immutable solid or surface, described around its own origin and placed by a {@link Pose}. Sizes are in metres. */
public sealed interface Shape permits Sphere, Box, Capsule, Cylinder, ConvexHull, TriangleMesh, Plane, ReverseSphere {
    /** Returns the smallest world-aligned box that holds the solid. It is infinite for a plane or a reverse sphere. */
    Aabb bounds(Pose pose);
}
