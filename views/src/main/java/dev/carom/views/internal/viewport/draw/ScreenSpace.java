package dev.carom.views.internal.viewport.draw;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import javafx.scene.ParallelCamera;
import javafx.scene.PerspectiveCamera;
import javafx.scene.transform.Affine;

/**
 * Maps pixels and nearness into the space of a JavaFX camera. That is a parallel one, whose whole depth range goes to what
 * is drawn. Retained meshes need a perspective one where the view is in perspective, and the rest is then projected back.
 */
final class ScreenSpace {
    private static final double FAR_CLIP = 1e8;

    private final ParallelCamera parallel = new ParallelCamera();
    private final PerspectiveCamera perspective = new PerspectiveCamera(true);
    private Camera view = Camera.DEFAULT;
    private boolean isPerspective;
    private float farthest;
    private float scale;
    private float limit;
    private float middleX;
    private float middleY;
    private float perFocal;

    void fit(DrawList drawList) {
        view = drawList.camera;
        isPerspective = !drawList.retained.isEmpty() && !view.orthographic();
        float[] range = drawList.retained.isEmpty() ? drawList.nearnessRange() : new float[] {0, 1};
        middleX = (int) view.width() / 2f;
        middleY = (int) view.height() / 2f;
        // A parallel camera sees depths up to half of its longer side, either way.
        limit = 0.98f * Math.max(middleX, middleY);

        farthest = range[0];
        scale = 1.99f * limit / Math.max(1e-6f, 1.001f * range[1] - range[0]);

        perFocal = (float) (1 / view.focalLength());
    }

    boolean isPerspective() {
        return isPerspective;
    }

    /** In perspective, the unit of length is the depth at which the image starts. */
    javafx.scene.Camera camera() {
        perspective.setFieldOfView(Math.toDegrees(2 * Math.atan(middleY / view.focalLength())));
        perspective.setNearClip(0.99);
        perspective.setFarClip(FAR_CLIP);
        return isPerspective ? perspective : parallel;
    }

    /** Writes a point. What is drawn on top may lie outside the depth range, and is kept within it. */
    void put(float[] points, int at, float x, float y, float nearness) {
        float depth = isPerspective
                ? 1 / Math.min(1, nearness)
                : Math.max(-limit, Math.min(limit, limit - (nearness - farthest) * scale));
        points[at] = isPerspective ? (x - middleX) * perFocal * depth : x;
        points[at + 1] = isPerspective ? (y - middleY) * perFocal * depth : y;
        points[at + 2] = depth;
    }

    /** Sets the transform of a mesh whose points are relative to an origin in the world. */
    void place(Affine transform, Vec3 origin) {
        double pixels = view.focalLength() / view.distance();
        // An orthographic view's nearness is ½ + depth / (2 near).
        Vec3 x = view.right().times(isPerspective ? 1 / view.near() : pixels);
        Vec3 y = view.up().times(isPerspective ? -1 / view.near() : -pixels);
        Vec3 z = view.forward().times(isPerspective ? 1 / view.near() : -0.5 * scale / view.near());
        Vec3 offset = origin.minus(view.eye());
        Vec3 shift = isPerspective ? Vec3.ZERO : new Vec3(middleX, middleY, limit - 0.5 * scale);
        transform.setToTransform(
                x.x(),
                x.y(),
                x.z(),
                x.dot(offset) + shift.x(),
                y.x(),
                y.y(),
                y.z(),
                y.dot(offset) + shift.y(),
                z.x(),
                z.y(),
                z.z(),
                z.dot(offset) + shift.z());
    }
}
