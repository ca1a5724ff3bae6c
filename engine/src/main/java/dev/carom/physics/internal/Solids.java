package dev.carom.physics.internal;

import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.Collider;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every solid, and the indices over them. Statics are indexed once, and again after an edit. */
final class Solids {
    private final Map<Integer, Solid> byCode = new TreeMap<>();
    private final Map<Integer, Solid> kinematicsByCode = new TreeMap<>();
    private final SolidIndex statics = new SolidIndex();
    private final SolidIndex staticTriggers = new SolidIndex();
    private final SolidIndex kinematics = new SolidIndex();
    private Solid[] surfaces = {};
    private @Nullable List<Collider> fixedColliders;
    private boolean areStaticsStale;
    private boolean hasKinematicTriggers;

    @Nullable
    Solid find(int code) {
        Solid fixed = byCode.get(code);
        return fixed != null ? fixed : kinematicsByCode.get(code);
    }

    void put(Solid solid) {
        if (solid.type == BodyType.KINEMATIC) {
            kinematicsByCode.put(solid.code, solid);
        } else {
            byCode.put(solid.code, solid);
            areStaticsStale = true;
        }
    }

    void remove(int code) {
        kinematicsByCode.remove(code);
        areStaticsStale |= byCode.remove(code) != null;
    }

    void clear() {
        byCode.clear();
        kinematicsByCode.clear();
        areStaticsStale = true;
    }

    /** Indexes the statics if any has changed, and tells whether one had. */
    boolean indexStatics() {
        if (!areStaticsStale) {
            return false;
        }
        areStaticsStale = false;
        fixedColliders = null;
        surfaces = select(solid -> solid.type == BodyType.SURFACE);
        statics.build(select(solid -> solid.type == BodyType.STATIC && !solid.isTrigger));
        staticTriggers.build(select(solid -> solid.isTrigger));
        return true;
    }

    private Solid[] select(Predicate<Solid> test) {
        return byCode.values().stream().filter(test).toArray(Solid[]::new);
    }

    /** Indexes the enabled kinematics by the space that they sweep. */
    void indexKinematics(Bodies bodies) {
        if (!kinematicsByCode.isEmpty() || kinematics.solids().length > 0) {
            kinematics.build(kinematicsByCode.values().stream()
                    .filter(solid -> !bodies.has(solid.entity, Bodies.DISABLED))
                    .toArray(Solid[]::new));
            hasKinematicTriggers = Arrays.stream(kinematics.solids()).anyMatch(solid -> solid.isTrigger);
        }
    }

    void expect(double reach) {
        statics.expect(reach);
        staticTriggers.expect(reach);
    }

    boolean hasTriggers() {
        return hasKinematicTriggers || staticTriggers.solids().length > 0;
    }

    boolean hasKinematics() {
        return kinematics.solids().length > 0;
    }

    /** Lists what may block a sphere. Kinematic triggers come along, and the caller skips them. */
    SolidList blockersNear(double x, double y, double z, double reach, Scratch scratch) {
        startWithSurfaces(scratch);
        statics.near(x, y, z, reach, scratch);
        kinematics.near(x, y, z, reach, scratch);
        return scratch.solids;
    }

    /** Tells whether there are blockers besides the statics, for which every body must look. */
    boolean hasUnlisted() {
        return surfaces.length > 0 || hasKinematics();
    }

    /** Gets ready to list the blockers of some bodies, at most a block of them, in rising order. */
    void beginBlock(Bodies bodies, int first, int end, double slop, Scratch scratch) {
        scratch.statics.find(statics, bodies, first, end, slop);
    }

    /** Lists what may block the next of those bodies, and tells whether there is anything. */
    boolean listBlockers(double[] reach, int body, Scratch scratch) {
        if (scratch.statics.nextBody(body) != body && !hasUnlisted()) {
            return false;
        }
        startWithSurfaces(scratch);
        scratch.statics.addTo(scratch, statics, reach, body);
        int at = body * Bodies.SPHERE;
        kinematics.near(reach[at], reach[at + 1], reach[at + 2], reach[at + 3], scratch);
        return scratch.solids.size() > 0;
    }

    boolean isKinematicNear(double[] reach, int body, Scratch scratch) {
        int at = body * Bodies.SPHERE;
        scratch.solids.clear();
        kinematics.near(reach[at], reach[at + 1], reach[at + 2], reach[at + 3], scratch);
        return scratch.solids.size() > 0;
    }

    /** Lists the triggers that a sphere may be in. Solid kinematics come along, and the caller skips them. */
    SolidList triggersNear(double x, double y, double z, double reach, Scratch scratch) {
        scratch.solids.clear();
        staticTriggers.near(x, y, z, reach, scratch);
        if (hasKinematicTriggers) {
            kinematics.near(x, y, z, reach, scratch);
        }
        return scratch.solids;
    }

    /** Lists every solid that may meet a box, given as its lowest and highest corner. */
    SolidList overlapping(double[] box, double grownBy, Scratch scratch) {
        startWithSurfaces(scratch);
        statics.overlapping(box, grownBy, scratch);
        staticTriggers.overlapping(box, grownBy, scratch);
        kinematics.overlapping(box, grownBy, scratch);
        return scratch.solids;
    }

    /** Lists every solid that may come within a radius of a segment. */
    SolidList along(Vec3 from, Vec3 move, double radius, Scratch scratch) {
        startWithSurfaces(scratch);
        statics.along(from, move, radius, scratch);
        staticTriggers.along(from, move, radius, scratch);
        kinematics.along(from, move, radius, scratch);
        return scratch.solids;
    }

    private void startWithSurfaces(Scratch scratch) {
        scratch.solids.clear();
        for (Solid surface : surfaces) {
            scratch.solids.add(surface);
        }
    }

    /** Returns the statics and surfaces, as the same list until one changes. */
    List<Collider> fixedColliders() {
        if (fixedColliders == null) {
            fixedColliders = byCode.values().stream().map(Solid::collider).toList();
        }
        return fixedColliders;
    }

    List<Collider> kinematicColliders() {
        return kinematicsByCode.values().stream().map(Solid::collider).toList();
    }
}
