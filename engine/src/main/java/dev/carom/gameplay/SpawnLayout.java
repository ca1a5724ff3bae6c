package dev.carom.gameplay;

/** Where a {@link Spawner} puts bodies within its box. */
public enum SpawnLayout {
    /** Evenly apart and slightly shaken, layer by layer from the bottom. None overlap: too many pile up above the box. */
    LATTICE,
    /** Anywhere. Bodies may overlap. */
    RANDOM
}
