package dev.carom.physics;

/**
 * Counts from the last tick or detection.
 *
 * @param candidatePairs pairs of dynamic bodies that the grid passed on, in the last pass
 * @param cellSize in metres, of the grid level with the most bodies; 0 if there is none
 * @param gridLevels the sets of cells in use: one for each size class, and another for its sleepers
 */
public record PhysicsStats(
        int awakeBodies,
        int sleepingBodies,
        int candidatePairs,
        int contacts,
        double cellSize,
        int gridLevels,
        Drops drops) {}
