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
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.Lighting;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.draw.PrimitiveList;
import dev.carom.views.internal.viewport.pick.VisibleScene;

/** Draws any shape in a {@link ShapeStyle}. */
final class ShapePainter {
    private static final double FAINT = 0.07;
    private static final Vec3 UNSCALED = Vec3.all(1);

    private final Clipper clipper;
    private final RenderMeshCache models;
    private final VisibleScene visible;
    private final Detail detail;
    private final PlanePainter planes;
    private final PosedMesh posed;
    private final OutlinePainter outlines;
    private final BoxFaces boxFaces;
    private final double rampContrast;

    private long[] slopePaints = {};
    private ShapeStyle style = ShapeStyle.ball(0);
    private long litPaint;
    private boolean isCylinder;

    ShapePainter(Clipper clipper, RenderMeshCache models, VisibleScene visible, Detail detail) {
        this.clipper = clipper;
        this.models = models;
        this.visible = visible;
        this.detail = detail;
        planes = new PlanePainter(clipper, visible);
        posed = new PosedMesh(clipper, models.box());
        outlines = new OutlinePainter(clipper, posed, detail);
        rampContrast = Lighting.rampContrast(visible.renderOptions().palette());
        boxFaces = new BoxFaces(clipper, posed, models.box(), rampContrast);
    }

    /** Colours the solid faces that follow by their slope, or with no paints, by their style again. */
    void colorBySlope(long... paints) {
        slopePaints = paints;
    }

    void draw(Shape shape, Pose pose, ShapeStyle next) {
        draw(shape, pose, next, true);
    }

    /** Without faces it draws only the outline, for a shape whose faces are on the graphics card. */
    void draw(Shape shape, Pose pose, ShapeStyle next, boolean hasFaces) {
        if (shape instanceof Plane) {
            planes.draw(pose, next);
            return;
        }
        litPaint = next.color() == style.color() ? litPaint : Paint.lit(next.color());
        style = next;
        posed.moveTo(pose);
        posed.scale = UNSCALED;
        posed.stretch = 0;
        posed.outward = shape instanceof ReverseSphere ? -1 : 1;
        isCylinder = shape instanceof Cylinder;
        clipper.stroke(style.edgeColor(), style.edgeWidth(), style.onTop(), 0);
        if (shape instanceof TriangleMesh mesh) {
            for (MeshPart part : models.of(mesh)) {
                drawPart(part, hasFaces);
            }
        } else {
            drawConvex(shape, hasFaces);
        }
    }

    /** Returns the length in pixels below which edges are left out. */
    double shortestEdge() {
        return detail.shortestEdge();
    }

    private void drawPart(MeshPart part, boolean hasFaces) {
        double pixelsPerMetre = posed.pixelsPerMetre(part.centre, part.radius);
        if (!(pixelsPerMetre > 0)) {
            return;
        }
        if (hasFaces
                && (style.fill() != ShapeStyle.Fill.TRANSLUCENT || style.faceOpacity() > 0 || clipper.isCutting())) {
            posed.mesh = part.within(detail.error() / pixelsPerMetre);
            detail.meshFaces += posed.mesh.faceCount();
            posed.placeAll();
            fill();
        }
        outlines.sheet(part, style, pixelsPerMetre);
    }

    private void drawConvex(Shape shape, boolean hasFaces) {
        double pixelsPerMetre = posed.pixelsPerMetre();
        choose(shape, pixelsPerMetre);
        Vec3 half = posed.scale;
        boolean isSpeck = shape instanceof Box
                && style.fill() != ShapeStyle.Fill.TRANSLUCENT
                && 2 * Math.max(half.x(), Math.max(half.y(), half.z())) * pixelsPerMetre < detail.shortestEdge();
        if (hasFaces || !isSpeck) {
            posed.placeAll();
        }
        boolean isBody = style.fill() == ShapeStyle.Fill.BALL;
        boolean isPlain =
                (isBody || style.fill() == ShapeStyle.Fill.SOLID) && slopePaints.length == 0 && !clipper.isCutting();
        if (hasFaces && isPlain && shape instanceof Box) {
            boxFaces.draw(litPaint, isBody);
        } else if (hasFaces) {
            fill();
        }
        if (!isSpeck) {
            outlines.convex(style, posed.mesh.kind == RenderMesh.Kind.ROUND ? 2 * half.x() * pixelsPerMetre : 0);
        }
    }

    private void choose(Shape shape, double pixelsPerMetre) {
        if (shape instanceof Box box) {
            use(models.box(), box.halfExtents());
        } else if (shape instanceof Sphere sphere) {
            use(models.capsule(sphere.radius() * pixelsPerMetre), Vec3.all(sphere.radius()));
        } else if (shape instanceof ReverseSphere room) {
            use(models.capsule(room.radius() * pixelsPerMetre), Vec3.all(room.radius()));
        } else if (shape instanceof Capsule capsule) {
            use(models.capsule(capsule.radius() * pixelsPerMetre), Vec3.all(capsule.radius()));
            posed.stretch = capsule.halfSegment();
        } else if (shape instanceof Cylinder cylinder) {
            use(
                    models.cylinder(cylinder.radius() * pixelsPerMetre),
                    new Vec3(cylinder.radius(), cylinder.height() / 2, cylinder.radius()));
        } else if (shape instanceof ConvexHull hull) {
            use(models.of(hull), UNSCALED);
        }
    }

    private void use(RenderMesh mesh, Vec3 size) {
        posed.mesh = mesh;
        posed.scale = size;
    }

    private void fill() {
        boolean isSheet = posed.mesh.kind == RenderMesh.Kind.SHEET;
        double targetDepth = visible.camera().distance();
        for (int face = 0; face < posed.mesh.faceCount(); face++) {
            double eyeSide = posed.eyeSide(face);
            if (eyeSide * posed.outward > 0 || isSheet) {
                boolean isOpen = style.fill() == ShapeStyle.Fill.TRANSLUCENT
                        || (style.fill() == ShapeStyle.Fill.PARTLY_OPEN
                                && posed.hidesTarget(face, eyeSide, targetDepth));
                if (!isOpen || style.faceOpacity() > 0) {
                    face(face, eyeSide > 0 ? 1 : -1, isOpen);
                }
            }
        }
        if (clipper.isCutting()) {
            section();
        }
    }

    private void face(int face, int side, boolean isOpen) {
        int a = posed.mesh.triangles[3 * face];
        int b = posed.mesh.triangles[3 * face + 1];
        int c = posed.mesh.triangles[3 * face + 2];
        double[] normals = posed.mesh.normals;
        boolean isSmooth =
                posed.mesh.kind == RenderMesh.Kind.ROUND && !(isCylinder && Math.abs(normals[3 * face + 1]) > 0.5);
        double levelA = isSmooth
                ? levelAt(a, side)
                : level(normals[3 * face], normals[3 * face + 1], normals[3 * face + 2], side);
        double skyward = side * posed.skyward(face);
        if (!isSmooth && style.fill() != ShapeStyle.Fill.BALL) {
            levelA = Lighting.withRamp(levelA, skyward, rampContrast);
        }
        double levelB = isSmooth ? levelAt(b, side) : levelA;
        double levelC = isSmooth ? levelAt(c, side) : levelA;
        if (isOpen) {
            double opacity = 1.5 * style.faceOpacity();
            PrimitiveList marks = style.faceOpacity() < FAINT ? clipper.drawList.faint : clipper.drawList.translucent;
            clipper.triangle(
                    marks, Paint.fading(style.color()), a, b, c, levelA * opacity, levelB * opacity, levelC * opacity);
        } else {
            long paint = slopePaints.length == 0 ? litPaint : slopePaints[StaticColors.slopeStep(skyward)];
            clipper.triangle(clipper.drawList.faces, paint, a, b, c, levelA, levelB, levelC);
        }
    }

    /** On a round mesh of size 1, a vertex is its own normal. */
    private double levelAt(int vertex, int side) {
        double[] at = posed.mesh.vertices;
        return level(at[3 * vertex], isCylinder ? 0 : at[3 * vertex + 1], at[3 * vertex + 2], side);
    }

    private double level(double x, double y, double z, int side) {
        return posed.light(side * x, side * y, side * z, style.fill() == ShapeStyle.Fill.BALL);
    }

    /** Outlines where the cutting plane goes through the shape, and closes a solid one there. */
    private void section() {
        boolean isClosed = style.fill() == ShapeStyle.Fill.SOLID
                && posed.mesh.kind != RenderMesh.Kind.SHEET
                && posed.outward > 0
                && visible.renderOptions().cut().beyond(visible.eye()) > 0;
        clipper.obeyCut(false);
        int hub = -1;
        for (int at = 0; at < posed.mesh.triangles.length; at += 3) {
            int from = -1;
            for (int corner = 0; corner < 3; corner++) {
                int a = posed.mesh.triangles[at + corner];
                int b = posed.mesh.triangles[at + (corner + 1) % 3];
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
