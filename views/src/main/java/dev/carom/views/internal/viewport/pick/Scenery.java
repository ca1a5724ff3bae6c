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

/** A frame's colliders and a document's reference art as props. What did not change is taken from the last scenery. */
public final class Scenery {
    public static final Scenery EMPTY = new Scenery();

    private final List<Solid> statics;
    private final List<Prop> staticProps;
    private final Scene scene;
    private final List<SceneEntry> artEntries;
    private final List<Prop> props = new ArrayList<>();
    private final double groundLevel;
    private final double broadestSlab;

    private Scenery() {
        statics = List.of();
        staticProps = List.of();
        scene = Scene.EMPTY;
        artEntries = List.of();
        groundLevel = 0;
        broadestSlab = 0;
    }

    @SuppressWarnings("ReferenceEquality") // Unchanged parts keep their instances, and comparing them costs too much.
    private Scenery(Scenery last, Frame frame, Scene scene) {
        this.scene = scene;
        statics = frame.statics();
        staticProps = statics == last.statics ? last.staticProps : reuse(statics, last.staticProps);
        groundLevel = statics == last.statics ? last.groundLevel : lowestTop(staticProps);
        broadestSlab = statics == last.statics
                ? last.broadestSlab
                : staticProps.stream().mapToDouble(Prop::slabBreadth).max().orElse(0);
        artEntries = scene == last.scene
                ? last.artEntries
                : scene.entries().stream()
                        .filter(entry -> entry.has(ReferenceArt.class))
                        .toList();
        props.addAll(staticProps);
        frame.kinematics().forEach(solid -> props.add(Prop.of(solid)));
        artEntries.forEach(entry -> props.add(art(entry, frame)));
    }

    public Scenery next(Frame frame, Scene scene) {
        return new Scenery(this, frame, scene);
    }

    public List<Prop> props() {
        return props;
    }

    double broadestSlab() {
        return broadestSlab;
    }

    /** Returns the height of the lowest top of any static. What reaches below it is a floor, and no ceiling. */
    double groundLevel() {
        return groundLevel;
    }

    @SuppressWarnings("ReferenceEquality")
    private static List<Prop> reuse(List<Solid> solids, List<Prop> old) {
        List<Prop> props = new ArrayList<>(solids.size());
        for (Solid solid : solids) {
            int index = props.size();
            props.add(index < old.size() && old.get(index).solid() == solid ? old.get(index) : Prop.of(solid));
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

    private static Prop art(SceneEntry entry, Frame frame) {
        ColliderId id = frame.entries().colliderOf(entry.id()).orElse(ColliderId.of(Entity.NULL));
        Shape shape = entry.get(ReferenceArt.class).shape();
        return Prop.of(new Solid(id, BodyType.STATIC, shape, entry.pose(), 0, 0, false), Overlay.ART, Tone.ART);
    }
}
