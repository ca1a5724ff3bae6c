package dev.carom.stream.internal;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.ContactManifold;
import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.enumerate.ValidateResult;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Collects Jolt's contacts from its worker threads, and passes each call on to the game's own listener.
 *
 * <p>jolt-jni gives a manifold no points and no impulse. A point comes only when a pair is validated, which Jolt skips
 * while the two bodies rest on each other, so this keeps the last one in the first body's axes.
 */
final class JoltContacts extends CustomContactListener {
    /** Its normal points from the second body toward the first. */
    private record Touch(
            int first, int firstShape, int second, int secondShape, float x, float y, float z, float depth) {}

    /** A point in a body's axes, and the shapes that it was found between. */
    private record LocalPoint(int body, int shape, int other, int otherShape, Vec3 point) {}

    /** What is kept of two bodies from tick to tick. */
    static final class BodyPair {
        private final int otherId;
        private long usedIn;
        private long touchedIn;
        private @Nullable BodyPair next;

        // The last LocalPoint, which as an object would cost two cache misses.
        private int pointBody = -1;
        private int shape;
        private int otherShape;
        private float x;
        private float y;
        private float z;

        private BodyPair(int otherId) {
            this.otherId = otherId;
        }

        private void keep(LocalPoint known) {
            pointBody = known.body;
            shape = known.shape;
            otherShape = known.otherShape;
            x = (float) known.point.x();
            y = (float) known.point.y();
            z = (float) known.point.z();
        }

        /** Returns a contact's point in the world, or NaN if it is unknown. */
        private Vec3 pointOf(Touch touch, JoltBody first, JoltBody second) {
            boolean isFirst = pointBody == touch.first;
            boolean isKnown = isFirst
                    ? shape == touch.firstShape && otherShape == touch.secondShape
                    : pointBody == touch.second && shape == touch.secondShape && otherShape == touch.firstShape;
            return (isFirst ? first : second).sent.pose().toWorld(new Vec3(isKnown ? x : Double.NaN, y, z));
        }
    }

    private final Queue<Touch> touches = new ConcurrentLinkedQueue<>();
    private final Queue<LocalPoint> points = new ConcurrentLinkedQueue<>();
    private final IntFunction<@Nullable JoltBody> bodies;
    private @Nullable CustomContactListener own;
    private List<Touch> last = List.of();
    private long tick;

    JoltContacts(IntFunction<@Nullable JoltBody> bodies) {
        this.bodies = bodies;
    }

    void beginStep(@Nullable CustomContactListener games) {
        own = games;
        tick++;
        touches.clear();
        points.clear();
    }

    /** Adds the step's contacts. Jolt drops those of bodies that sleep, so this keeps them while both stand still. */
    void capture(PackedContacts into) {
        for (LocalPoint point : points) {
            JoltBody first = bodies.apply(point.body);
            JoltBody second = bodies.apply(point.other);
            if (first != null && second != null) {
                pairOf(first, second).keep(point);
            }
        }
        List<Touch> before = last;
        last = new ArrayList<>(before.size());
        touches.forEach(touch -> capture(touch, true, into));
        before.forEach(touch -> capture(touch, false, into));
    }

    private void capture(Touch touch, boolean isFresh, PackedContacts into) {
        JoltBody first = bodies.apply(touch.first);
        JoltBody second = bodies.apply(touch.second);
        if (first == null || second == null || (!isFresh && (first.isActive || second.isActive))) {
            return;
        }
        BodyPair pair = pairOf(first, second);
        if (isFresh) {
            pair.touchedIn = tick;
        } else if (pair.touchedIn == tick) {
            return;
        }
        last.add(touch);
        int row = into.add(first.idOf(touch.firstShape), second.idOf(touch.secondShape), touch.depth, Double.NaN);
        Packed.putVector(into.points, 3 * row, pair.pointOf(touch, first, second));
        Packed.putVector(into.normals, 3 * row, new Vec3(touch.x, touch.y, touch.z));
    }

    private BodyPair pairOf(JoltBody one, JoltBody other) {
        boolean isOwner = one.isStatic == other.isStatic ? one.id < other.id : other.isStatic;
        JoltBody owner = isOwner ? one : other;
        int otherId = (isOwner ? other : one).id;
        for (BodyPair pair = owner.firstPair; pair != null; pair = pair.next) {
            if (pair.otherId == otherId) {
                pair.usedIn = tick;
                return pair;
            }
        }
        BodyPair added = new BodyPair(otherId);
        added.usedIn = tick;
        BodyPair end = added;
        for (BodyPair pair = owner.firstPair; pair != null; pair = pair.next) {
            if (pair.usedIn >= tick - 1) {
                end.next = pair;
                end = pair;
            }
        }
        end.next = null;
        owner.firstPair = added;
        return added;
    }

    /** Returns the bodies that touched one in the last step. */
    IntStream touching(int body) {
        return last.stream()
                .filter(touch -> touch.first == body || touch.second == body)
                .mapToInt(touch -> touch.first == body ? touch.second : touch.first);
    }

    @Override
    public int onContactValidate(long first, long second, double x, double y, double z, long collision) {
        Body body = new Body(first);
        CollideShapeResult result = new CollideShapeResult(collision);
        Vec3 point = new Vec3(x, y, z).plus(JoltParts.vector(result.getContactPointOn1()));
        Pose pose = new Pose(JoltParts.point(body.getPosition()), JoltParts.rotation(body.getRotation()));
        points.add(new LocalPoint(
                idOf(first),
                JoltIds.subShape(result.getSubShapeId1()),
                idOf(second),
                JoltIds.subShape(result.getSubShapeId2()),
                pose.toLocal(point)));
        return own == null
                ? ValidateResult.AcceptAllContactsForThisBodyPair.ordinal()
                : own.onContactValidate(first, second, x, y, z, collision);
    }

    @Override
    public void onContactAdded(long first, long second, long manifold, long settings) {
        add(first, second, new ContactManifold(manifold));
        if (own != null) {
            own.onContactAdded(first, second, manifold, settings);
        }
    }

    @Override
    public void onContactPersisted(long first, long second, long manifold, long settings) {
        add(first, second, new ContactManifold(manifold));
        if (own != null) {
            own.onContactPersisted(first, second, manifold, settings);
        }
    }

    @Override
    public void onContactRemoved(long pair) {
        if (own != null) {
            own.onContactRemoved(pair);
        }
    }

    private void add(long first, long second, ContactManifold manifold) {
        Vec3Arg normal = manifold.getWorldSpaceNormal();
        touches.add(new Touch(
                idOf(first),
                JoltIds.subShape(manifold.getSubShapeId1()),
                idOf(second),
                JoltIds.subShape(manifold.getSubShapeId2()),
                0 - normal.getX(),
                0 - normal.getY(),
                0 - normal.getZ(),
                manifold.getPenetrationDepth()));
    }

    private static int idOf(long body) {
        return JoltIds.number(new Body(body).getId());
    }
}
