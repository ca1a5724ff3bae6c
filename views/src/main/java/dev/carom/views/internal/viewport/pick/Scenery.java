package dev.carom.views.internal.viewport.pick;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Solid;
import dev.carom.ecs.Entity;
import dev.carom.geometry.Shape;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A frame's colliders and a document's reference art as props. What did not change is taken from the last scenery. */
public final class Scenery {
    public static final Scenery EMPTY = new Scenery();

    private final List<Solid> statics;
    private final List<Prop> staticProps;
    private final Scene scene;
    private final List<SceneEntry> artEntries;
    private final List<Prop> artProps;
    private final List<Prop> kinematicProps;
    private final List<Prop> props = new ArrayList<>();
    private final double groundLevel;
    private final double broadestSlab;

    private Scenery() {
        statics = List.of();
        staticProps = List.of();
        scene = Scene.EMPTY;
        artEntries = List.of();
        artProps = List.of();
        kinematicProps = List.of();
        groundLevel = 0;
        broadestSlab = 0;
    }

    @SuppressWarnings("ReferenceEquality") // Unchanged parts keep their instances, and comparing them costs too much.
    private Scenery(Scenery last, Frame frame, Scene scene) {
        this.scene = scene;
        statics = frame.statics();
        staticProps = statics == last.statics ? last.staticProps : reuse(statics, last.staticProps, Prop::of);
        groundLevel = statics == last.statics ? last.groundLevel : lowestTop(staticProps);
        broadestSlab = statics == last.statics
                ? last.broadestSlab
                : staticProps.stream().mapToDouble(Prop::slabBreadth).max().orElse(0);
        artEntries = scene == last.scene
                ? last.artEntries
                : scene.entries().stream()
                        .filter(entry -> entry.has(ReferenceArt.class))
                        .toList();
        kinematicProps = reuse(frame.kinematics(), last.kinematicProps, Prop::of);
        List<Solid> art = artEntries.stream().map(entry -> art(entry, frame)).toList();
        artProps = reuse(art, last.artProps, solid -> Prop.of(solid, Overlay.ART, Tone.ART));
        List.of(staticProps, kinematicProps, artProps).forEach(props::addAll);
    }

    public Scenery next(Frame frame, Scene scene) {
        return new Scenery(this, frame, scene);
    }

    List<Prop> props() {
        return props;
    }

    double broadestSlab() {
        return broadestSlab;
    }

    /** Returns the height of the lowest top of any static. What reaches below it is a floor, and no ceiling. */
    double groundLevel() {
        return groundLevel;
    }

    /** A mesh's bounds take a look at every vertex, so they are worth keeping. */
    private static List<Prop> reuse(List<Solid> solids, List<Prop> old, Function<Solid, Prop> make) {
        List<Prop> props = new ArrayList<>(solids.size());
        for (Solid solid : solids) {
            int index = props.size();
            props.add(index < old.size() && old.get(index).solid().equals(solid) ? old.get(index) : make.apply(solid));
        }
        return props;
    }

    private static double lowestTop(List<Prop> props) {
        double lowest = Double.POSITIVE_INFINITY;
        for (Prop prop : props) {
            if (!prop.solid().trigger()) {
                lowest = Math.min(
                        lowest,
                        (prop.isEndless() ? prop.centre() : prop.bounds().max()).y());
            }
        }
        return lowest;
    }

    private static Solid art(SceneEntry entry, Frame frame) {
        ColliderId id = frame.entries().colliderOf(entry.id()).orElse(ColliderId.of(Entity.NULL));
        Shape shape = entry.get(ReferenceArt.class).shape();
        return new Solid(id, BodyType.STATIC, shape, entry.pose(), 0, 0, false);
    }
}
