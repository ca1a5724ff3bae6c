package dev.carom.bridge.internal;

import dev.carom.bridge.NavQuery;
import dev.carom.bridge.NavSettings;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;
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

    DetourQuery(NavMesh mesh, Vec3 origin, NavSettings settings) {
        query = new NavMeshQuery(mesh);
        this.origin = origin;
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
        return corners.failed()
                ? Optional.empty()
                : Optional.of(corners.result.stream()
                        .map(corner -> origin.plus(vector(corner.getPos(), 0)))
                        .toList());
    }

    static float[] floats(Vec3 vector) {
        return new float[] {(float) vector.x(), (float) vector.y(), (float) vector.z()};
    }

    static Vec3 vector(float[] values, int at) {
        return new Vec3(values[at], values[at + 1], values[at + 2]);
    }
}
