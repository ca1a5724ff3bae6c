package dev.carom.bridge;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import dev.carom.physics.PhysicsLayer;
import java.util.Optional;

/** The singleton that says how paths are found. All but its first two fields describe the navmesh. */
@Component(help = "How paths are found.")
public record NavSettings(
        @Field(help = "On, paths go around the static colliders. Off, they are straight lines.")
        boolean navMesh,

        @Field(min = 0, max = 100_000, help = "Requests tried in one tick. The rest wait their turn.")
        int pathsPerTick,

        @Field(unit = "m", min = 0, max = 100, help = "How far paths keep from walls and ledges.")
        double agentRadius,

        @Field(unit = "m", min = 0.01, max = 100, help = "The lowest ceiling that an agent fits under.")
        double agentHeight,

        @Field(
                unit = "m",
                min = 0,
                max = 100,
                help = "The highest step. One cell of the steepest slope is always allowed.")
        double maxClimb,

        @Field(unit = "°", min = 0, max = 80, help = "The steepest slope that an agent walks.")
        double maxSlope,

        @Field(unit = "m", min = 0.01, max = 100, help = "Smaller cells find narrower gaps, and take longer to build.")
        double cellSize,

        @Field(bits = true, help = "The layers of the colliders that count.")
        int mask)
        implements Validated {
    /** The widest agent, in cells. The work for each tile grows with its square. */
    private static final int MAX_RADIUS_CELLS = 50;

    public static final NavSettings DEFAULT =
            new NavSettings(false, NavBridge.PATHS_PER_TICK, 0.5, 1, 0.25, 45, 0.25, PhysicsLayer.ALL);

    @Override
    public Optional<FieldProblem> problem() {
        return agentRadius > MAX_RADIUS_CELLS * cellSize
                ? Optional.of(new FieldProblem(
                        "cellSize", "must be at least agentRadius / " + MAX_RADIUS_CELLS + ", but is " + cellSize))
                : Optional.empty();
    }

    public NavSettings withNavMesh(boolean navMesh) {
        return new NavSettings(navMesh, pathsPerTick, agentRadius, agentHeight, maxClimb, maxSlope, cellSize, mask);
    }

    public NavSettings withAgentSize(double radius, double height) {
        return new NavSettings(navMesh, pathsPerTick, radius, height, maxClimb, maxSlope, cellSize, mask);
    }

    public NavSettings withCellSize(double cellSize) {
        return new NavSettings(navMesh, pathsPerTick, agentRadius, agentHeight, maxClimb, maxSlope, cellSize, mask);
    }
}
