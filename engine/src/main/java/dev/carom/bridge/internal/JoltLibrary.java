package dev.carom.bridge.internal;

import com.github.stephengold.joltjni.Jolt;
import java.util.Optional;

/** Loads Jolt's native library from its jar, once, or says why it cannot. */
public final class JoltLibrary {
    private static final Optional<String> MISSING = load();

    private JoltLibrary() {}

    public static Optional<String> missing() {
        return MISSING;
    }

    private static Optional<String> load() {
        if (!OptionalLibrary.has("com.github.stephengold.joltjni.Jolt")) {
            return Optional.of(
                    "Jolt needs com.github.stephengold:jolt-jni-<platform>, and its ReleaseSp classifier, on the class path");
        }
        return OptionalLibrary.loadNative(
                "joltjni",
                platform -> platform.replace("amd64", "x86-64") + "/com/github/stephengold",
                "jolt-jni's ReleaseSp classifier",
                () -> {
                    Jolt.registerDefaultAllocator();
                    Jolt.newFactory();
                    Jolt.registerTypes();
                });
    }
}
