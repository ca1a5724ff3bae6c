package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.recording.PositionDiff;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.tick.FrameBodyReader;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the run in view with the last run of a second source, tick by tick as both grow. */
final class Comparison {
    private static final FrameRequest SOLIDS =
            new FrameRequest(Set.of(FrameRequest.Part.ROTATIONS, FrameRequest.Part.LAYERS), List.of());

    final FollowedSource other;

    private final double tolerance;
    private final RecordedTimeline shown;

    // The comparison has positions of its own, so that it does not move the view or the ghosts.
    private final RecordedTimeline first;
    private final RecordedTimeline second;

    private final PositionDiff diff;
    private final NameCache shownNames = new NameCache();
    private final NameCache otherNames = new NameCache();
    private final FrameBodies bodies = new FrameBodies();
    private long firstRevision;
    private long secondRevision;
    private long comparedUpTo = -1;
    private Optional<Difference> difference = Optional.empty();

    Comparison(RecordedTimeline shown, FollowedSource other, double tolerance) {
        this.shown = shown;
        this.other = other;
        this.tolerance = tolerance;
        other.timeline().showRun(Recording.LAST_RUN);
        first = shown.fork();
        second = other.timeline().fork();
        diff = new PositionDiff(tolerance);
    }

    /** Tells whether neither source has gone on to another file or run. */
    boolean isOf(RecordedTimeline inView, RecordedTimeline ofGhosts) {
        return first.isInRunOf(inView)
                && second.isInRunOf(ofGhosts)
                && second.runs().shown() == second.runs().last();
    }

    /** Compares the ticks that are new or were replaced, while there is time. Returns whether any are left. */
    boolean update(BooleanSupplier hasTime) {
        comparedUpTo = Math.min(
                comparedUpTo,
                Math.min(first.lastUnchangedSince(firstRevision), second.lastUnchangedSince(secondRevision)));
        difference = difference.filter(found -> found.tick() <= comparedUpTo);
        firstRevision = first.revision();
        secondRevision = second.revision();
        long next = Math.max(comparedUpTo + 1, Math.max(first.first(), second.first()));
        for (; next <= Math.min(first.last(), second.last()) && difference.isEmpty(); next++) {
            if (!hasTime.getAsBoolean()) {
                return true;
            }
            difference = diff.in(next, first, second);
            comparedUpTo = next;
        }
        return false;
    }

    SourceStatus.Comparison status() {
        return new SourceStatus.Comparison(other.name(), tolerance, comparedUpTo, difference);
    }

    /** Returns the second source's bodies that the tick in view lacks or has elsewhere. */
    List<Overlays.Ghost> ghosts() {
        RecordedTimeline timeline = other.timeline();
        if (shown.tick() < timeline.first() || shown.tick() > timeline.last()) {
            return List.of();
        }
        timeline.goTo(shown.tick());
        Map<String, PosedCollider> here = moving(shown.view(), shownNames);
        return timeline.guarded(() -> moving(timeline.view(), otherNames)).entrySet().stream()
                .filter(body -> isElsewhere(body.getValue(), here.get(body.getKey())))
                .map(Map.Entry::getValue)
                .map(body -> new Overlays.Ghost(body.id(), body.shape(), body.pose()))
                .toList();
    }

    /** A turn counts by how far it moves a point a metre from the centre. */
    private boolean isElsewhere(PosedCollider ghost, @Nullable PosedCollider twin) {
        if (!ghost.pose().position().isFinite() || !ghost.pose().rotation().isFinite()) {
            return false;
        }
        return twin == null
                || (ghost.shape() instanceof Sphere ? Stream.of(Vec3.ZERO) : Stream.of(Vec3.ZERO, Vec3.X, Vec3.Y))
                        .anyMatch(point -> !(ghost.pose()
                                        .toWorld(point)
                                        .distanceTo(twin.pose().toWorld(point))
                                <= tolerance));
    }

    private Map<String, PosedCollider> moving(TickView view, NameCache cache) {
        NameTable names = cache.names(view);
        FrameBodyReader.read(view, bodies, SOLIDS);
        Map<String, PosedCollider> byName = new LinkedHashMap<>();
        Stream.concat(
                        view.kinematics().stream(),
                        IntStream.range(0, bodies.count).mapToObj(bodies::solid))
                .forEach(body -> byName.put(names.of(body.id()), body));
        return byName;
    }
}
