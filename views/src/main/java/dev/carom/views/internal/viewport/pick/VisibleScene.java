package dev.carom.views.internal.viewport.pick;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CameraData;
import dev.carom.physics.ColliderId;
import dev.carom.physics.KinematicPath;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.RenderOptions;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A frame as one camera and one set of render options show it. Drawing and picking both use it, so they agree. */
public final class VisibleScene {
    /** A slab is a wall when its length and its breadth are at least these shares of the view's height. */
    private static final double WALL_LENGTH = 0.2;

    private static final double WALL_BREADTH = 0.13;

    /** A low slab counts too when it is this long, as it hides a whole row of balls. */
    private static final double FENCE_LENGTH = 0.6;

    private static final double FENCE_BREADTH = 0.04;

    private static final double BACKDROP_SHARE = 0.4;

    private final Frame frame;
    private final Drawables drawables;
    private final Camera camera;
    private final RenderOptions options;
    private final Vec3 eye;
    private final double viewHeight;
    private final long[] hiddenKeys;
    private final boolean hidesLayers;

    public VisibleScene(Frame frame, Drawables drawables, Camera camera, RenderOptions options) {
        this.frame = frame;
        this.drawables = drawables;
        this.camera = camera;
        this.options = options;
        eye = camera.orthographic()
                ? camera.ray(camera.width() / 2, camera.height() / 2).origin()
                : camera.eye();
        viewHeight = camera.metresPerPixel(camera.target()) * camera.height();
        hiddenKeys = sortedKeys(options.hidden());
        hidesLayers = options.hiddenLayers() != 0 && frame.bodies().has(FrameRequest.Part.LAYERS);
    }

    /** Returns ids in a form in which a loop over a million bodies can search without allocating. */
    public static long[] sortedKeys(Collection<ColliderId> ids) {
        return ids.stream().mapToLong(ColliderKeys::of).sorted().toArray();
    }

    public Frame frame() {
        return frame;
    }

    public List<Drawable> drawables() {
        return drawables.all();
    }

    public Camera camera() {
        return camera;
    }

    public RenderOptions renderOptions() {
        return options;
    }

    /** Returns the eye, which for an orthographic camera is far back along its line of sight. */
    public Vec3 eye() {
        return eye;
    }

    /** Returns the document's entry for a drawable. A game and a recording have none. */
    public Optional<SceneEntry> entryOf(Drawable drawable) {
        OptionalInt entry = frame.entries().entryOf(drawable.id());
        return entry.isPresent() ? drawables.scene().find(entry.getAsInt()) : Optional.empty();
    }

    private boolean isHidden(long key) {
        return hiddenKeys.length > 0 && Arrays.binarySearch(hiddenKeys, key) >= 0;
    }

    /** Returns whether a body is neither hidden nor cut away, whatever the switch for bodies says. */
    public boolean showsBody(int body) {
        FrameBodies bodies = frame.bodies();
        double[] at = bodies.positions;
        return options.cut().beyond(at[3 * body], at[3 * body + 1], at[3 * body + 2]) <= 0
                && !isHidden(bodies.keys[body])
                && !(hidesLayers && options.hidesLayer(bodies.layers[body]));
    }

    /** Returns the markers that are switched on and not hidden. */
    public List<Marker> markers() {
        return frame.markers().stream()
                .filter(marker ->
                        options.shows(overlayOf(marker)) && !options.hidden().contains(marker.id()))
                .toList();
    }

    /** Returns whether a drawable is a floor or an outer wall: endless, or one of the scene's broadest slabs. */
    public boolean isBackdrop(Drawable drawable) {
        return drawable.isEndless()
                || drawable.shape() instanceof ReverseSphere
                || (drawable.slabBreadth() > BACKDROP_SHARE * drawables.broadestSlab() && !drawable.isTilted());
    }

    /** Returns whether a static fits closely around a piece of art that is shown. */
    public boolean hasArtInside(Drawable drawable) {
        return drawable.isFitted() && drawable.overlay() != Overlay.ART && options.shows(Overlay.ART);
    }

    public DrawStyle drawStyleOf(Drawable drawable) {
        if (!options.shows(drawable.overlay())
                || options.hidesLayer(drawable.solid().layer())
                || (hiddenKeys.length > 0 && isHidden(ColliderKeys.of(drawable.id())))) {
            return DrawStyle.HIDDEN;
        }
        if (options.style() == ColliderStyle.OUTLINED && drawable.overlay() != Overlay.ART) {
            return DrawStyle.OUTLINED;
        }

        // A level's mesh must not hide a collider that is too small for it, or look solid where it has none.
        boolean isLooseArt = drawable.isLevelArt() && !drawable.isFitted();
        if (drawable.solid().trigger()
                || hasArtInside(drawable)
                || isLooseArt
                || options.style() == ColliderStyle.SEE_THROUGH) {
            return DrawStyle.SEE_THROUGH;
        }
        if (drawable.isEndless()) {
            return drawable.pose().toLocal(eye).y() < 0 ? DrawStyle.OPEN : DrawStyle.SOLID;
        }
        // A kinematic would flicker as it moved in and out of the way.
        boolean isLarge = 2 * drawable.radius() >= WALL_LENGTH * viewHeight && drawable.role() != ColorRole.KINEMATIC;
        return options.style() == ColliderStyle.CUTAWAY && isLarge ? cutaway(drawable) : DrawStyle.SOLID;
    }

    private DrawStyle cutaway(Drawable drawable) {
        Vec3 localEye = drawable.pose().toLocal(eye);
        Vec3 target = drawable.pose().toLocal(camera.target());
        if (drawable.shape() instanceof TriangleMesh) {
            return surroundsTarget(drawable) && holdsSomething(drawable) ? DrawStyle.PARTLY_OPEN : DrawStyle.SOLID;
        }
        if (drawable.shape() instanceof Box || drawable.shape() instanceof ConvexHull) {
            return isWallBetween(drawable, localEye, target) ? DrawStyle.OPEN : DrawStyle.SOLID;
        }
        return DrawStyle.SOLID;
    }

    /** A wall is a broad slab with the eye on one side of it and the target on the other. */
    private boolean isWallBetween(Drawable drawable, Vec3 localEye, Vec3 target) {
        Aabb box = drawable.shape().bounds(Pose.IDENTITY);
        Vec3 size = box.halfExtents().times(2);
        int thin = size.x() < Math.min(size.y(), size.z()) ? 0 : size.y() <= size.z() ? 1 : 2;
        double breadth = Math.min(size.get((thin + 1) % 3), size.get((thin + 2) % 3));
        double length = Math.max(size.get((thin + 1) % 3), size.get((thin + 2) % 3));
        boolean isFence = length >= FENCE_LENGTH * viewHeight && breadth >= FENCE_BREADTH * viewHeight;
        if ((breadth < WALL_BREADTH * viewHeight && !isFence) || breadth < 2 * size.get(thin)) {
            return false;
        }
        double middle = box.center().get(thin);
        double eyeSide = localEye.get(thin) - middle;
        double targetSide = (target.get(thin) - middle) * Math.signum(eyeSide);
        double upward = drawable.pose()
                .rotation()
                .rotate(Vec3.ZERO.with(thin, Math.signum(eyeSide)))
                .y();
        // Things lie on floors and ramps. Only a level slab with room below it is a ceiling.
        boolean isFloor =
                upward > 0.5 && (upward < 0.999 || drawable.bounds().min().y() <= drawables.groundLevel());
        // A slab that lies far to the side of the target hides other things than those being looked at.
        Vec3 aside = target.minus(box.center())
                .abs()
                .minus(box.halfExtents())
                .max(Vec3.ZERO)
                .with(thin, 0);
        return targetSide < -size.get(thin) / 2 && !isFloor && aside.length() < -1.5 * targetSide;
    }

    /** Ground that lies wholly above the target is no room, and stays closed. */
    private boolean surroundsTarget(Drawable drawable) {
        Vec3 target = camera.target();
        Vec3 half = drawable.bounds().halfExtents();
        return drawable.bounds()
                        .contains(target.with(
                                1, Math.min(target.y(), drawable.bounds().max().y())))
                && 2 * half.y() >= WALL_BREADTH * viewHeight
                && (meets(drawable, target, Vec3.Y.negated()) || !meets(drawable, target, Vec3.Y));
    }

    /** A rock or a statue has nothing in it to show, and stays whole when the camera circles it. */
    private boolean holdsSomething(Drawable drawable) {
        Aabb box = drawable.bounds();
        FrameBodies bodies = frame.bodies();
        return frame.markers().stream()
                        .anyMatch(marker -> box.contains(marker.pose().position()))
                || drawables().stream()
                        .anyMatch(other -> other.radius() < drawable.radius() / 2
                                && box.contains(other.bounds().min())
                                && box.contains(other.bounds().max()))
                || IntStream.range(0, bodies.count).anyMatch(body -> box.contains(bodies.position(body)));
    }

    private static boolean meets(Drawable drawable, Vec3 from, Vec3 direction) {
        return Geometry.raycast(drawable.shape(), drawable.pose(), from, direction, Double.POSITIVE_INFINITY)
                .isPresent();
    }

    private static Overlay overlayOf(Marker marker) {
        Record component = marker.component();
        if (component instanceof Spawner || component instanceof Marker.SpawnedShape) {
            return Overlay.SPAWNERS;
        }
        if (component instanceof PosedJoint) {
            return Overlay.JOINTS;
        }
        if (component instanceof Marker.Conveyor) {
            return Overlay.CONVEYORS;
        }
        if (component instanceof KinematicPath) {
            return Overlay.PATHS;
        }
        return component instanceof CameraData ? Overlay.LOD : Overlay.GRAVITY;
    }
}
