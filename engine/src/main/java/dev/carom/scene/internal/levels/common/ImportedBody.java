package dev.carom.scene.internal.levels.common;

import dev.carom.physics.KinematicPath;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A body of a level that is being read. Its colliders arrive as the reader walks on. */
public final class ImportedBody {
    final String path;
    BodyKind kind;
    BodyMotion motion;
    final @Nullable ImportedBody carrier;
    final List<BodyShape> colliders = new ArrayList<>();

    /** What the builder made of the colliders. */
    final List<SceneEntry> entries = new ArrayList<>();

    /**
     * One shape of a body.
     *
     * @param name the entity's name, which is also its path in the report
     * @param transform from the form's axes to the world's
     */
    public record BodyShape(
            String name, SourceShape form, Affine transform, PhysicsLayer layers, SurfaceMaterial material) {}

    ImportedBody(String path, BodyKind kind, BodyMotion motion, @Nullable ImportedBody carrier) {
        this.path = path;
        this.kind = kind;
        this.motion = motion;
        this.carrier = carrier;
    }

    public BodyKind kind() {
        return kind;
    }

    public BodyMotion motion() {
        return motion;
    }

    /** Changes the path of a kinematic body. Its points are offsets from where the body stands. */
    public void animate(UnaryOperator<KinematicPath> change) {
        motion = motion.with(change.apply(motion.get(KinematicPath.class)));
    }

    public boolean isEmpty() {
        return colliders.isEmpty();
    }
}
