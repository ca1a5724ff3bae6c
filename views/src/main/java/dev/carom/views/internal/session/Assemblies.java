package dev.carom.views.internal.session;

import dev.carom.physics.BodyType;
import dev.carom.physics.CharacterController;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The bodies of a document with their parts and joints: what belongs to what, and how it follows. */
public final class Assemblies {
    /** What only the body of a compound can have. */
    private static final List<Class<? extends Record>> OF_THE_BODY = List.of(
            PhysicsVelocity.class, PhysicsDamping.class, PhysicsMass.class, PhysicsLocks.class, PhysicsForce.class);

    /** What makes an entry move in some other way. */
    private static final List<Class<? extends Record>> MOTIONS = List.of(
            PhysicsStaticTag.class,
            PhysicsKinematicTag.class,
            PhysicsDynamicTag.class,
            WorldStatic.class,
            PhysicsPart.class,
            KinematicPath.class,
            CharacterController.class);

    private Assemblies() {}

    public static boolean isDynamic(SceneEntry entry) {
        return entry.bodyType().equals(Optional.of(BodyType.DYNAMIC));
    }

    /** Tells whether an entry is dynamic, and no part of another. */
    public static boolean isBody(SceneEntry entry) {
        return !entry.has(PhysicsPart.class) && isDynamic(entry);
    }

    /** Returns the id of the body that an entry is a part of, or else its own. */
    public static int ownerOf(SceneEntry entry) {
        return entry.find(PhysicsPart.class)
                .map(part -> SceneEntry.idOf(part.body()))
                .orElse(entry.id());
    }

    /** Makes an entry a dynamic body of its own. */
    public static SceneEntry asBody(SceneEntry entry) {
        SceneEntry solid = without(entry, MOTIONS);
        solid = solid.get(PhysicsBody.class).trigger()
                ? solid.update(PhysicsBody.class, body -> body.withTrigger(false))
                : solid;
        return solid.has(PhysicsRadius.class) ? solid : solid.with(new PhysicsDynamicTag());
    }

    public static List<SceneEntry> partsOf(Scene scene, Set<Integer> bodies) {
        return scene.entries().stream()
                .filter(entry -> entry.has(PhysicsPart.class) && bodies.contains(ownerOf(entry)))
                .toList();
    }

    /** Returns what a copy of some entries holds: they, their parts, and the joints that hold only them. */
    public static List<SceneEntry> withAttached(Scene scene, List<SceneEntry> entries) {
        Map<Integer, SceneEntry> all = new LinkedHashMap<>();
        entries.forEach(entry -> all.put(entry.id(), entry));
        partsOf(scene, all.keySet()).forEach(part -> all.putIfAbsent(part.id(), part));
        for (SceneEntry entry : scene.entries()) {
            entry.find(PhysicsJoint.class)
                    .filter(joint -> all.containsKey(SceneEntry.idOf(joint.a()))
                            && (joint.b().isNull() || all.containsKey(SceneEntry.idOf(joint.b()))))
                    .ifPresent(joint -> all.putIfAbsent(entry.id(), entry));
        }
        return List.copyOf(all.values());
    }

    /** Makes the last of some entries a dynamic body, and the others and their parts its parts. Joints among them go. */
    public static Scene compound(Scene scene, List<SceneEntry> entries) {
        SceneEntry last = scene.get(ownerOf(entries.get(entries.size() - 1)));
        Set<Integer> members = entries.stream().map(SceneEntry::id).collect(Collectors.toCollection(HashSet::new));
        members.add(last.id());
        partsOf(scene, members).forEach(part -> members.add(part.id()));
        List<Integer> inner = scene.entries().stream()
                .filter(entry -> entry.find(PhysicsJoint.class)
                        .filter(joint -> members.contains(SceneEntry.idOf(joint.a()))
                                && members.contains(SceneEntry.idOf(joint.b())))
                        .isPresent())
                .map(SceneEntry::id)
                .toList();
        return scene.removeAll(inner)
                .updateAll(
                        members,
                        entry -> entry.id() == last.id()
                                ? asBody(entry)
                                : without(asBody(entry), OF_THE_BODY)
                                        .without(PhysicsDynamicTag.class)
                                        .with(new PhysicsPart(last.reference())));
    }

    /** Makes some parts, and the parts of some bodies, bodies of their own. */
    public static Scene dissolved(Scene scene, Set<Integer> ids) {
        return scene.putAll(scene.entries().stream()
                .filter(entry ->
                        entry.has(PhysicsPart.class) && (ids.contains(entry.id()) || ids.contains(ownerOf(entry))))
                .map(Assemblies::asBody)
                .toList());
    }

    private static SceneEntry without(SceneEntry entry, List<Class<? extends Record>> types) {
        SceneEntry rest = entry;
        for (Class<? extends Record> type : types) {
            rest = rest.without(type);
        }
        return rest;
    }
}
