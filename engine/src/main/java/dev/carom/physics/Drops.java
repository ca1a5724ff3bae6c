package dev.carom.physics;

/**
 * What the last tick left out. The first five count the contacts that each LOD cap dropped, over all passes.
 *
 * @param crowded bodies that lay deep inside so many others that they stopped looking for more
 * @param pastMaxBodies bodies that {@link PhysicsConfig#maxBodies} disables
 */
public record Drops(
        int dynamicsInCell,
        int staticsInCell,
        int cellsPerBody,
        int pairsPerBody,
        int contactsPerBody,
        int crowded,
        int pastMaxBodies) {
    public static final Drops NONE = new Drops(0, 0, 0, 0, 0, 0, 0);

    /** Returns the contacts that all LOD caps together dropped. */
    public int contacts() {
        return dynamicsInCell + staticsInCell + cellsPerBody + pairsPerBody + contactsPerBody;
    }
}
