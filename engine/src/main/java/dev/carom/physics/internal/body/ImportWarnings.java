package dev.carom.physics.internal.body;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Table;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.Physics;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Warns, once for each name, of components that do nothing where they are. */
public final class ImportWarnings {
    private static final int MAX_WARNINGS = 100;
    private static final int TRIGGER = BodyReader.column(PhysicsBody.class, "trigger");

    private final PhysicsContext context;
    private final Table<PhysicsBody> materials;
    private final Table<PhysicsJoint> joints;
    private final Table<CharacterController> characters;
    private final Set<String> warnings = new LinkedHashSet<>();

    /** Looked at when a tick starts, since a query may see an entity that is half built. */
    private final BitSet imported = new BitSet();

    ImportWarnings(PhysicsContext context) {
        this.context = context;
        materials = context.storage.table(PhysicsBody.class);
        joints = context.storage.table(PhysicsJoint.class);
        characters = context.storage.table(CharacterController.class);
    }

    public List<String> all() {
        return List.copyOf(warnings);
    }

    void note(int entity) {
        imported.set(entity);
    }

    public void check() {
        for (int entity = imported.nextSetBit(0);
                entity >= 0 && entity < context.bodies.count && warnings.size() < MAX_WARNINGS;
                entity = imported.nextSetBit(entity + 1)) {
            if (context.bodies.has(entity, Bodies.DYNAMIC) && isPlainDynamic(entity)) {
                continue;
            }
            Entity handle = context.world.entityAt(entity);
            String problem = problem(handle);
            if (!problem.isEmpty()) {
                String warning = '"'
                        + context.world.find(handle, Name.class).map(Name::text).orElse(context.world.name(handle))
                        + "\" " + problem;
                if (warnings.add(warning)) {
                    System.getLogger(Physics.class.getName()).log(System.Logger.Level.WARNING, warning);
                }
            }
        }
        imported.clear();
    }

    /** A restore imports every body, so the usual one is passed without building its components. */
    private boolean isPlainDynamic(int entity) {
        int row = materials.rowOf(entity);
        return (row < 0 || materials.columns().ints(TRIGGER)[row] == 0)
                && joints.rowOf(entity) < 0
                && characters.rowOf(entity) < 0;
    }

    private String problem(Entity entity) {
        World world = context.world;
        Bodies bodies = context.bodies;
        int index = entity.index();
        if (world.has(entity, PhysicsJoint.class)) {
            return jointProblem(world.get(entity, PhysicsJoint.class));
        }
        if (bodies.has(index, Bodies.DYNAMIC)
                && world.find(entity, PhysicsBody.class)
                        .filter(PhysicsBody::trigger)
                        .isPresent()) {
            return "is solid: a dynamic body cannot be a trigger. Make it kinematic, or give it a kinematic trigger whose main it is";
        }
        if (world.has(entity, CharacterController.class)
                && !(bodies.has(index, Bodies.KINEMATIC) && world.has(entity, PhysicsCapsule.class))) {
            return "does not walk: a CharacterController needs a PhysicsCapsule and a PhysicsKinematicTag";
        }
        if (!bodies.has(index, Bodies.KINEMATIC | Bodies.FIXED)) {
            return "";
        }
        boolean hasVelocity = world.find(entity, PhysicsVelocity.class)
                .filter(velocity ->
                        velocity.linear().length() + velocity.angular().length() > 0)
                .isPresent();
        if (bodies.has(index, Bodies.KINEMATIC)) {
            return hasVelocity
                    ? "ignores its PhysicsVelocity: a kinematic moves by its LocalTransform or a KinematicPath"
                    : "";
        }
        if (world.has(entity, PhysicsStaticTag.class)
                || world.has(entity, WorldStatic.class)
                || world.has(entity, CollisionSurface.class)) {
            return hasVelocity ? "ignores its PhysicsVelocity: it is static" : "";
        }
        if (world.has(entity, PhysicsDynamicTag.class) || world.has(entity, PhysicsPart.class)) {
            return world.has(entity, PhysicsMesh.class)
                    ? "is static: a dynamic body is convex, and cannot be a mesh. Turn it into hulls with `carom decompose`"
                    : "is static: its PhysicsPart names no dynamic body";
        }
        boolean hasMass = world.find(entity, PhysicsBody.class)
                .filter(body -> body.mass() != PhysicsBody.DEFAULT.mass())
                .isPresent();
        return hasVelocity || hasMass
                ? "is static, and ignores its mass and velocity: only a sphere is dynamic without a PhysicsDynamicTag"
                : "";
    }

    private String jointProblem(PhysicsJoint joint) {
        if (joint.a().isNull()) {
            return "joins nothing: its PhysicsJoint.a names no body";
        }
        int a = context.bodies.owner(joint.a().index());
        int b = joint.b().isNull() ? -1 : context.bodies.owner(joint.b().index());
        if (a == b) {
            return "joins nothing: its a and b are the same body";
        }
        if (!context.bodies.has(a, Bodies.DYNAMIC) && (b < 0 || !context.bodies.has(b, Bodies.DYNAMIC))) {
            return "moves nothing: neither of its bodies is dynamic";
        }
        return ComponentType.of(PhysicsJoint.class)
                .problem(joint)
                .map(problem -> "joins nothing: PhysicsJoint." + problem)
                .orElse("");
    }
}
