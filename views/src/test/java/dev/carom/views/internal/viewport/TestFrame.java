package dev.carom.views.internal.viewport;

import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.pick.Drawables;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** Builds frames by hand, and looks at them with a camera and options that tests may change. */
public final class TestFrame {
    /** Without those that every reset fills, which would make a crowd take quadratic time to build. */
    private static final FrameRequest PARTS = new FrameRequest(
            EnumSet.complementOf(EnumSet.of(FrameRequest.Part.MASS_CENTERS, FrameRequest.Part.ISLANDS)), List.of());

    public final ViewOptions options = new ViewOptions();
    public Camera camera = Camera.DEFAULT.withSize(400, 300).withAngles(0, 0);
    public Scene scene = Scene.EMPTY;
    public Overlays overlays = Overlays.NONE;

    private final FrameBodies bodies = new FrameBodies();
    private final Contacts contacts = new Contacts();
    private final Cells cells = new Cells();
    private final List<PosedCollider> statics = new ArrayList<>();
    private final List<Marker> markers = new ArrayList<>();
    private final List<ComponentValues> singletons = new ArrayList<>();
    private int lastId;

    public ColliderId ball(Vec3 centre, double radius) {
        int body = bodies.count;
        ColliderId id = ColliderId.of(new Entity(++lastId, 1));
        bodies.reset(body + 1, PARTS);
        bodies.keys[body] = ColliderKeys.of(id);
        for (int axis = 0; axis < 3; axis++) {
            bodies.positions[3 * body + axis] = centre.get(axis);
        }
        bodies.radii[body] = (float) radius;
        bodies.rotations[4 * body + 3] = 1;
        bodies.layers[body] = 1;
        return id;
    }

    public ColliderId box(Vec3 centre, Vec3 halfExtents) {
        return solid(BodyType.STATIC, new Box(halfExtents), Pose.at(centre), false);
    }

    public ColliderId solid(Shape shape, Pose pose) {
        return solid(BodyType.STATIC, shape, pose, false);
    }

    public ColliderId solid(BodyType type, Shape shape, Pose pose, boolean trigger) {
        ColliderId id = ColliderId.ofStatic(++lastId);
        statics.add(new PosedCollider(id, type, shape, pose, 2, -1, trigger));
        return id;
    }

    /** Adds the six walls of a closed room, whose floor is at height 0. */
    public void room(double halfSide) {
        for (int wall = 0; wall < 6; wall++) {
            Vec3 offset = Vec3.ZERO.with(wall / 2, (wall % 2 == 0 ? 1 : -1) * (halfSide + 0.5));
            box(new Vec3(0, halfSide, 0).plus(offset), Vec3.all(halfSide).with(wall / 2, 0.5));
        }
    }

    public ColliderId marker(Pose pose, Record component) {
        ColliderId id = ColliderId.of(new Entity(++lastId, 1));
        markers.add(new Marker(id, pose, component));
        return id;
    }

    public void singleton(Record singleton) {
        singletons.add(ComponentValues.of(singleton));
    }

    public void contact(ColliderId a, ColliderId b, Vec3 point, Vec3 normal) {
        int contact = contacts.count;
        contacts.reset(contact + 1);
        contacts.first[contact] = ColliderKeys.of(a);
        contacts.second[contact] = ColliderKeys.of(b);
        for (int axis = 0; axis < 3; axis++) {
            contacts.points[3 * contact + axis] = point.get(axis);
            contacts.normals[3 * contact + axis] = (float) normal.get(axis);
        }
    }

    public void cell(int x, int y, int z, int load) {
        int cell = cells.count;
        cells.resize(cell + 1);
        System.arraycopy(new int[] {x, y, z}, 0, cells.coordinates, 3 * cell, 3);
        cells.loads[cell] = load;
    }

    public Frame frame() {
        return new Frame(
                RunStatus.INITIAL,
                bodies,
                contacts,
                cells,
                List.copyOf(statics),
                List.of(),
                markers,
                overlays,
                NameTable.NONE,
                LoadedScene.NOTHING,
                Map.of(1, "Balls"),
                Statistics.NONE,
                singletons,
                List.of());
    }

    public VisibleScene visibleScene() {
        Frame frame = frame();
        return new VisibleScene(
                frame,
                Drawables.EMPTY.next(frame, scene),
                camera,
                options.renderOptions().getValue());
    }
}
