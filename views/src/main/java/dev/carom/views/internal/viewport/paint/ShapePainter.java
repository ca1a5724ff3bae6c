package dev.carom.views.internal.viewport.paint;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.Lighting;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.draw.PrimitiveList;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import org.jspecify.annotations.Nullable;

/** Draws any shape in a {@link ShapeStyle}. The current shape is kept in fields, to avoid allocating for each one. */
final class ShapePainter {
    /** An edge fades in between these lengths in pixels, so that small things do not turn into a mass of lines. */
    private static final double SHORTEST_EDGE = 7;

    private static final double FULL_EDGE = 22;
    private static final double SEAM_OPACITY = 0.3;
    private static final double FAINT = 0.07;

    /** The contrast that sets a ramp off from a floor: away from the background, toward which floors are dimmed. */
    private static final double RAMP_CONTRAST = 0.24;

    private final Clipper clipper;
    private final RenderMeshCache models;
    private final VisibleScene visible;
    private final PlanePainter planes;
    private final double rampContrast;
    private long[] slopePaints = {};

    private RenderMesh model;
    private ShapeStyle style = ShapeStyle.ball(0);
    private long litPaint;
    private @Nullable Quat rotation;
    private boolean[] facesEye = new boolean[64];

    /** The shape's own axes in view space, and the world's up in the shape's axes. */
    private Vec3 axisX = Vec3.X;

    private Vec3 axisY = Vec3.Y;
    private Vec3 axisZ = Vec3.Z;
    private Vec3 sky = Vec3.Y;
    private Vec3 scale = Vec3.ZERO;

    /** How far each half of a capsule is moved from the middle. */
    private double stretch;

    /** −1 for a reverse sphere, whose inside is drawn. */
    private int outward;

    private boolean isCylinder;

    ShapePainter(Clipper clipper, RenderMeshCache models, VisibleScene visible) {
        this.clipper = clipper;
        this.models = models;
        this.visible = visible;
        planes = new PlanePainter(clipper, visible);
        model = models.box();
        rampContrast = visible.renderOptions().palette() == Palette.DARK ? RAMP_CONTRAST : -RAMP_CONTRAST;
    }

    /** Colours the solid faces that follow by their slope, or with no paints, by their style again. */
    void colorBySlope(long... paints) {
        slopePaints = paints;
    }

    void draw(Shape shape, Pose pose, ShapeStyle next) {
        if (shape instanceof Plane) {
            planes.draw(pose, next);
            return;
        }
        litPaint = next.color() == style.color() ? litPaint : Paint.lit(next.color());
        style = next;
        Vec3 centre = clipper.projection.toView(pose.position());
        double pixelsPerMetre = clipper.projection.scale(centre.z());
        choose(shape, pixelsPerMetre);
        turn(pose.rotation());
        place(centre);
        // In view space the eye is at the origin, and the target straight ahead of it.
        fill(toLocal(centre, 0), toLocal(centre, visible.camera().distance()));
        clipper.stroke(style.edgeColor(), style.edgeWidth(), style.onTop(), 0);
        boolean isSpeck = shape instanceof Box
                && style.fill() != ShapeStyle.Fill.TRANSLUCENT
                && 2 * scale.length() * pixelsPerMetre < 2 * SHORTEST_EDGE;
        if (!isSpeck) {
            outline(model.kind == RenderMesh.Kind.ROUND ? 2 * scale.x() * pixelsPerMetre : 0);
        }
        if (clipper.isCutting()) {
            section();
        }
    }

    private void choose(Shape shape, double pixelsPerMetre) {
        stretch = 0;
        outward = shape instanceof ReverseSphere ? -1 : 1;
        isCylinder = shape instanceof Cylinder;
        if (shape instanceof Box box) {
            use(models.box(), box.halfExtents());
        } else if (shape instanceof Sphere sphere) {
            use(models.capsule(sphere.radius() * pixelsPerMetre), Vec3.all(sphere.radius()));
        } else if (shape instanceof ReverseSphere room) {
            use(models.capsule(room.radius() * pixelsPerMetre), Vec3.all(room.radius()));
        } else if (shape instanceof Capsule capsule) {
            use(models.capsule(capsule.radius() * pixelsPerMetre), Vec3.all(capsule.radius()));
            stretch = capsule.halfSegment();
        } else if (shape instanceof Cylinder cylinder) {
            Vec3 size = new Vec3(cylinder.radius(), cylinder.height() / 2, cylinder.radius());
            use(models.cylinder(cylinder.radius() * pixelsPerMetre), size);
        } else if (shape instanceof ConvexHull hull) {
            use(models.of(hull), Vec3.all(1));
        } else if (shape instanceof TriangleMesh mesh) {
            use(models.of(mesh), Vec3.all(1));
        }
    }

    private void use(RenderMesh chosen, Vec3 size) {
        model = chosen;
        scale = size;
        if (facesEye.length < model.faceCount()) {
            facesEye = new boolean[model.faceCount()];
        }
    }

    /** Caches the rotated axes: consecutive shapes often share a rotation. */
    private void turn(Quat next) {
        if (!next.equals(rotation)) {
            rotation = next;
            sky = next.inverse().rotate(Vec3.Y);
            axisX = clipper.projection.turn(next.rotate(Vec3.X));
            axisY = clipper.projection.turn(next.rotate(Vec3.Y));
            axisZ = clipper.projection.turn(next.rotate(Vec3.Z));
        }
    }

    /** Returns a point on the line of sight in the axes of a shape whose centre is given in view space. */
    private Vec3 toLocal(Vec3 centre, double depth) {
        Vec3 offset = new Vec3(-centre.x(), -centre.y(), depth - centre.z());
        return new Vec3(offset.dot(axisX), offset.dot(axisY), offset.dot(axisZ));
    }

    /** Puts the mesh's vertices into the clipper's pool, under their own numbers. */
    private void place(Vec3 centre) {
        clipper.forget();
        double[] vertices = model.vertices;
        for (int at = 0; at < vertices.length; at += 3) {
            double x = vertices[at] * scale.x();
            double y = heightOf(at);
            double z = vertices[at + 2] * scale.z();
            clipper.viewVertex(
                    centre.x() + x * axisX.x() + y * axisY.x() + z * axisZ.x(),
                    centre.y() + x * axisX.y() + y * axisY.y() + z * axisZ.y(),
                    centre.z() + x * axisX.z() + y * axisY.z() + z * axisZ.z());
        }
    }

    private double heightOf(int at) {
        double y = model.vertices[at + 1];
        return y * scale.y() + (y < 0 ? -stretch : stretch);
    }

    private void fill(Vec3 eye, Vec3 target) {
        Vec3 ahead = new Vec3(axisX.z(), axisY.z(), axisZ.z());
        boolean isSheet = model.kind == RenderMesh.Kind.SHEET;
        for (int face = 0; face < model.faceCount(); face++) {
            double eyeSide = clipper.projection.orthographic ? -dot(face, ahead) - 1e-9 * outward : sideOf(face, eye);
            facesEye[face] = eyeSide * outward > 0;
            if (facesEye[face] || isSheet) {
                boolean isOpen = style.fill() == ShapeStyle.Fill.TRANSLUCENT
                        || (style.fill() == ShapeStyle.Fill.PARTLY_OPEN && sideOf(face, target) * eyeSide < 0);
                if (!isOpen || style.faceOpacity() > 0) {
                    face(face, eyeSide > 0 ? 1 : -1, isOpen);
                }
            }
        }
    }

    private void face(int face, int side, boolean isOpen) {
        int a = model.triangles[3 * face];
        int b = model.triangles[3 * face + 1];
        int c = model.triangles[3 * face + 2];
        double[] normals = model.normals;
        boolean isSmooth =
                model.kind == RenderMesh.Kind.ROUND && !(isCylinder && Math.abs(normals[3 * face + 1]) > 0.5);
        double levelA = isSmooth
                ? levelAt(a, side)
                : level(normals[3 * face], normals[3 * face + 1], normals[3 * face + 2], side);
        double skyward = side * dot(face, sky);
        if (!isSmooth && style.fill() != ShapeStyle.Fill.BALL) {
            levelA = Math.max(0, Math.min(1, levelA + rampContrast * Lighting.incline(skyward)));
        }
        double levelB = isSmooth ? levelAt(b, side) : levelA;
        double levelC = isSmooth ? levelAt(c, side) : levelA;
        if (isOpen) {
            double opacity = 1.5 * style.faceOpacity();
            long paint = Paint.fading(style.color());
            PrimitiveList marks = style.faceOpacity() < FAINT ? clipper.drawList.faint : clipper.drawList.translucent;
            clipper.triangle(marks, paint, a, b, c, levelA * opacity, levelB * opacity, levelC * opacity);
        } else {
            long paint = slopePaints.length == 0 ? litPaint : slopePaints[StaticColors.slopeStep(skyward)];
            clipper.triangle(clipper.drawList.faces, paint, a, b, c, levelA, levelB, levelC);
        }
    }

    /** On a round mesh of size 1, a vertex is its own normal. */
    private double levelAt(int vertex, int side) {
        double[] at = model.vertices;
        return level(at[3 * vertex], isCylinder ? 0 : at[3 * vertex + 1], at[3 * vertex + 2], side);
    }

    private double level(double x, double y, double z, int side) {
        double right = side * (x * axisX.x() + y * axisY.x() + z * axisZ.x());
        double up = side * (x * axisX.y() + y * axisY.y() + z * axisZ.y());
        double toEye = -side * (x * axisX.z() + y * axisY.z() + z * axisZ.z());
        return style.fill() == ShapeStyle.Fill.BALL
                ? Lighting.ball(right, up, toEye)
                : Lighting.solid(right, up, toEye, side * (x * sky.x() + y * sky.y() + z * sky.z()));
    }

    private double dot(int face, Vec3 vector) {
        double[] normals = model.normals;
        return normals[3 * face] * vector.x() + normals[3 * face + 1] * vector.y() + normals[3 * face + 2] * vector.z();
    }

    /** Returns how far a local point lies before a face. */
    private double sideOf(int face, Vec3 point) {
        int at = 3 * model.triangles[3 * face];
        double[] normals = model.normals;
        return normals[3 * face] * (point.x() - model.vertices[at] * scale.x())
                + normals[3 * face + 1] * (point.y() - heightOf(at))
                + normals[3 * face + 2] * (point.z() - model.vertices[at + 2] * scale.z());
    }

    /** A round shape's edges fade by its diameter in pixels, as each is short however large the shape. */
    private void outline(double diameter) {
        int[] edges = model.edges;
        boolean isTranslucent = style.fill() == ShapeStyle.Fill.TRANSLUCENT;
        boolean isSheet = model.kind == RenderMesh.Kind.SHEET;
        boolean hasSeams = isTranslucent || model.kind != RenderMesh.Kind.ROUND;
        for (int at = 0; at < edges.length; at += RenderMesh.EDGE) {
            boolean first = facesEye[edges[at + 2]];
            boolean isSilhouette = first != (facesEye[edges[at + 3]] ^ (edges[at + 5] == 1));
            int kind = edges[at + 4];
            double opacity = isSilhouette || kind == RenderMesh.CREASE
                    ? 1
                    : kind == RenderMesh.SEAM && hasSeams ? SEAM_OPACITY : 0;
            opacity *= isSilhouette || first || isSheet ? 1 : style.backEdges();
            if (opacity > 0 && !(isTranslucent && opacity == 1)) {
                double length = Math.max(diameter, clipper.pixelsBetween(edges[at], edges[at + 1]));
                opacity *= Math.min(1, (length - SHORTEST_EDGE) / (FULL_EDGE - SHORTEST_EDGE));
            }
            if (opacity > 0.04) {
                clipper.line(edges[at], edges[at + 1], opacity * style.edgeOpacity(), opacity * style.edgeOpacity());
            }
        }
    }

    /** Outlines where the cutting plane goes through the shape, and closes a solid one there. */
    private void section() {
        boolean isClosed = style.fill() == ShapeStyle.Fill.SOLID
                && model.kind != RenderMesh.Kind.SHEET
                && outward > 0
                && visible.renderOptions().cut().beyond(visible.eye()) > 0;
        clipper.obeyCut(false);
        int hub = -1;
        for (int at = 0; at < model.triangles.length; at += 3) {
            int from = -1;
            for (int corner = 0; corner < 3; corner++) {
                int a = model.triangles[at + corner];
                int b = model.triangles[at + (corner + 1) % 3];
                if ((clipper.keptBy(a) >= 0) != (clipper.keptBy(b) >= 0)) {
                    int crossing = clipper.between(a, b, clipper.keptBy(a) / (clipper.keptBy(a) - clipper.keptBy(b)));
                    hub = hub < 0 ? crossing : hub;
                    if (from >= 0) {
                        clipper.line(from, crossing, style.edgeOpacity(), style.edgeOpacity());
                        if (isClosed) {
                            clipper.triangle(clipper.drawList.faces, litPaint, hub, from, crossing, 1, 1, 1);
                        }
                    }
                    from = crossing;
                }
            }
        }
        clipper.obeyCut(true);
    }
}
