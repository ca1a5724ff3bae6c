package dev.carom.debug.internal.history;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.tick.FrameBodyReader;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.ecs.internal.Capacity;
import dev.carom.math.Pose;
import dev.carom.physics.ColliderId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The future that an edit replaced. It is kept as history, and simulated again in short windows on the same simulation, so
 * that it works with a game's own systems too.
 */
public final class ReplacedFuture {
    private static final int WINDOW_BYTES = 16 << 20;
    private static final int BYTES_PER_BODY = 50;
    private static final int MAX_WINDOW_TICKS = 240;
    private static final int MAX_GHOSTS = 20_000;
    /** A ghost nearer to its body than this share of its radius would only make it flicker. */
    private static final double MIN_GHOST_OFFSET = 0.02;

    private final LiveTimeline timeline;
    private final TickHistory future;
    private final long branchTick;
    private final long budget;
    private final Trails trails = new Trails();
    private final FrameBodies present = new FrameBodies();
    private final NameCache names = new NameCache();
    private final List<OldTick> window = new ArrayList<>();
    private long windowStart;
    private long comparedUpTo;
    private long notedWindow = -1;
    private List<ColliderId> notedIds = List.of();
    private int[] placeOfEntity = {};
    private Optional<Difference> difference = Optional.empty();
    private Optional<ColliderId> firstToDiffer = Optional.empty();

    /** What moves in a tick of the replaced future. A character is a kinematic. */
    private record OldTick(FrameBodies bodies, List<PosedCollider> kinematics) {}

    /** Takes the future of the tick at which the timeline stands. */
    public ReplacedFuture(LiveTimeline timeline, TickHistory future, long budget) {
        this.timeline = timeline;
        this.future = future;
        this.budget = budget;
        branchTick = timeline.tick();
        comparedUpTo = branchTick;
        future.fit(budget, branchTick, branchTick);
    }

    public Optional<Difference> difference() {
        return difference;
    }

    public Optional<ColliderId> firstToDiffer() {
        return firstToDiffer;
    }

    public RunStatus.Branch branch() {
        return new RunStatus.Branch(branchTick, future.last(), firstToDiffer);
    }

    public long byteSize() {
        return future.byteSize();
    }

    private Optional<OldTick> oldTick() {
        long tick = timeline.tick();
        if (tick <= Math.max(branchTick, future.first()) || tick > future.last()) {
            return Optional.empty();
        }
        if (tick < windowStart || tick >= windowStart + window.size()) {
            long bytesPerTick =
                    (long) BYTES_PER_BODY * Math.max(1, timeline.view().entityCapacity());
            long length = Math.max(1, Math.min(MAX_WINDOW_TICKS, WINDOW_BYTES / bytesPerTick));
            // After a step back, more are likely, so the window ends at this tick.
            windowStart = tick == windowStart - 1 ? Math.max(branchTick + 1, tick - length + 1) : tick;
            window.clear();
            timeline.visit(future, windowStart, Math.min(future.last(), windowStart + length - 1), view -> {
                FrameBodies bodies = new FrameBodies();
                FrameBodyReader.read(view, bodies, FrameRequest.NOTHING);
                window.add(new OldTick(bodies, List.copyOf(view.kinematics())));
            });
            future.fit(budget, tick, branchTick);
        }
        return window.isEmpty() ? Optional.empty() : Optional.of(window.get((int) (tick - windowStart)));
    }

    /** Compares a new tick with the old one, until they differ. Returns the difference in the tick that shows it first. */
    public Optional<Difference> compare() {
        if (difference.isPresent() || timeline.tick() != comparedUpTo + 1) {
            return Optional.empty();
        }
        comparedUpTo++;
        NameTable before = names.names(timeline.view());
        oldTick().ifPresent(old -> {
            compareKinematics(old.kinematics, before);
            if (difference.isEmpty()) {
                compare(old.bodies, before);
            }
        });
        return difference;
    }

    /** They come first, since they move the bodies and not the other way round. */
    private void compareKinematics(List<PosedCollider> old, NameTable known) {
        Map<ColliderId, Pose> now = kinematicPoses();
        for (PosedCollider was : old) {
            Pose pose = now.get(was.id());
            if (pose != null && !pose.equals(was.pose())) {
                differInPose(was.id(), known, was.pose(), pose);
                return;
            }
        }
    }

    private Map<ColliderId, Pose> kinematicPoses() {
        return timeline.view().kinematics().stream().collect(Collectors.toMap(PosedCollider::id, PosedCollider::pose));
    }

    private void differInPose(ColliderId id, NameTable known, Pose old, Pose now) {
        if (old.position().equals(now.position())) {
            differ(id, known.of(id), "rotation", ValueText.value(old.rotation()), ValueText.value(now.rotation()));
        } else {
            differ(id, known.of(id), "position", ValueText.value(old.position()), ValueText.value(now.position()));
        }
    }

    private void compare(FrameBodies old, NameTable known) {
        TickView view = timeline.view();
        FrameBodyReader.read(view, present, FrameRequest.NOTHING);
        index(present);
        BitSet matched = new BitSet();
        for (int body = 0; body < old.count; body++) {
            int now = placeOf(present, old.keys[body]);
            if (now < 0) {
                differ(old.id(body), oldNameOf(old.id(body)), "existence", "alive", "gone");
                return;
            }
            matched.set(now);
            if (!Arrays.equals(old.positions, 3 * body, 3 * body + 3, present.positions, 3 * now, 3 * now + 3)
                    || (!old.isBall(body)
                            && !present.isBall(now)
                            && !old.rotation(body).equals(present.rotation(now)))) {
                differInPose(old.id(body), known, old.pose(body), present.pose(now));
                return;
            }
        }
        int added = matched.nextClearBit(0);
        if (added < present.count) {
            differ(present.id(added), known.of(present.id(added)), "existence", "absent", "alive");
        }
    }

    /** What an edit removed has no name left in the present. */
    private String oldNameOf(ColliderId id) {
        StringBuilder name = new StringBuilder();
        timeline.visit(
                future,
                timeline.tick(),
                timeline.tick(),
                old -> name.append(new NameCache().names(old).of(id)));
        return name.toString();
    }

    private void differ(ColliderId id, String name, String field, String old, String now) {
        firstToDiffer = Optional.of(id);
        difference = Optional.of(new Difference(timeline.tick(), name, field, old, now));
    }

    private void index(FrameBodies bodies) {
        for (int body = 0; body < bodies.count; body++) {
            int entity = ColliderKeys.index(bodies.keys[body]);
            placeOfEntity = Capacity.fit(placeOfEntity, entity + 1);
            placeOfEntity[entity] = body;
        }
    }

    private int placeOf(FrameBodies bodies, long key) {
        int body =
                ColliderKeys.index(key) < placeOfEntity.length ? placeOfEntity[ColliderKeys.index(key)] : bodies.count;
        return body < bodies.count && bodies.keys[body] == key ? body : -1;
    }

    /** Runs the old future as far as the tick in view, if it has to. This moves the timeline, and puts it back. */
    public void prepare() {
        oldTick();
    }

    /** Returns the old bodies of the tick in view that are now elsewhere. */
    public List<Overlays.Ghost> ghosts(FrameBodies now) {
        List<Overlays.Ghost> ghosts = new ArrayList<>();
        oldTick().ifPresent(tick -> {
            Map<ColliderId, Pose> poses = kinematicPoses();
            tick.kinematics.stream()
                    .filter(was -> !was.pose().equals(poses.get(was.id())))
                    .limit(MAX_GHOSTS)
                    .forEach(was -> ghosts.add(new Overlays.Ghost(was.id(), was.shape(), was.pose())));
            FrameBodies old = tick.bodies;
            index(now);
            for (int body = 0; body < old.count && ghosts.size() < MAX_GHOSTS; body++) {
                int twin = placeOf(now, old.keys[body]);
                if (twin < 0 || isElsewhere(old, body, now, twin)) {
                    ghosts.add(new Overlays.Ghost(old.id(body), old.shape(body), old.pose(body)));
                }
            }
        });
        return ghosts;
    }

    /** A ball's ghost would not show its turn. Any other shape's corners move by the chord of that turn. */
    private static boolean isElsewhere(FrameBodies old, int body, FrameBodies now, int twin) {
        double cosine = old.isBall(body)
                ? 1
                : old.rotation(body).inverse().times(now.rotation(twin)).w();
        double chord = 2 * Math.sqrt(Math.max(0, 1 - cosine * cosine));
        return old.position(body).distanceTo(now.position(twin)) > (MIN_GHOST_OFFSET - chord) * old.radii[body];
    }

    /** Returns the trails of some bodies in the replaced future. */
    public List<Overlays.Trail> trails(List<ColliderId> ids) {
        trails.follow(ids);
        if (notedWindow != windowStart || !notedIds.equals(ids)) {
            notedWindow = windowStart;
            notedIds = ids;
            for (int at = 0; at < window.size(); at++) {
                trails.note(windowStart + at, window.get(at).bodies, window.get(at).kinematics);
            }
        }
        return timeline.tick() < branchTick ? List.of() : trails.at(timeline.tick(), true);
    }
}
