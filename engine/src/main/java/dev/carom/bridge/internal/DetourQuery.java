package dev.carom.bridge.internal;

import dev.carom.bridge.NavQuery;
import dev.carom.bridge.NavSettings;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.RaycastHit;
import org.recast4j.detour.Result;
import org.recast4j.detour.StraightPathItem;

/** Finds paths on a navmesh with Detour. Both ends are first moved to the nearest walkable point. */
final class DetourQuery implements NavQuery {
    /** An end may lie this many metres further from the navmesh than the agent's size explains. */
    private static final double SLACK = 1;

    private final NavMeshQuery query;
    private final QueryFilter filter = new DefaultQueryFilter();
    private final Vec3 origin;
    private final float[] reach;
    private final double storey;

    DetourQuery(NavMesh mesh, Vec3 origin, NavSettings settings) {
        query = new NavMeshQuery(mesh);
        this.origin = origin;
        storey = settings.agentHeight() / 2;
        double beside = settings.agentRadius() + settings.cellSize() + SLACK;
        reach = floats(new Vec3(beside, 2 * settings.agentHeight() + SLACK, beside));
    }

    @Override
    public Optional<List<Vec3>> findPath(Vec3 from, Vec3 to) {
        return nearest(from).flatMap(start -> nearest(to).flatMap(end -> between(start, end)));
    }

    private Optional<FindNearestPolyResult> nearest(Vec3 point) {
        Result<FindNearestPolyResult> found = query.findNearestPoly(floats(point.minus(origin)), reach, filter);
        return found.succeeded() && found.result.getNearestRef() != 0 ? Optional.of(found.result) : Optional.empty();
    }

    private Optional<List<Vec3>> between(FindNearestPolyResult start, FindNearestPolyResult end) {
        float[] from = start.getNearestPos();
        float[] to = end.getNearestPos();
        Result<List<Long>> corridor = query.findPath(start.getNearestRef(), end.getNearestRef(), from, to, filter);
        if (corridor.failed() || corridor.status.isPartial()) {
            return Optional.empty();
        }
        Result<List<StraightPathItem>> corners =
                query.findStraightPath(from, to, corridor.result, Integer.MAX_VALUE, 0);
        return corners.failed() ? Optional.empty() : Optional.of(shortened(corners.result));
    }

    /** Smooths by line of sight. Detour's A* runs on edge midpoints, which leaves extra corners at tile borders. */
    private List<Vec3> shortened(List<StraightPathItem> corners) {
        StraightPathItem kept = corners.get(0);
        List<Vec3> path = new ArrayList<>(List.of(inWorld(kept)));
        for (int i = 1; i < corners.size(); i++) {
            boolean last = i == corners.size() - 1;
            if (last || !sees(kept, corners.get(i + 1))) {
                kept = corners.get(i);
                path.add(inWorld(kept));
            }
        }
        return List.copyOf(path);
    }

    /** Detour's raycast ignores height, so also check that it ends on the corner's floor. */
    private boolean sees(StraightPathItem from, StraightPathItem to) {
        // Stopping just short keeps the ray off the wall that the corner lies on.
        float[] nearly = floats(vector(from.getPos(), 0).lerp(vector(to.getPos(), 0), 0.999));
        Result<RaycastHit> ray = query.raycast(from.getRef(), from.getPos(), nearly, filter, 0, 0);
        if (ray.failed() || ray.result.t < 1 || ray.result.path.isEmpty()) {
            return false;
        }
        long reached = ray.result.path.get(ray.result.path.size() - 1);
        float height = query.closestPointOnPoly(reached, nearly).result.getClosest()[1];
        return Math.abs(height - to.getPos()[1]) < storey;
    }

    private Vec3 inWorld(StraightPathItem corner) {
        return origin.plus(vector(corner.getPos(), 0));
    }

    static float[] floats(Vec3 vector) {
        return new float[] {(float) vector.x(), (float) vector.y(), (float) vector.z()};
    }

    static Vec3 vector(float[] values, int at) {
        return new Vec3(values[at], values[at + 1], values[at + 2]);
    }
}
