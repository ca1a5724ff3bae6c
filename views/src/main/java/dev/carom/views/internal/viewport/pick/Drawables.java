package dev.carom.views.internal.viewport.pick;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.StaticsPatch;
import dev.carom.ecs.Entity;
import dev.carom.geometry.Shape;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneDiff;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.LevelArt;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Overlay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A frame's colliders and a document's reference art, as drawables. Unchanged ones are reused from the previous frame.
 */
public final class Drawables {
    public static final Drawables EMPTY = new Drawables();

    private final List<PosedCollider> statics;
    private final List<Drawable> staticDrawables;
    private final Scene scene;
    private final LoadedScene entries;
    private final List<SceneEntry> artEntries;
    private final List<Drawable> artDrawables;
    private final List<Drawable> kinematicDrawables;
    private final List<Drawable> all = new ArrayList<>();

    private final double groundLevel;
    private final double broadestSlab;

    private Drawables() {
        statics = List.of();
        staticDrawables = List.of();
        scene = Scene.EMPTY;
        entries = LoadedScene.NOTHING;
        artEntries = List.of();
        artDrawables = List.of();
        kinematicDrawables = List.of();

        groundLevel = Double.POSITIVE_INFINITY;
        broadestSlab = 0;
    }

    @SuppressWarnings("ReferenceEquality") // Unchanged parts keep their instances, and comparing them costs too much.
    private Drawables(Drawables last, Frame frame, Scene scene) {
        this.scene = scene;
        entries = frame.entries();
        statics = frame.statics();
        List<Drawable> colliders = last.staticDrawables;
        if (statics == last.statics) {
            groundLevel = last.groundLevel;
            broadestSlab = last.broadestSlab;
        } else {
            StaticsPatch<Drawable> patch = StaticsPatch.of(
                    colliders, last.statics, statics, (changed, old) -> reuse(changed, old, Drawable::of));
            colliders = patch.items();
            groundLevel = lowestTop(patch.removed()) > last.groundLevel
                    ? Math.min(last.groundLevel, lowestTop(patch.added()))
                    : lowestTop(colliders);
            broadestSlab = broadestSlab(patch.removed()) == 0
                    ? Math.max(last.broadestSlab, broadestSlab(patch.added()))
                    : broadestSlab(colliders);
        }
        artEntries = scene == last.scene ? last.artEntries : artOf(scene, last);
        kinematicDrawables = reuse(frame.kinematics(), last.kinematicDrawables, Drawable::of);
        List<Drawable> art = artEntries == last.artEntries && entries == last.entries
                ? last.artDrawables
                : artOf(artEntries, frame, last.artDrawables);
        if ((art.isEmpty() && last.artDrawables.isEmpty())
                || (statics == last.statics && art.equals(last.artDrawables))) {
            staticDrawables = colliders;
            artDrawables = art;
        } else {
            Set<Drawable> fitted = new ArtIndex(art).fittedBy(colliders);
            staticDrawables = marked(colliders, fitted);
            artDrawables = marked(art, fitted);
        }
        List.of(staticDrawables, kinematicDrawables, artDrawables).forEach(all::addAll);
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    public Drawables next(Frame frame, Scene scene) {
        boolean isSame = statics == frame.statics()
                && this.scene == scene
                && entries == frame.entries()
                && kinematicDrawables.isEmpty()
                && frame.kinematics().isEmpty();
        return isSame ? this : new Drawables(this, frame, scene);
    }

    List<Drawable> all() {
        return all;
    }

    Scene scene() {
        return scene;
    }

    private static List<Drawable> artOf(List<SceneEntry> pieces, Frame frame, List<Drawable> old) {
        List<Drawable> all = reuse(
                pieces.stream().map(entry -> art(entry, frame)).toList(),
                old,
                mesh -> Drawable.of(mesh, Overlay.ART, ColorRole.ART));
        for (int at = 0; at < all.size(); at++) {
            all.set(at, all.get(at).withLevelArt(LevelArt.is(pieces.get(at))));
        }
        return all;
    }

    private static List<Drawable> marked(List<Drawable> all, Set<Drawable> fitted) {
        return all.stream().map(each -> each.withFitted(fitted.contains(each))).toList();
    }

    /** Looks through the whole scene only when an edit touched art. */
    private static List<SceneEntry> artOf(Scene scene, Drawables last) {
        SceneDiff edits = scene.changesSince(last.scene);
        Stream<SceneEntry> before = edits.changed().stream().map(entry -> last.scene.get(entry.id()));
        boolean touchesArt = Stream.concat(
                        before,
                        Stream.of(edits.added(), edits.changed(), edits.removed())
                                .flatMap(List::stream))
                .anyMatch(entry -> entry.has(ReferenceArt.class));
        return touchesArt
                ? scene.entries().stream()
                        .filter(entry -> entry.has(ReferenceArt.class))
                        .toList()
                : last.artEntries;
    }

    double broadestSlab() {
        return broadestSlab;
    }

    /** Returns the height of the lowest top of any static. What reaches below it is a floor, and no ceiling. */
    double groundLevel() {
        return groundLevel;
    }

    /** A mesh's bounds take a look at every vertex, and the graphics card knows a drawable by its identity, so they are kept. */
    private static List<Drawable> reuse(
            List<PosedCollider> solids, List<Drawable> old, Function<PosedCollider, Drawable> make) {
        List<Drawable> all = new ArrayList<>(solids.size());
        Map<ColliderId, Drawable> byId = new HashMap<>();
        for (PosedCollider collider : solids) {
            Drawable known = all.size() < old.size() ? old.get(all.size()) : null;
            if (known == null || !known.id().equals(collider.id())) {
                if (byId.isEmpty()) {
                    old.forEach(each -> byId.put(each.id(), each));
                }
                known = byId.get(collider.id());
            }
            all.add(known != null && known.solid().equals(collider) ? known : make.apply(collider));
        }
        return all;
    }

    private static double broadestSlab(List<Drawable> all) {
        return all.stream().mapToDouble(Drawable::slabBreadth).max().orElse(0);
    }

    private static double lowestTop(List<Drawable> all) {
        double lowest = Double.POSITIVE_INFINITY;
        for (Drawable drawable : all) {
            if (!drawable.solid().trigger()) {
                lowest = Math.min(
                        lowest,
                        (drawable.isEndless()
                                        ? drawable.centre()
                                        : drawable.bounds().max())
                                .y());
            }
        }
        return lowest;
    }

    private static PosedCollider art(SceneEntry entry, Frame frame) {
        ColliderId id = frame.entries().colliderOf(entry.id()).orElse(ColliderId.of(Entity.NULL));
        Shape shape = entry.get(ReferenceArt.class).shape();
        return new PosedCollider(id, BodyType.STATIC, shape, entry.pose(), 0, 0, false);
    }
}
