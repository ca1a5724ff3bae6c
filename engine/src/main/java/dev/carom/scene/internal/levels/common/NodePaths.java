package dev.carom.scene.internal.levels.common;

/** The paths by which entities and the report name nodes. */
public final class NodePaths {
    /** Keeps a path's memory small, under names of any length and at any depth. */
    private static final int MAX_LENGTH = 400;

    private NodePaths() {}

    /** Returns a child's path. One that is too long loses its middle. */
    public static String join(String above, String below) {
        String path = above.isEmpty() || below.isEmpty() ? above + below : above + "/" + below;
        return path.length() <= MAX_LENGTH
                ? path
                : path.substring(0, MAX_LENGTH / 2) + "…" + path.substring(path.length() - MAX_LENGTH / 2);
    }
}
