package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsShapes;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Gives the bodies of a frame that are no balls their shapes. Bodies in a row with the same sizes share one. */
final class BodyShapeReader {
    private final TickView view;
    private final FrameBodies bodies;

    private Shape shape = new Sphere(0);
    private float radius;
    private float halfThickness;

    private BodyShapeReader(TickView view, FrameBodies bodies) {
        this.view = view;
        this.bodies = bodies;
    }

    /** Reads the shapes of the bodies that have no radius yet, in the order of {@link PhysicsShapes#COMPONENTS}. */
    static void read(TickView view, FrameBodies bodies) {
        BodyShapeReader reader = new BodyShapeReader(view, bodies);
        reader.read(PhysicsBox.class, columns -> {
            double[] halves = columns.doubles("halfExtents");
            return row -> shapeOf(new PhysicsBox(Packed.vector(halves, 3 * row)));
        });
        reader.read(PhysicsCapsule.class, columns -> upright(columns, PhysicsCapsule::new));
        reader.read(PhysicsCylinder.class, columns -> upright(columns, PhysicsCylinder::new));
        reader.read(PhysicsHull.class, reader::hulls);
    }

    private static IntFunction<Shape> upright(ComponentColumns columns, BiFunction<Double, Double, Record> make) {
        double[] radii = columns.doubles("radius");
        double[] heights = columns.doubles("height");
        return row -> shapeOf(make.apply(radii[row], heights[row]));
    }

    private static Shape shapeOf(Record component) {
        return PhysicsShapes.shapeOf(List.of(component)).orElseThrow();
    }

    /** Both ways give the same list from tick to tick, by which {@link ConvexHull#of} finds the hull that it has built. */
    @SuppressWarnings("unchecked") // The field is a list of vectors.
    private IntFunction<Shape> hulls(ComponentColumns columns) {
        if (view instanceof SourceTick) {
            Object[] points = columns.objects("points");
            return row -> hullOf((List<Vec3>) points[row]);
        }
        return row -> hullOf((List<Vec3>) columns.get(row).value("points"));
    }

    private void read(Class<? extends Record> type, Function<ComponentColumns, IntFunction<Shape>> open) {
        ComponentColumns columns = view.columns(type);
        if (columns == null || columns.size() == 0) {
            return;
        }
        IntFunction<Shape> rows = open.apply(columns);
        for (int body = 0; body < bodies.count; body++) {
            int row = bodies.radii[body] == 0 ? columns.rowOf(ColliderKeys.index(bodies.keys[body])) : -1;
            if (row >= 0) {
                measure(rows.apply(row));
                bodies.setShape(body, shape, radius, halfThickness);
            }
        }
    }

    private static Shape hullOf(List<Vec3> points) {
        return points.isEmpty() || !points.stream().allMatch(Vec3::isFinite) ? new Sphere(0) : ConvexHull.of(points);
    }

    private void measure(Shape next) {
        if (!next.equals(shape)) {
            shape = next;
            Vec3 half = shape.bounds(Pose.IDENTITY).halfExtents();
            radius = (float) PosedCollider.boundingRadius(shape);
            halfThickness = (float) Math.min(half.x(), Math.min(half.y(), half.z()));
        }
    }
}
