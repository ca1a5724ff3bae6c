package dev.carom.views.internal.tools.place;

import dev.carom.gameplay.Spawner;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CameraData;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PathMode;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.physics.SurfaceShape;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.tools.gizmo.ResizeAxis;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.List;
import java.util.Locale;

/** What the Add menu offers. Each is described at the world's origin. */
public enum EntryTemplate {
    BOX("Box", MenuGroup.ADD_COLLIDERS, "", PhysicsBox.DEFAULT, new PhysicsStaticTag()),
    SPHERE("Sphere", MenuGroup.ADD_COLLIDERS, "", PhysicsRadius.DEFAULT, new PhysicsStaticTag()),
    CAPSULE("Capsule", MenuGroup.ADD_COLLIDERS, "", PhysicsCapsule.DEFAULT, new PhysicsStaticTag()),
    CYLINDER("Cylinder", MenuGroup.ADD_COLLIDERS, "", PhysicsCylinder.DEFAULT, new PhysicsStaticTag()),
    WEDGE("Wedge", MenuGroup.ADD_COLLIDERS, "", PhysicsHull.DEFAULT, new PhysicsStaticTag()),
    MESH("Mesh Quad", MenuGroup.ADD_COLLIDERS, "", PhysicsMesh.DEFAULT, new PhysicsStaticTag()),
    FLOOR("Floor", MenuGroup.ADD_COLLIDERS, "", new PhysicsBox(new Vec3(10, 0.5, 10)), new PhysicsStaticTag()),
    BALL("Ball", MenuGroup.ADD_BODIES, "", PhysicsRadius.DEFAULT, PhysicsBody.DEFAULT),
    DYNAMIC_BOX("Dynamic Box", MenuGroup.ADD_BODIES, "Rigid Body", dynamic(PhysicsBox.DEFAULT)),
    DYNAMIC_CAPSULE("Dynamic Capsule", MenuGroup.ADD_BODIES, "Rigid Body", dynamic(PhysicsCapsule.DEFAULT)),
    DYNAMIC_CYLINDER("Dynamic Cylinder", MenuGroup.ADD_BODIES, "Rigid Body", dynamic(PhysicsCylinder.DEFAULT)),
    DYNAMIC_WEDGE("Dynamic Wedge", MenuGroup.ADD_BODIES, "Rigid Body", dynamic(PhysicsHull.DEFAULT)),
    CHARACTER(
            "Character",
            MenuGroup.ADD_BODIES,
            "",
            new PhysicsCapsule(0.4, 1.8),
            new PhysicsKinematicTag(),
            PhysicsBody.DEFAULT.withMass(70),
            CharacterController.DEFAULT),
    SPAWNER(
            "Spawner",
            MenuGroup.ADD_BODIES,
            "",
            Spawner.DEFAULT.withCount(100).withRate(5).withHalfExtents(Vec3.all(0.5)),
            PhysicsBody.DEFAULT),
    BOX_SPAWNER(
            "Box Spawner",
            MenuGroup.ADD_BODIES,
            "",
            Spawner.DEFAULT.withCount(100).withRate(5).withHalfExtents(Vec3.all(0.5)),
            new PhysicsBox(Vec3.all(0.25)),
            new PhysicsDynamicTag(),
            PhysicsBody.DEFAULT),
    CONVEYOR(
            "Conveyor",
            MenuGroup.ADD_BODIES,
            "",
            new PhysicsBox(new Vec3(2, 0.1, 0.5)),
            new PhysicsStaticTag(),
            PhysicsBody.DEFAULT.withFriction(1).withSurfaceVelocity(Vec3.X)),
    PLATFORM(
            "Moving Platform",
            MenuGroup.ADD_BODIES,
            "",
            new PhysicsBox(new Vec3(1, 0.25, 1)),
            new PhysicsKinematicTag(),
            KinematicPath.through(List.of(Vec3.ZERO, new Vec3(4, 0, 0)), 1, PathMode.PING_PONG)),
    PADDLE(
            "Paddle",
            MenuGroup.ADD_BODIES,
            "",
            new PhysicsBox(new Vec3(2, 0.5, 0.25)),
            new PhysicsKinematicTag(),
            KinematicPath.DEFAULT.withSpin(Vec3.Y)),
    BOX_TRIGGER("Box Trigger", MenuGroup.ADD_OTHERS, "Trigger", trigger(new PhysicsBox(Vec3.all(1)))),
    SPHERE_TRIGGER("Sphere Trigger", MenuGroup.ADD_OTHERS, "Trigger", trigger(new PhysicsRadius(1))),
    CAPSULE_TRIGGER("Capsule Trigger", MenuGroup.ADD_OTHERS, "Trigger", trigger(PhysicsCapsule.DEFAULT)),
    PLANE("Ground Plane", MenuGroup.ADD_OTHERS, "Surface", CollisionSurface.DEFAULT),
    BOX_SURFACE(
            "Box Surface",
            MenuGroup.ADD_OTHERS,
            "Surface",
            surface(SurfaceShape.BOX).withHalfExtents(new Vec3(2, 0.5, 2))),
    SPHERE_SURFACE(
            "Sphere Surface",
            MenuGroup.ADD_OTHERS,
            "Surface",
            surface(SurfaceShape.SPHERE).withRadius(2)),
    BOWL(
            "Bowl",
            MenuGroup.ADD_OTHERS,
            "Surface",
            surface(SurfaceShape.REVERSE_SPHERE).withRadius(5)),
    SPHERICAL_GRAVITY("Spherical Gravity", MenuGroup.ADD_OTHERS, "Gravity", SphericalGravitySource.DEFAULT),
    DIRECTIONAL_GRAVITY("Directional Gravity", MenuGroup.ADD_OTHERS, "Gravity", DirectionalGravitySource.DEFAULT),
    GRAVITY_ZONE(
            "Gravity Zone",
            MenuGroup.ADD_OTHERS,
            "Gravity",
            new PhysicsBox(Vec3.all(1)),
            new PhysicsStaticTag(),
            PhysicsBody.DEFAULT.withTrigger(true),
            GravityZone.DEFAULT.withGravity(new Vec3(0, 5, 0))),
    CAMERA("LOD Camera", MenuGroup.ADD_OTHERS, "", CameraData.DEFAULT);

    private final String label;
    private final MenuGroup place;
    private final String submenu;

    @SuppressWarnings("ImmutableEnumChecker") // An entry is immutable, but for a cache.
    private final SceneEntry entry;

    EntryTemplate(String label, MenuGroup place, String submenu, Record... components) {
        this.label = label;
        this.place = place;
        this.submenu = submenu;
        entry = SceneEntry.of(label.toLowerCase(Locale.ROOT), components).with(LocalTransform.DEFAULT);
    }

    private static Record[] dynamic(Record shape) {
        return new Record[] {shape, new PhysicsDynamicTag(), PhysicsBody.DEFAULT};
    }

    private static Record[] trigger(Record shape) {
        return new Record[] {shape, new PhysicsStaticTag(), PhysicsBody.DEFAULT.withTrigger(true)};
    }

    private static CollisionSurface surface(SurfaceShape shape) {
        return CollisionSurface.DEFAULT.withShape(shape);
    }

    public String label() {
        return label;
    }

    public MenuGroup place() {
        return place;
    }

    public String submenu() {
        return submenu;
    }

    SceneEntry entry() {
        return entry;
    }

    DrawMode form() {
        return switch (this) {
            case BOX, DYNAMIC_BOX, FLOOR, SPAWNER, BOX_SPAWNER, CONVEYOR, BOX_TRIGGER, BOX_SURFACE, GRAVITY_ZONE ->
                DrawMode.BOX;
            case WEDGE, DYNAMIC_WEDGE -> DrawMode.WEDGE;
            case CAPSULE, DYNAMIC_CAPSULE, CYLINDER, DYNAMIC_CYLINDER, CHARACTER, CAPSULE_TRIGGER -> DrawMode.UPRIGHT;
            case SPHERE, BALL, SPHERE_TRIGGER, SPHERE_SURFACE -> DrawMode.BALL;
            default -> DrawMode.FIXED;
        };
    }

    /** Returns what is set down on a surface. A floor is set down by its top, so that it becomes the ground. */
    WorldShape footing() {
        WorldShape room = WorldShape.of(entry);
        if (this != FLOOR) {
            return room;
        }
        Aabb bounds = room.bounds();
        return WorldShape.box(new Aabb(bounds.min().with(1, bounds.max().y()), bounds.max()));
    }

    /** Returns it stretched to fill a box. */
    SceneEntry filling(Vec3 half, Pose pose) {
        SceneEntry sized = entry;
        for (int axis = 0; axis < 3; axis++) {
            sized = ResizeAxis.of(sized).get(axis).resizer().to(-half.get(axis), half.get(axis));
        }
        return sized.with(new LocalTransform(Decimals.tidy(pose.position()), Rounding.rotation(pose.rotation())));
    }
}
