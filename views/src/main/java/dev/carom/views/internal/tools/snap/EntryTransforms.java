package dev.carom.views.internal.tools.snap;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import java.util.function.UnaryOperator;

/** Moves and turns entries, with everything in them that is given in the world's axes. */
public final class EntryTransforms {
    private EntryTransforms() {}

    public static SceneEntry moved(SceneEntry entry, Vec3 offset) {
        if (Decimals.tidy(offset).equals(Vec3.ZERO)) {
            return entry;
        }
        UnaryOperator<Vec3> move = point -> Rounding.sum(point, offset);
        return withPathPoints(
                entry.update(LocalTransform.class, at -> at.withPosition(move.apply(at.position()))), move);
    }

    /**
     * Turns an entry about a pivot.
     *
     * @param withPath whether its path swings round too, as in a group, or only follows where it starts
     */
    public static SceneEntry turned(SceneEntry entry, Vec3 pivot, Quat turn, boolean withPath) {
        if (Rounding.rotation(turn).equals(Quat.IDENTITY)) {
            return entry;
        }
        UnaryOperator<Vec3> swing = point ->
                Rounding.sum(point, pivot.plus(turn.rotate(point.minus(pivot))).minus(point));
        Quat rotation = Rounding.rotation(turn.times(entry.pose().rotation()));
        SceneEntry turned = entry.update(LocalTransform.class, at -> at.withRotation(rotation));
        if (entry.has(DirectionalGravitySource.class)) {
            turned = turned.update(
                    DirectionalGravitySource.class,
                    source -> new DirectionalGravitySource(
                            Decimals.tidy(turn.rotate(source.direction())), source.strength()));
        }
        if (withPath && entry.has(KinematicPath.class)) {
            turned = withPathPoints(turned, swing)
                    .update(KinematicPath.class, path -> path.withSpin(Decimals.tidy(turn.rotate(path.spin()))))
                    .update(LocalTransform.class, at -> at.withPosition(swing.apply(at.position())));
        }
        Vec3 centre = swing.apply(entry.colliderPose().position());
        return moved(turned, centre.minus(turned.colliderPose().position()));
    }

    private static SceneEntry withPathPoints(SceneEntry entry, UnaryOperator<Vec3> change) {
        return entry.find(KinematicPath.class)
                .map(path -> entry.with(
                        path.withPoints(path.points().stream().map(change).toList())))
                .orElse(entry);
    }
}
