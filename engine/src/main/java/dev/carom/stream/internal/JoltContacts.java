package dev.carom.stream.internal;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.ContactManifold;
import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.enumerate.ValidateResult;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Collects Jolt's contacts from its worker threads, and passes each call on to the game's own listener.
 *
 * <p>jolt-jni gives a manifold no points and no impulse. A point comes only when a pair is validated, which Jolt skips
 * while the two bodies rest on each other, so this keeps the last one in the first body's axes.
 */
final class JoltContacts extends CustomContactListener {
    /** The normal points from the second body toward the first. */
    record Touch(int first, int firstShape, int second, int secondShape, Vec3 normal, double depth) {}

    /** A point in a body's axes, and the shapes that it was found between. */
    private record LocalPoint(int body, int shape, int otherShape, Vec3 point) {}

    private final Queue<Touch> touches = new ConcurrentLinkedQueue<>();
    private final Map<Long, LocalPoint> points = new ConcurrentHashMap<>();
    private @Nullable CustomContactListener own;
    private List<Touch> last = List.of();

    void beginStep(@Nullable CustomContactListener games) {
        own = games;
        touches.clear();
    }

    /** Returns the step's contacts. Jolt drops those of bodies that sleep, so this keeps them while both stand still. */
    List<Touch> endStep(IntPredicate standsStill) {
        List<Touch> now = new ArrayList<>(touches);
        Set<Long> pairs = new HashSet<>();
        now.forEach(touch -> pairs.add(pair(touch.first, touch.second)));
        int fresh = now.size();
        last.stream()
                .filter(touch -> standsStill.test(touch.first)
                        && standsStill.test(touch.second)
                        && !pairs.contains(pair(touch.first, touch.second)))
                .forEach(now::add);
        now.subList(fresh, now.size()).forEach(touch -> pairs.add(pair(touch.first, touch.second)));
        points.keySet().retainAll(pairs);
        last = now;
        return now;
    }

    /** Returns the bodies that touched one in the last step. */
    IntStream touching(int body) {
        return last.stream()
                .filter(touch -> touch.first == body || touch.second == body)
                .mapToInt(touch -> touch.first == body ? touch.second : touch.first);
    }

    /** Returns a contact's point in the world, or NaN if it is unknown. */
    Vec3 pointOf(Touch touch, Pose first, Pose second) {
        LocalPoint known = points.get(pair(touch.first, touch.second));
        boolean isFirst = known != null && known.body == touch.first;
        return known == null
                        || known.shape != (isFirst ? touch.firstShape : touch.secondShape)
                        || known.otherShape != (isFirst ? touch.secondShape : touch.firstShape)
                ? Vec3.all(Double.NaN)
                : (isFirst ? first : second).toWorld(known.point);
    }

    /** The odd factor spreads the two ids, which Long.hashCode would otherwise fold onto each other. */
    private static long pair(int one, int other) {
        return ((long) Math.min(one, other) << 32 | Integer.toUnsignedLong(Math.max(one, other))) * 0x9E3779B97F4A7C15L;
    }

    @Override
    public int onContactValidate(long first, long second, double x, double y, double z, long collision) {
        Body body = new Body(first);
        CollideShapeResult result = new CollideShapeResult(collision);
        Vec3 point = new Vec3(x, y, z).plus(JoltParts.vector(result.getContactPointOn1()));
        Pose pose = new Pose(JoltParts.point(body.getPosition()), JoltParts.rotation(body.getRotation()));
        points.put(
                pair(idOf(first), idOf(second)),
                new LocalPoint(
                        idOf(first),
                        JoltIds.subShape(result.getSubShapeId1()),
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
        touches.add(new Touch(
                idOf(first),
                JoltIds.subShape(manifold.getSubShapeId1()),
                idOf(second),
                JoltIds.subShape(manifold.getSubShapeId2()),
                JoltParts.vector(manifold.getWorldSpaceNormal()).negated(),
                manifold.getPenetrationDepth()));
    }

    private static int idOf(long body) {
        return JoltIds.number(new Body(body).getId());
    }
}
