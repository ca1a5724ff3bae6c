package dev.carom.views.internal.viewport.pick;

import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.geometry.Box;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.look.Overlay;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a ray or a region of the view holds, with the engine's shape tests on the frame's own geometry. */
public final class Picker {
    /** How near a click must come to the icon of something without a shape, or to a tiny ball, in pixels. */
    private static final double ICON_REACH = 7;

    private static final double BALL_REACH = 2.5;

    /** A ray goes through at most this many open triangles of one mesh. */
    private static final int MAX_LAYERS = 16;

    private final VisibleScene visible;
    private final Predicate<ColliderId> allowed;

    /** What is not allowed is looked through. */
    public Picker(VisibleScene visible, Predicate<ColliderId> allowed) {
        this.visible = visible;
        this.allowed = allowed;
    }

    /**
     * Returns what a click means. A body that can be seen wins over anything translucent before it. Otherwise it is
     * the nearest drawable, except that a wall that was opened for being in the way counts only on its rim, or when
     * nothing is behind it.
     */
    public Optional<Pick> pick(Ray ray) {
        return icon(ray).or(() -> pick(ray, true));
    }

    /** As {@link #pick}, but looks through bodies and icons. */
    public Optional<Pick> pickCollider(Ray ray) {
        return pick(ray, false);
    }

    private Optional<Pick> pick(Ray ray, boolean takesBodies) {
        Span span = Span.keptBy(visible.renderOptions().cut(), ray);
        Nearest opaque = new Nearest();
        Nearest closed = new Nearest();
        Nearest open = new Nearest();
        for (Drawable drawable : visible.drawables()) {
            DrawStyle drawStyle = passesNear(ray, drawable) ? visible.drawStyleOf(drawable) : DrawStyle.HIDDEN;
            if (drawStyle != DrawStyle.HIDDEN && isPickable(drawable)) {
                hit(drawable, drawStyle, ray, span).ifPresent(pick -> {
                    (drawStyle == DrawStyle.OPEN && !isOnRim(drawable, pick) ? open : closed).offer(pick);
                    if (drawStyle == DrawStyle.SOLID || drawStyle == DrawStyle.PARTLY_OPEN) {
                        opaque.offer(pick);
                    }
                });
            }
        }
        Optional<Pick> body = takesBodies ? body(ray, opaque.distance()) : Optional.empty();
        return body.or(closed::result).or(open::result);
    }

    /** Returns everything shown whose centre lies in a rectangle of the view, also what is behind something else. */
    public List<ColliderId> region(double x0, double y0, double x1, double y1) {
        Frustum region = new Frustum(visible.camera(), x0, y0, x1, y1);
        Set<ColliderId> found = new LinkedHashSet<>();
        FrameBodies bodies = visible.frame().bodies();
        for (int body = 0; body < bodies.count && visible.renderOptions().shows(Overlay.BODIES); body++) {
            if (visible.showsBody(body) && region.contains(bodies.position(body))) {
                found.add(bodies.id(body));
            }
        }
        for (Drawable drawable : visible.drawables()) {
            // The middle of a floor lies in many regions, but nobody means it unless the region holds most of the
            // floor.
            if (region.contains(drawable.centre())
                    && region.isAsLargeAs(drawable.centre(), drawable.radius())
                    && visible.renderOptions().cut().beyond(drawable.centre()) <= 0
                    && visible.drawStyleOf(drawable) != DrawStyle.HIDDEN
                    && isPickable(drawable)) {
                found.add(drawable.id());
            }
        }
        icons().filter(marker -> region.contains(marker.pose().position())).forEach(marker -> found.add(marker.id()));
        return found.stream().filter(allowed).toList();
    }

    private static boolean isOnRim(Drawable slab, Pick pick) {
        Vec3 half = slab.shape().bounds(Pose.IDENTITY).halfExtents();
        Vec3 normal = slab.pose().rotation().inverse().rotate(pick.normal()).abs();
        return slab.shape() instanceof Box && normal.dot(half) > 1.5 * Math.min(half.x(), Math.min(half.y(), half.z()));
    }

    private boolean isPickable(Drawable drawable) {
        return (drawable.id().isRegistryStatic() || !drawable.id().entity().isNull()) && allowed.test(drawable.id());
    }

    /** A joint between bodies that are small on screen is not clicked, or it would cover them. */
    private Stream<Marker> icons() {
        return visible.markers().stream()
                .filter(Marker::hasIcon)
                .filter(marker -> !(marker.component() instanceof PosedJoint joint)
                        || joint.size()
                                >= 2
                                        * ICON_REACH
                                        * visible.camera()
                                                .metresPerPixel(marker.pose().position()));
    }

    private Optional<Pick> icon(Ray ray) {
        Nearest nearest = new Nearest();
        icons().filter(marker -> allowed.test(marker.id())).forEach(marker -> {
            Vec3 place = marker.pose().position();
            double along = place.minus(ray.origin()).dot(ray.direction());
            if (along > 0
                    && ray.at(along).distanceTo(place)
                            <= ICON_REACH * visible.camera().metresPerPixel(place)) {
                nearest.offer(new Pick(marker.id(), place, Vec3.Y, along));
            }
        });
        return nearest.result();
    }

    private Optional<Pick> body(Ray ray, double limit) {
        FrameBodies bodies = visible.frame().bodies();
        Nearest nearest = new Nearest();
        Nearest trigger = new Nearest();
        Vec3 origin = ray.origin();
        Vec3 direction = ray.direction();
        Camera camera = visible.camera();
        double slack = BALL_REACH / camera.focalLength();
        for (int body = 0; body < bodies.count && visible.renderOptions().shows(Overlay.BODIES); body++) {
            double x = bodies.positions[3 * body] - origin.x();
            double y = bodies.positions[3 * body + 1] - origin.y();
            double z = bodies.positions[3 * body + 2] - origin.z();
            double along = x * direction.x() + y * direction.y() + z * direction.z();
            double radius = Math.max(bodies.radii[body], slack * (camera.orthographic() ? camera.distance() : along));
            if (x * x + y * y + z * z - along * along <= 2 * radius * radius
                    && visible.showsBody(body)
                    && allowed.test(bodies.id(body))) {
                ColliderId id = bodies.id(body);
                Nearest rank = bodies.is(body, FrameBodies.TRIGGER) ? trigger : nearest;
                Shape shape = radius > bodies.radii[body] ? new Sphere(radius) : bodies.shape(body);
                Geometry.raycast(shape, bodies.pose(body), origin, direction, limit)
                        .filter(hit -> hit.distance() > 0)
                        .ifPresent(hit -> rank.offer(new Pick(id, hit.point(), hit.normal(), hit.distance())));
            }
        }
        return nearest.result().or(trigger::result);
    }

    private static boolean passesNear(Ray ray, Drawable drawable) {
        return drawable.centre().minus(ray.origin()).cross(ray.direction()).length() <= drawable.radius();
    }

    private Optional<Pick> hit(Drawable drawable, DrawStyle drawStyle, Ray ray, Span span) {
        double from = span.from();
        if (drawable.shape() instanceof ReverseSphere) {
            // Only the far wall of a round room is drawn, so start from the ray's deepest point inside it.
            from = Math.max(from, drawable.centre().minus(ray.origin()).dot(ray.direction()));
        }
        for (int layer = 0; layer < MAX_LAYERS && from <= span.to(); layer++) {
            Optional<Hit> found = Geometry.raycast(
                    drawable.shape(), drawable.pose(), ray.at(from), ray.direction(), span.to() - from);
            if (found.isEmpty()) {
                break;
            }
            Hit hit = found.get();
            if (hit.distance() == 0) {
                // From inside a solid nothing of it shows, unless the cutting plane made a face there.
                boolean isCutFace = from > 0 && from == span.from() && !drawable.isEndless();
                Pick face = new Pick(
                        drawable.id(),
                        ray.at(from),
                        visible.renderOptions().cut().normal(),
                        from);
                return isCutFace && !(drawable.shape() instanceof ReverseSphere) ? Optional.of(face) : Optional.empty();
            }
            from += hit.distance();
            if (drawStyle != DrawStyle.PARTLY_OPEN || !hidesTarget(hit)) {
                return Optional.of(new Pick(drawable.id(), hit.point(), hit.normal(), from));
            }
            from += 1e-6 * visible.camera().distance();
        }
        return Optional.empty();
    }

    private boolean hidesTarget(Hit hit) {
        Vec3 toTarget = visible.camera().target().minus(hit.point());
        boolean isGround = hit.normal().y() > 0.5 && toTarget.y() > 0;
        return toTarget.dot(hit.normal()) < 0
                && !isGround
                && toTarget.dot(visible.camera().forward()) > 0;
    }

    /** The part of a ray that the cutting plane leaves, by distances along it. */
    private record Span(double from, double to) {
        static Span keptBy(CutPlane cut, Ray ray) {
            double beyond = cut.beyond(ray.origin());
            double rate = ray.direction().dot(cut.normal());
            if (beyond > 0) {
                return rate < 0 ? new Span(-beyond / rate, Double.POSITIVE_INFINITY) : new Span(1, 0);
            }
            return new Span(0, rate > 0 ? -beyond / rate : Double.POSITIVE_INFINITY);
        }
    }

    private static final class Nearest {
        private @Nullable Pick best;

        void offer(Pick pick) {
            if (pick.distance() < distance()) {
                best = pick;
            }
        }

        double distance() {
            return best == null ? Double.POSITIVE_INFINITY : best.distance();
        }

        Optional<Pick> result() {
            return Optional.ofNullable(best);
        }
    }
}
