package dev.carom.bridge.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Finds and loads libraries that a game may have left out, or that have no native code for this system. */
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

    /**
     * Copies a native library out of its jar, loads it and runs {@code start}, or says why that failed.
     *
     * @param folderOf gives the library's folder in the jar, for a platform such as {@code linux/amd64}
     * @param jar names the artifact that holds it, for the message
     */
    static Optional<String> loadNative(String name, UnaryOperator<String> folderOf, String jar, Runnable start) {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        String platform = (system.startsWith("windows") ? "windows" : system.startsWith("mac") ? "osx" : system) + "/"
                + System.getProperty("os.arch", "").replace("x86_64", "amd64");
        String fileName = System.mapLibraryName(name);
        ClassLoader loader = OptionalLibrary.class.getClassLoader();
        try (InputStream library = loader.getResourceAsStream(folderOf.apply(platform) + "/" + fileName)) {
            if (library == null) {
                return Optional.of("The native library " + name + " is missing for " + platform + ". Add " + jar
                        + " for this platform to the class path, if there is one");
            }
            Path folder = Files.createTempDirectory("carom-" + name);
            Path file = folder.resolve(fileName);
            folder.toFile().deleteOnExit();
            file.toFile().deleteOnExit();
            Files.copy(library, file);
            System.load(file.toAbsolutePath().toString());
            start.run();
            return Optional.empty();
        } catch (IOException | LinkageError e) {
            return Optional.of("The native library " + name + " could not be loaded: " + e.getMessage());
        }
    }
}
