package dev.carom.views.internal.tools.arrange;

import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.ShapeFit;
import dev.carom.views.internal.session.DisplayNames;
import java.util.List;
import java.util.Locale;

/** The colliders that can be wrapped around a piece of reference art. */
enum ColliderFit {
    BOX,
    CAPSULE,
    HULL;

    String label() {
        return DisplayNames.label(name());
    }

    /** Returns a new static collider around an entry's art, named after it and in its folder. */
    SceneEntry around(SceneEntry art) {
        List<Vec3> points = art.get(ReferenceArt.class).vertices();
        ShapeFit.Fitted fitted = switch (this) {
            case BOX -> ShapeFit.box(points, art.pose());
            case CAPSULE -> ShapeFit.capsule(points, art.pose());
            case HULL -> ShapeFit.hull(points, art.pose());
        };
        return SceneEntry.of(
                art.name() + " " + name().toLowerCase(Locale.ROOT),
                LocalTransform.of(fitted.pose()),
                PhysicsShapes.componentOf(fitted.shape()),
                new PhysicsStaticTag());
    }
}
