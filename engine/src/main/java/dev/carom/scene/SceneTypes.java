package dev.carom.scene;

import dev.carom.bridge.ImpactSound;
import dev.carom.bridge.NavAgent;
import dev.carom.bridge.NavRequest;
import dev.carom.bridge.NavSettings;
import dev.carom.bridge.PlayerDamage;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Role;
import dev.carom.gameplay.DamageConfig;
import dev.carom.gameplay.Health;
import dev.carom.gameplay.PlayerBodyRef;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.CameraData;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBodyUpdate;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsLod;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.SpatialMap;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.internal.SceneFormat;
import dev.carom.scene.internal.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The components and singletons that a scene file may name, and that the inspector offers. It is immutable: a game
 * makes its own with {@code SceneTypes.STANDARD.withComponent(Loot.class)}.
 */
public final class SceneTypes {
    /** Carom's own types. */
    public static final SceneTypes STANDARD = new SceneTypes(
            typesOf(List.of(
                    LocalTransform.class,
                    PhysicsRadius.class,
                    PhysicsBox.class,
                    PhysicsCapsule.class,
                    PhysicsCylinder.class,
                    PhysicsHull.class,
                    PhysicsMesh.class,
                    CollisionSurface.class,
                    PhysicsStaticTag.class,
                    PhysicsKinematicTag.class,
                    PhysicsDynamicTag.class,
                    PhysicsPart.class,
                    WorldStatic.class,
                    Spawner.class,
                    PhysicsVelocity.class,
                    PhysicsBody.class,
                    PhysicsDamping.class,
                    PhysicsMass.class,
                    PhysicsLocks.class,
                    PhysicsForce.class,
                    PhysicsJoint.class,
                    CharacterController.class,
                    PhysicsLayer.class,
                    PhysicsBodyUpdate.class,
                    KinematicPath.class,
                    SphericalGravitySource.class,
                    DirectionalGravitySource.class,
                    GravityZone.class,
                    CameraData.class,
                    Health.class,
                    PlayerBodyRef.class,
                    PlayerDamage.class,
                    ImpactSound.class,
                    NavAgent.class,
                    NavRequest.class,
                    ReferenceArt.class,
                    EditorFlags.class)),
            typesOf(List.of(
                    PhysicsConfig.class,
                    SpatialMap.class,
                    PhysicsLod.class,
                    DamageConfig.class,
                    NavSettings.class,
                    Workspace.class)));

    private static final ClassValue<Integer> RANKS = new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
            int rank = Stream.concat(STANDARD.components.stream(), STANDARD.singletons.stream())
                    .<Class<?>>map(ComponentType::recordClass)
                    .toList()
                    .indexOf(type);
            return rank < 0 ? Integer.MAX_VALUE : rank;
        }
    };

    /** The order in files and in the inspector: the standard types as listed, then a game's own by name. */
    static final Comparator<Record> ORDER = Comparator.<Record>comparingInt(part -> RANKS.get(part.getClass()))
            .thenComparing(part -> part.getClass().getSimpleName());

    private final List<ComponentType<?>> components;
    private final List<ComponentType<?>> singletons;

    private SceneTypes(List<ComponentType<?>> components, List<ComponentType<?>> singletons) {
        this.components = components;
        this.singletons = singletons;
    }

    private static List<ComponentType<?>> typesOf(List<Class<? extends Record>> classes) {
        return classes.stream().<ComponentType<?>>map(ComponentType::of).toList();
    }

    public List<ComponentType<?>> components() {
        return components;
    }

    public List<ComponentType<?>> singletons() {
        return singletons;
    }

    /** Finds a component type by its name, in any letter case. */
    public Optional<ComponentType<?>> component(String name) {
        return find(components, name);
    }

    /** Finds a singleton type by its name, in any letter case. */
    public Optional<ComponentType<?>> singleton(String name) {
        return find(singletons, name);
    }

    /**
     * Returns these types and one more component. It takes the place of a namesake that Carom 1.0 did not have.
     *
     * @throws IllegalArgumentException if its name is taken, or it is not {@linkplain Role#AUTHORED authored}
     */
    public SceneTypes withComponent(Class<? extends Record> type) {
        ComponentType<?> added = ComponentType.of(type);
        return components.contains(added) ? this : new SceneTypes(plus(components, added), singletons);
    }

    /**
     * Returns these types and one more singleton.
     *
     * @throws IllegalArgumentException if its name is taken, or it is not {@linkplain Role#AUTHORED authored}
     */
    public SceneTypes withSingleton(Class<? extends Record> type) {
        ComponentType<?> added = ComponentType.of(type);
        return singletons.contains(added) ? this : new SceneTypes(components, plus(singletons, added));
    }

    private static Optional<ComponentType<?>> find(List<ComponentType<?>> types, String name) {
        for (ComponentType<?> type : types) {
            if (type.name().equalsIgnoreCase(name)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    private static List<ComponentType<?>> plus(List<ComponentType<?>> types, ComponentType<?> added) {
        if (added.description().role() != Role.AUTHORED) {
            throw new IllegalArgumentException(added.name() + " is set by the simulation, so a scene cannot hold it");
        }
        List<ComponentType<?>> more = new ArrayList<>(types);
        more.removeIf(type ->
                type.name().equalsIgnoreCase(added.name()) && SceneFormat.isAfterFirstRelease(type.recordClass()));
        if (find(more, added.name()).isPresent() || added.name().equalsIgnoreCase("name")) {
            throw new IllegalArgumentException(
                    added.recordClass().getName() + " cannot be in a scene: the key " + added.name() + " is taken");
        }
        more.add(added);
        return List.copyOf(more);
    }
}
