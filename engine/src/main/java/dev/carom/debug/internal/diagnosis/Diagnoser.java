package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.Diagnosis;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Shows the ticks of one run to every {@link Detector}, in order, and collects what they find. */
public final class Diagnoser {
    /** The most findings of one code that are listed. */
    public static final int MAX_OF_A_CODE = 100;

    /** These go on for many ticks, so they would be found again after a rollback. */
    private static final Set<String> LASTING = Set.of("jitter", "deep-overlap", "stuck", "nan");

    final Tracks tracks = new Tracks();
    final StaticIndex statics = new StaticIndex();
    final FrameBodies frameBodies = new FrameBodies();
    final Contacts contacts = new Contacts();
    NameTable names = NameTable.NONE;

    private final NameCache nameCache = new NameCache();

    private List<Detector> detectors = newDetectors();
    private final List<Diagnosis> findings = new ArrayList<>();
    private final Map<String, Integer> counts = new TreeMap<>();
    private final Set<ColliderId> notFinite = new HashSet<>();
    private long tickBefore = -1;
    private boolean wasRolledBack;

    private static List<Detector> newDetectors() {
        return List.of(
                new TunnelDetector(),
                new GhostContactDetector(),
                new JitterDetector(),
                new LaunchDetector(),
                new OverlapDetector(),
                new FallDetector(),
                new StuckDetector());
    }

    /** Looks at the next tick. One that the game skipped tells nothing. */
    public void observe(TickView view) {
        if (ExternalEngine.isSkipped(view)) {
            return;
        }
        names = nameCache.names(view);
        reportDisabled(view);
        statics.update(view.statics());
        TrackedTick tick = new TrackedTick(this, view, tickBefore < 0 ? view.tick() - 1 : tickBefore);
        tickBefore = view.tick();

        for (TrackedBody body : tick.bodies) {
            if (!body.isFinite()) {
                reportNotFinite(body.id, view.tick());
            } else if (body.collider.type() == BodyType.DYNAMIC || body.isCharacter) {
                for (Detector detector : detectors) {
                    detector.inspect(body, tick);
                }
            }
        }
    }

    /** Carom's engine disables such a body at once. */
    private void reportDisabled(TickView view) {
        TickEvents events = view.events();
        for (int at = 0; at < events.count; at++) {
            if (events.kinds[at] == TickEvents.NOT_FINITE) {
                reportNotFinite(ColliderKeys.id(events.first[at]), view.tick());
            }
        }
    }

    private void reportNotFinite(ColliderId id, long tick) {
        if (notFinite.add(id)) {
            Optional<TrackedBody> body = Optional.ofNullable(tracks.get(id))
                    .filter(each -> each.poseBefore.position().isFinite());
            String before = body.filter(each -> each.age > 0 && each.velocityBefore.isFinite())
                    .map(each -> ", after moving at " + ValueText.rounded(each.velocityBefore.length()) + " m/s")
                    .orElse("");
            add(new Diagnosis(
                    "nan",
                    tick,
                    List.of(id),
                    List.of(names.of(id)),
                    "The pose or velocity of " + names.of(id) + " turned NaN or infinite" + before
                            + ". Look for a zero vector that was normalized, a mass or size of 0, or a force without bound.",
                    body.map(each -> each.poseBefore.position()).orElse(Vec3.ZERO)));
        }
    }

    /** Forgets the ticks after one. The bodies' recent past goes too, and builds up again. */
    public void dropAfter(long tick) {
        findings.removeIf(finding -> finding.tick() > tick);
        counts.clear();
        findings.forEach(finding -> counts.merge(finding.code(), 1, Integer::sum));
        tracks.clear();
        notFinite.clear();
        detectors = newDetectors();
        tickBefore = -1;
        wasRolledBack = true;
    }

    void add(Diagnosis finding) {
        if (wasRolledBack
                && LASTING.contains(finding.code())
                && findings.stream()
                        .anyMatch(old -> old.code().equals(finding.code())
                                && old.colliders().equals(finding.colliders()))) {
            return;
        }
        if (counts.merge(finding.code(), 1, Integer::sum) <= MAX_OF_A_CODE) {
            findings.add(finding);
        }
    }

    /** Returns the findings so far, by tick. */
    public List<Diagnosis> findings() {
        return findings.stream()
                .sorted(Comparator.comparingLong(Diagnosis::tick))
                .toList();
    }

    /** Returns how many findings are past the limit for their code, and not listed. */
    public int unlisted() {
        return counts.values().stream().mapToInt(Integer::intValue).sum() - findings.size();
    }
}
