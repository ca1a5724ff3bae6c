package dev.carom.views.internal.viewport.pick;

import dev.carom.debug.internal.frame.Bodies;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.frame.Marker;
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
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.Look;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** A frame as one camera and one look show it. Drawing and picking both ask here, so a click hits what the eye sees. */
public final class Sight {
    /** A slab is a wall when its length and its breadth are at least these shares of the view's height. */
    private static final double WALL_LENGTH = 0.2;

    private static final double WALL_BREADTH = 0.13;

    /** A low slab counts too when it is this long, as it hides a whole row of balls. */
    private static final double FENCE_LENGTH = 0.6;

    private static final double FENCE_BREADTH = 0.04;

    private static final double BACKDROP_SHARE = 0.4;

    private final Frame frame;
    private final Scenery scenery;
    private final Camera camera;
    private final Look look;
    private final Vec3 eye;
    private final double viewHeight;
    private final long[] hiddenKeys;
    private final boolean hidesLayers;

    public Sight(Frame frame, Scenery scenery, Camera camera, Look look) {
        this.frame = frame;
        this.scenery = scenery;
        this.camera = camera;
        this.look = look;
        eye = camera.orthographic()
                ? camera.ray(camera.width() / 2, camera.height() / 2).origin()
                : camera.eye();
        viewHeight = camera.metresPerPixel(camera.target()) * camera.height();
        hiddenKeys = sortedKeys(look.hidden());
        hidesLayers = look.hiddenLayers() != 0 && frame.bodies().has(Interest.Part.LAYERS);
    }

    /** Returns ids in a form in which a loop over a million bodies can search without allocating. */
    public static long[] sortedKeys(Collection<ColliderId> ids) {
        return ids.stream().mapToLong(Keys::of).sorted().toArray();
    }

    public Frame frame() {
        return frame;
    }

    public List<Prop> props() {
        return scenery.props();
    }

    public Camera camera() {
        return camera;
    }

    public Look look() {
        return look;
    }

    /** Returns the eye, which for an orthographic camera is far back along its line of sight. */
    public Vec3 eye() {
        return eye;
    }

    private boolean isHidden(long key) {
        return hiddenKeys.length > 0 && Arrays.binarySearch(hiddenKeys, key) >= 0;
    }

    /** Tells whether a body is neither hidden nor cut away, whatever the switch for bodies says. */
    public boolean showsBody(int body) {
        Bodies bodies = frame.bodies();
        double[] at = bodies.positions;
        return look.cut().beyond(at[3 * body], at[3 * body + 1], at[3 * body + 2]) <= 0
                && !isHidden(bodies.keys[body])
                && !(hidesLayers && look.hidesLayer(bodies.layers[body]));
    }

    /** Returns the markers that are switched on and not hidden. */
    public List<Marker> markers() {
        return frame.markers().stream()
                .filter(marker ->
                        look.shows(overlayOf(marker)) && !look.hidden().contains(marker.id()))
                .toList();
    }

    /** Tells whether a prop is a floor or an outer wall: endless, or one of the scene's broadest slabs. */
    public boolean isBackdrop(Prop prop) {
        return prop.isEndless()
                || prop.shape() instanceof ReverseSphere
                || prop.slabBreadth() > BACKDROP_SHARE * scenery.broadestSlab();
    }

    public Finish finishOf(Prop prop) {
        if (!look.shows(prop.overlay())
                || look.hidesLayer(prop.solid().layer())
                || (hiddenKeys.length > 0 && isHidden(Keys.of(prop.id())))) {
            return Finish.HIDDEN;
        }
        if (look.style() == ColliderStyle.OUTLINED && prop.overlay() != Overlay.ART) {
            return Finish.OUTLINED;
        }
        if (prop.solid().trigger() || look.style() == ColliderStyle.SEE_THROUGH) {
            return Finish.SEE_THROUGH;
        }
        if (prop.isEndless()) {
            return prop.pose().toLocal(eye).y() < 0 ? Finish.OPEN : Finish.SOLID;
        }
        // A kinematic would flicker as it moved in and out of the way.
        boolean isLarge = 2 * prop.radius() >= WALL_LENGTH * viewHeight && prop.tone() != Tone.KINEMATIC;
        return look.style() == ColliderStyle.CUTAWAY && isLarge ? cutaway(prop) : Finish.SOLID;
    }

    private Finish cutaway(Prop prop) {
        Vec3 localEye = prop.pose().toLocal(eye);
        Vec3 target = prop.pose().toLocal(camera.target());
        if (prop.shape() instanceof TriangleMesh) {
            return surroundsTarget(prop) && holdsSomething(prop) ? Finish.PARTLY_OPEN : Finish.SOLID;
        }
        if (prop.shape() instanceof Box || prop.shape() instanceof ConvexHull) {
            return isWallBetween(prop, localEye, target) ? Finish.OPEN : Finish.SOLID;
        }
        return Finish.SOLID;
    }

    /** A wall is a broad slab with the eye on one side of it and the target on the other. */
    private boolean isWallBetween(Prop prop, Vec3 localEye, Vec3 target) {
        Aabb box = prop.shape().bounds(Pose.IDENTITY);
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
        double upward = prop.pose()
                .rotation()
                .rotate(Vec3.ZERO.with(thin, Math.signum(eyeSide)))
                .y();
        // Things lie on floors and ramps. Only a level slab with room below it is a ceiling.
        boolean isFloor = upward > 0.5 && (upward < 0.999 || prop.bounds().min().y() <= scenery.groundLevel());
        // A slab that lies far to the side of the target hides other things than those being looked at.
        Vec3 aside = target.minus(box.center())
                .abs()
                .minus(box.halfExtents())
                .max(Vec3.ZERO)
                .with(thin, 0);
        return targetSide < -size.get(thin) / 2 && !isFloor && aside.length() < -1.5 * targetSide;
    }

    /** Ground that lies wholly above the target is no room, and stays closed. */
    private boolean surroundsTarget(Prop prop) {
        Vec3 target = camera.target();
        Vec3 half = prop.bounds().halfExtents();
        return prop.bounds()
                        .contains(target.with(
                                1, Math.min(target.y(), prop.bounds().max().y())))
                && 2 * half.y() >= WALL_BREADTH * viewHeight
                && (meets(prop, target, Vec3.Y.negated()) || !meets(prop, target, Vec3.Y));
    }

    /** A rock or a statue has nothing in it to show, and stays whole when the camera circles it. */
    private boolean holdsSomething(Prop prop) {
        Aabb box = prop.bounds();
        Bodies bodies = frame.bodies();
        return frame.markers().stream()
                        .anyMatch(marker -> box.contains(marker.pose().position()))
                || props().stream()
                        .anyMatch(other -> other.radius() < prop.radius() / 2
                                && box.contains(other.bounds().min())
                                && box.contains(other.bounds().max()))
                || IntStream.range(0, bodies.count).anyMatch(body -> box.contains(bodies.position(body)));
    }

    private static boolean meets(Prop prop, Vec3 from, Vec3 direction) {
        return Geometry.raycast(prop.shape(), prop.pose(), from, direction, Double.POSITIVE_INFINITY)
                .isPresent();
    }

    private static Overlay overlayOf(Marker marker) {
        Record component = marker.component();
        if (component instanceof Spawner) {
            return Overlay.SPAWNERS;
        }
        if (component instanceof KinematicPath) {
            return Overlay.PATHS;
        }
        return component instanceof CameraData ? Overlay.LOD : Overlay.GRAVITY;
    }
}
