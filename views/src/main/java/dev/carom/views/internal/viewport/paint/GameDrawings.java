package dev.carom.views.internal.viewport.paint;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.stream.internal.Drawing;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.Comparator;
import java.util.List;

/** Turns a game's own lines, shapes and labels into a debug draw. */
final class GameDrawings {
    private static final int MAX_DRAWINGS = 10_000;
    private static final int MAX_LABEL_LENGTH = 200;

    /** It is the colour of a drawing that names none, and could not be seen in the light theme. */
    private static final int WHITE = 0xFFFFFF;

    private GameDrawings() {}

    static DebugDraw of(VisibleScene visible, Annotations annotations) {
        RenderOptions options = visible.renderOptions();
        List<Drawing> shown = visible.frame().overlays().output().drawings().stream()
                .filter(drawing -> options.shows(Overlay.DRAWINGS)
                        && !options.hiddenChannels().contains(drawing.channel())
                        && isInRange(drawing))
                .toList();
        if (shown.size() > MAX_DRAWINGS) {
            annotations.capped(MAX_DRAWINGS, shown.size(), "drawings");
            shown = shown.stream()
                    .sorted(Comparator.comparingDouble(drawing -> drawing.from().distanceTo(visible.eye())))
                    .limit(MAX_DRAWINGS)
                    .toList();
        }
        DebugDraw.Builder builder = DebugDraw.builder().onTop(true);
        shown.forEach(drawing -> add(drawing, builder));
        return builder.build();
    }

    private static boolean isInRange(Drawing drawing) {
        return drawing.from().length() <= PhysicsLimits.MAX_COORDINATE
                && drawing.to().length() <= PhysicsLimits.MAX_COORDINATE
                && Math.abs(drawing.radius()) + drawing.halfExtents().length() <= PhysicsLimits.MAX_SIZE
                && drawing.rotation().isFinite();
    }

    private static void add(Drawing drawing, DebugDraw.Builder builder) {
        builder.role(ColorRole.TEXT);
        if (drawing.color() != WHITE) {
            builder.color(drawing.color());
        }
        Vec3 from = drawing.from();
        Vec3 way = drawing.to().minus(from);
        double radius = Math.abs(drawing.radius());
        switch (drawing.kind()) {
            case LINE -> builder.line(from, drawing.to());
            case ARROW -> builder.arrow(from, drawing.to());
            case SPHERE -> builder.outline(new Sphere(radius), Pose.at(from));
            case BOX -> builder.outline(new Box(drawing.halfExtents().abs()), new Pose(from, drawing.rotation()));
            case CAPSULE ->
                builder.outline(
                        new Capsule(radius, way.length() + 2 * radius),
                        new Pose(
                                from.lerp(drawing.to(), 0.5),
                                way.length() > 0 ? Quat.between(Vec3.Y, way.normalized()) : Quat.IDENTITY));
            case LABEL ->
                builder.marker(from)
                        .caption(
                                from,
                                drawing.text()
                                        .substring(
                                                0,
                                                Math.min(
                                                        MAX_LABEL_LENGTH,
                                                        drawing.text().length())));
        }
    }
}
