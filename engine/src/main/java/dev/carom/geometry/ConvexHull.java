package dev.carom.geometry;

import dev.carom.geometry.internal.ConvexPiece;
import dev.carom.geometry.internal.Facets;
import dev.carom.geometry.internal.HullBuilder;
import dev.carom.geometry.internal.ShapeAccess;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The smallest convex solid around some points. Points in one plane give a flat plate, and in one line a rod. */
public final class ConvexHull implements Shape {
    private static final ShapeCache<ConvexHull> BUILT = new ShapeCache<>();

    static {
        ShapeAccess.openHulls(hull -> hull.facets);
    }

    private final List<Vec3> points;
    private final HullBuilder.Hull surface;
    private final Facets facets;
    private final int hash;

    private ConvexHull(List<Vec3> points) {
        this.points = points;
        surface = HullBuilder.around(points);
        facets = Facets.ofHull(surface);
        hash = surface.hashCode();
    }

    /**
     * Returns the hull of some points. Asking again with the same list is cheap.
     *
     * @throws IllegalArgumentException if there is no point, or one is not finite
     */
    public static ConvexHull of(List<Vec3> points) {
        ConvexHull known = BUILT.get(points);
        if (known != null && ShapeCache.unchanged(points, known.points)) {
            return known;
        }
        if (points.isEmpty()) {
            throw new IllegalArgumentException("A hull needs at least one point");
        }
        List<Vec3> copy = ShapeCache.detached(points);
        Sizes.requireFinite("A hull's point", copy);
        ConvexHull hull = new ConvexHull(copy);
        BUILT.put(points, hull);
        return hull;
    }

    /** Returns the corners, in the order they were given. Points inside the hull are left out. */
    public List<Vec3> vertices() {
        return surface.vertices();
    }

    /** Returns the surface, counter-clockwise as seen from outside. */
    public List<Triangle> triangles() {
        return surface.triangles();
    }

    @Override
    public Aabb bounds(Pose pose) {
        ConvexPiece piece = new ConvexPiece().set(this, 0, pose);
        double[] box = new double[6];
        piece.bounds(new Vec3d(), box);
        return new Aabb(new Vec3(box[0], box[1], box[2]), new Vec3(box[3], box[4], box[5]));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof ConvexHull hull && hash == hull.hash && surface.equals(hull.surface));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "ConvexHull[" + vertices().size() + " vertices]";
    }
}
