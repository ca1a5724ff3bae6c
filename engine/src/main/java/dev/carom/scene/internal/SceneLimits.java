package dev.carom.scene.internal;

/** How much a scene file may hold. Past these it is refused before anything is built. */
final class SceneLimits {
    static final long MAX_FILE_BYTES = 512L << 20;
    static final int MAX_ENTRIES = 2_000_000;

    /** Items in one list, such as a mesh's triangles. */
    static final int MAX_LIST_ITEMS = 4_000_000;

    /** Objects and lists inside each other. Carom's own components reach 7. */
    static final int MAX_NESTING = 64;

    /** Characters in a name, a description or any other text. */
    static final int MAX_TEXT_LENGTH = 1_000_000;

    /** Components of unknown types on one entry, or such singletons in one scene. */
    static final int MAX_UNKNOWN_COMPONENTS = 256;

    private SceneLimits() {}
}
