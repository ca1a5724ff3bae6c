package dev.carom.bridge.internal;

import com.github.stephengold.joltjni.AllHitCollideShapeCollector;
import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EActiveEdgeMode;
import com.github.stephengold.joltjni.enumerate.EBackFaceMode;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import dev.carom.bridge.internal.StaticSolids.Solid;
import dev.carom.geometry.Separation;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A Jolt world of static bodies. It is never stepped. Layers are filtered here, as Jolt ignores filters in Java. */
public final class JoltMirror implements AutoCloseable {
    private final MapObj2Bp layerMap = new MapObj2Bp(1, 1).add(0, 0);
    private final ObjVsBpFilter treeFilter = new ObjVsBpFilter(1, 1);
    private final ObjVsObjFilter pairFilter = new ObjVsObjFilter(1);
    private final CollideShapeSettings settings = new CollideShapeSettings();
    private final BroadPhaseLayerFilter anyTree = new BroadPhaseLayerFilter();
    private final ObjectLayerFilter anyLayer = new ObjectLayerFilter();
    private final BodyFilter anyBody = new BodyFilter();
    private final ShapeFilter anyShape = new ShapeFilter();

    private PhysicsSystem system = newSystem(0);
    private List<Solid> solids = List.of();

    /** Jolt's shapes outlive an edit, because a mesh's is slow to make. */
    private Map<Shape, Optional<ShapeRefC>> shapes = new HashMap<>();

    /** Makes an empty mirror. The native library must be loaded. */
    public JoltMirror() {
        settings.setBackFaceMode(EBackFaceMode.CollideWithBackFaces);
        settings.setActiveEdgeMode(EActiveEdgeMode.CollideWithAll);
    }

    /** Makes the bodies those of this list, unless they already are. */
    public void follow(List<Solid> wanted) {
        if (wanted.equals(solids)) {
            return;
        }
        solids = wanted;
        system.close();
        system = newSystem(wanted.size());

        Map<Shape, Optional<ShapeRefC>> unused = shapes;
        shapes = new HashMap<>();
        for (int index = 0; index < wanted.size(); index++) {
            Solid solid = wanted.get(index);
            int userData = index;
            shapes.computeIfAbsent(
                            solid.shape(),
                            shape -> unused.containsKey(shape) ? unused.remove(shape) : JoltShapes.of(shape))
                    .ifPresent(shape -> add(solid, shape, userData));
        }
        release(unused);
        system.optimizeBroadPhase();
    }

    public List<String> unmirrored() {
        return solids.stream()
                .filter(solid ->
                        shapes.getOrDefault(solid.shape(), Optional.empty()).isEmpty())
                .map(Solid::name)
                .toList();
    }

    /** Returns the deepest overlap of a sphere or a capsule with each solid on the mask's layers, deepest first. */
    public List<Separation> overlaps(Shape probe, Pose pose, int mask) {
        RVec3 base = position(pose);
        try (ShapeRefC shape = JoltShapes.of(probe).orElseThrow();
                RMat44 transform = RMat44.sRotationTranslation(rotation(pose), base);
                AllHitCollideShapeCollector hits = new AllHitCollideShapeCollector()) {
            system.getNarrowPhaseQuery()
                    .collideShape(
                            shape,
                            JoltShapes.vector(Vec3.all(1)),
                            transform,
                            settings,
                            base,
                            hits,
                            anyTree,
                            anyLayer,
                            anyBody,
                            anyShape);
            Map<Integer, Separation> deepest = new TreeMap<>();
            for (CollideShapeResult hit : hits.getHits()) {
                int index = (int) system.getBodyInterface().getUserData(hit.getBodyId2());
                if ((solids.get(index).layer() & mask) != 0) {
                    deepest.merge(index, separation(hit, pose), (a, b) -> a.gap() <= b.gap() ? a : b);
                }
            }
            return deepest.values().stream()
                    .sorted(Comparator.comparingDouble(Separation::gap))
                    .toList();
        }
    }

    /** Jolt's points are relative to the base, and its axis points from the probe into the solid. */
    private static Separation separation(CollideShapeResult hit, Pose base) {
        return new Separation(
                base.position().plus(JoltShapes.vector(hit.getContactPointOn2())),
                JoltShapes.vector(hit.getPenetrationAxis()).normalized().negated(),
                -hit.getPenetrationDepth());
    }

    private PhysicsSystem newSystem(int bodies) {
        PhysicsSystem made = new PhysicsSystem();
        // Its tree's nodes are counted from the bodies, and adding them one by one needs some to spare.
        made.init(2 * bodies + 16, 0, 16, 16, layerMap, treeFilter, pairFilter);
        return made;
    }

    /** A body is known by its user data, because the type of a body's id differs between jolt-jni 0.9.8 and 0.9.9. */
    private void add(Solid solid, ShapeRefC shape, int userData) {
        try (BodyCreationSettings body = new BodyCreationSettings(
                shape, position(solid.pose()), rotation(solid.pose()), EMotionType.Static, 0)) {
            Body made = system.getBodyInterface().createBody(body);
            made.setUserData(userData);
            system.getBodyInterface().addBody(made.getId(), EActivation.DontActivate);
        }
    }

    private static RVec3 position(Pose pose) {
        return new RVec3(
                pose.position().x(), pose.position().y(), pose.position().z());
    }

    private static Quat rotation(Pose pose) {
        var turn = pose.rotation();
        return new Quat((float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w());
    }

    private static void release(Map<Shape, Optional<ShapeRefC>> shapes) {
        shapes.values().forEach(shape -> shape.ifPresent(ShapeRefC::close));
    }

    @Override
    public void close() {
        Stream.of(system, settings, anyTree, anyLayer, anyBody, anyShape, layerMap, treeFilter, pairFilter)
                .forEach(JoltPhysicsObject::close);
        release(shapes);
    }
}
