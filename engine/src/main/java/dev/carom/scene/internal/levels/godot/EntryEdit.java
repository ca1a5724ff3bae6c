package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Pose;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.merge.Aspect;
import dev.carom.scene.internal.levels.merge.AspectText;
import dev.carom.scene.internal.levels.merge.EntryFields;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What is to become of one imported entry in the level, and what the writers say about it. Most have no change. */
final class EntryEdit {
    /** Metres. Colliders that moved together may each have been rounded to a millimetre. */
    private static final double TOGETHER = 2e-3;

    final EntryNode source;
    final SceneEntry before;
    final SceneEntry after;
    final Set<Aspect> aspects;
    final boolean deleted;

    /** Why an aspect was not written. A deletion that was not is refused in every aspect. */
    final Map<Aspect, String> refusals = new EnumMap<>(Aspect.class);

    final Set<String> remarks = new LinkedHashSet<>();

    /** Takes the level's entry, and the scene's unless it was deleted, of which some aspects are to be written. */
    EntryEdit(EntryNode source, SceneEntry before, Optional<SceneEntry> edited, Set<Aspect> aspects) {
        this.source = source;
        this.before = before;
        this.aspects = aspects;
        deleted = edited.isEmpty();
        Set<Aspect> copied = EnumSet.complementOf(EnumSet.of(Aspect.KIND, Aspect.OTHER));
        copied.retainAll(aspects);
        after = copied.isEmpty() ? before : EntryFields.copy(copied, edited.orElse(before), before);
    }

    void refuse(String reason, Aspect... refused) {
        Stream.of(refused).forEach(aspect -> refusals.putIfAbsent(aspect, reason));
    }

    boolean wants(Aspect aspect) {
        return aspects.contains(aspect) && !refusals.containsKey(aspect);
    }

    boolean moves() {
        return wants(Aspect.POSITION) || wants(Aspect.ROTATION);
    }

    /** Returns the rigid motion in the world that takes the collider to its new place. */
    Pose motion() {
        return moves() ? AspectText.pose(after).times(AspectText.pose(before).inverse()) : Pose.IDENTITY;
    }

    /** Tells whether another's motion would also bring this collider to its place. */
    boolean movesWith(EntryEdit other) {
        Pose miss = AspectText.pose(after).inverse().times(other.motion()).times(AspectText.pose(before));
        return moves()
                && miss.position().length() < TOGETHER
                && Math.abs(miss.rotation().w()) > 1 - 1e-8;
    }

    Optional<BodyKind> kind() {
        return GodotBodies.kind(source.body().node());
    }
}
