package dev.carom.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds real Godot 4: what {@code GODOT4} names, or else {@code godot4} on the path. */
public final class Godot4 {
    private Godot4() {}

    /** Returns its path, or skips the test where there is none. */
    public static String program() {
        Optional<File> godot = Stream.concat(
                        Stream.ofNullable(System.getenv("GODOT4")).map(File::new),
                        Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                                .map(entry -> new File(entry, "godot4")))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(godot.isPresent(), "Godot 4 is not installed: set GODOT4");
        return godot.orElseThrow().getPath();
    }
}
