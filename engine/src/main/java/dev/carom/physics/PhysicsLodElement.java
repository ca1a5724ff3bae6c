package dev.carom.physics;

/** The limits of one LOD tier at one time scale. */
public record PhysicsLodElement(
        int dynamicsInCell, int staticsInCell, int cellsPerBody, int pairsPerBody, int contactsPerBody) {}
