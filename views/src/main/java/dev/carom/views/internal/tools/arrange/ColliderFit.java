package dev.carom.views.internal.tools.arrange;

import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.LevelArt;
import dev.carom.scene.internal.levels.ShapeFit;
import dev.carom.views.internal.session.DisplayNames;
import java.util.List;
import java.util.Locale;

/** The colliders that can be wrapped around a piece of reference art. */
enum ColliderFit {
    BOX,
    CAPSULE,
    HULL,
    EXACT_MESH;

    String label() {
        return this == EXACT_MESH ? "Exact Mesh" : DisplayNames.label(name());
    }

    /** A collider for a level's own mesh goes beside that mesh's node. */
    static String nameFor(SceneEntry art, String shape) {
        return art.name().substring(LevelArt.is(art) ? LevelArt.FOLDER.length() : 0) + " " + shape;
    }

    /** Returns a new static collider around an entry's art, named after it and in its folder. */
    SceneEntry around(SceneEntry art) {
        List<Vec3> points = art.get(ReferenceArt.class).vertices();
        ShapeFit.Fitted fitted = switch (this) {
            case BOX -> ShapeFit.box(points, art.pose());
            case CAPSULE -> ShapeFit.capsule(points, art.pose());
            case HULL -> ShapeFit.hull(points, art.pose());
            case EXACT_MESH -> new ShapeFit.Fitted(art.get(ReferenceArt.class).shape(), art.pose());
        };
        return SceneEntry.of(
                nameFor(art, this == EXACT_MESH ? "mesh" : name().toLowerCase(Locale.ROOT)),
                LocalTransform.of(fitted.pose()),
                PhysicsShapes.componentOf(fitted.shape()),
                new PhysicsStaticTag());
    }
}
