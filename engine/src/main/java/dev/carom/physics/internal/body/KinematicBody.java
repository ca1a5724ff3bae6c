package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Capsule;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One kinematic entity during a tick. It follows its path, or else its main entity, or else the game's writes. */
public final class KinematicBody {
    public final Entity entity;
    private final ColliderSet colliders;
    final boolean isCharacter;
    boolean isLate;
    private final @Nullable ColliderProxy proxy;
    final @Nullable KinematicPath path;

    /** Where the components say that it should be. */
    public final LocalTransform written;

    /** The entity that it rides along with, if any, and its pose relative to that one. */
    Entity main = Entity.NULL;

    Pose relative = Pose.IDENTITY;

    /** Where it is before and after its latest pass, and that pass's move and rotation vector. */
    public Pose start;

    public Pose pose;
    public Vec3 shift = Vec3.ZERO;
    public Vec3 turn = Vec3.ZERO;
    private double travelled;
    boolean hasMoved;

    /** The last pass for which it has advanced. */
    public int pass = -1;

    KinematicBody(PhysicsContext context, Entity entity) {
        World world = context.world;
        this.entity = entity;
        colliders = context.colliders;
        proxy = context.colliders.find(ColliderCodes.ofCollider(entity.index()));
        path = world.find(entity, KinematicPath.class).orElse(null);
        travelled = path == null ? 0 : path.travelled();
        written = world.find(entity, LocalTransform.class).orElse(LocalTransform.DEFAULT);
        Optional<KinematicMotion> last = world.find(entity, KinematicMotion.class);
        LocalTransform left = last.map(motion -> new LocalTransform(motion.position(), motion.rotation()))
                .orElse(written);
        pose = (path == null
                        ? left
                        : written.withPosition(path.positionAt(travelled).orElse(left.position())))
                .pose();
        start = pose;
        isCharacter = path == null
                && proxy != null
                && proxy.shape instanceof Capsule
                && world.has(entity, CharacterController.class);
        Entity wanted =
                world.find(entity, PhysicsBody.class).map(PhysicsBody::main).orElse(Entity.NULL);
        if (path == null && !isCharacter && !wanted.equals(entity) && world.has(wanted, LocalTransform.class)) {
            main = wanted;
            relative = last.filter(motion -> motion.main().equals(wanted) && left.equals(written))
                    .map(motion -> new Pose(motion.relativePosition(), motion.relativeRotation()))
                    .orElseGet(() -> world.get(wanted, LocalTransform.class)
                            .pose()
                            .inverse()
                            .times(written.pose()));
        }
    }

    /** Returns the pose after one more pass along the path. */
    Pose followPath(KinematicPath route, double seconds, double share) {
        travelled += route.speed() * seconds;
        Vec3 position =
                route.positionAt(travelled).orElseGet(() -> pose.position().lerp(written.position(), share));
        return new Pose(
                position,
                route.spin().length() == 0
                        ? pose.rotation()
                        : RotationVectors.of(route.spin().times(seconds))
                                .times(pose.rotation())
                                .normalized());
    }

    /** Returns the pose that lies a share of the way to a target. */
    Pose approach(Pose target, double share) {
        if (share == 1) {
            return target;
        }
        Quat rotation = RotationVectors.of(RotationVectors.between(pose.rotation(), target.rotation())
                        .times(share))
                .times(pose.rotation());
        return new Pose(pose.position().lerp(target.position(), share), rotation);
    }

    /** Takes a pass's step. A step that is not finite is not taken, and one of mere rounding is no motion. */
    void moveTo(Pose next, Vec3 rotationVector) {
        boolean isStep = next.position().isFinite()
                && rotationVector.isFinite()
                && (next.position().distanceTo(pose.position()) > 1e-12 || rotationVector.length() > 1e-12);
        Pose end = isStep ? next : pose;
        shift = end.position().minus(pose.position());
        turn = isStep ? rotationVector : Vec3.ZERO;
        if (proxy != null) {
            proxy.move(pose, end, turn);
            colliders.changed.add(proxy);
        }
        start = pose;
        pose = end;
        hasMoved |= isStep;
    }

    void export(World world, double passSeconds) {
        LocalTransform result =
                hasMoved || pose.position().distanceTo(written.position()) > 1e-12 ? LocalTransform.of(pose) : written;
        world.set(entity, result);
        world.set(
                entity,
                new KinematicMotion(
                        shift.times(1 / passSeconds),
                        turn.times(1 / passSeconds),
                        result.position(),
                        result.rotation(),
                        main,
                        relative.position(),
                        relative.rotation()));
        if (path != null) {
            world.set(entity, new KinematicPath(path.points(), path.speed(), path.mode(), path.spin(), travelled));
        }
        if (proxy != null) {
            proxy.place(result.pose());
            colliders.changed.add(proxy);
        }
    }
}
