package dev.carom.bridge.internal;

import com.github.stephengold.joltjni.Jolt;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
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
        String fileName = System.mapLibraryName("joltjni");
        String resource = platform() + "/com/github/stephengold/" + fileName;
        try (InputStream library = JoltLibrary.class.getClassLoader().getResourceAsStream(resource)) {
            if (library == null) {
                return Optional.of("Jolt's native library for " + platform()
                        + " is missing. Add jolt-jni's ReleaseSp classifier for this platform to the class path");
            }
            Path folder = Files.createTempDirectory("carom-jolt");
            Path file = folder.resolve(fileName);
            folder.toFile().deleteOnExit();
            file.toFile().deleteOnExit();
            Files.copy(library, file);
            System.load(file.toAbsolutePath().toString());
            Jolt.registerDefaultAllocator();
            Jolt.newFactory();
            Jolt.registerTypes();
            return Optional.empty();
        } catch (IOException | LinkageError e) {
            return Optional.of("Jolt's native library could not be loaded: " + e.getMessage());
        }
    }

    private static String platform() {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch", "");
        return (system.startsWith("windows") ? "windows" : system.startsWith("mac") ? "osx" : system) + "/"
                + (processor.equals("amd64") || processor.equals("x86_64") ? "x86-64" : processor);
    }
}
