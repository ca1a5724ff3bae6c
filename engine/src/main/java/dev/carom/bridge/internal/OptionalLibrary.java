package dev.carom.bridge.internal;

/** Looks for a library that a game may have left out. */
final class OptionalLibrary {
    private OptionalLibrary() {}

    static boolean has(String className) {
        try {
            Class.forName(className, false, OptionalLibrary.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }
}
