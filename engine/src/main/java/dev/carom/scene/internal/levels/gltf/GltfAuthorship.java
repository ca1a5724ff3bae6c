package dev.carom.scene.internal.levels.gltf;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells an export from a glTF model that another program wrote, by its {@code asset.generator} and its content. */
public final class GltfAuthorship {
    /** The arrays that an export never has. */
    private static final List<String> ART = List.of("materials", "images", "animations", "skins", "cameras");

    private GltfAuthorship() {}

    /** Describes the file, unless Carom exported it and nobody has added art. */
    public static Optional<String> foreignContent(Path file) {
        JsonNode root = new GltfFile(file).root();
        String generator = root.at("/asset/generator").asText("");
        if (generator.equals("Carom") && ART.stream().noneMatch(root::has)) {
            return Optional.empty();
        }
        String content = Stream.concat(
                        Stream.of("nodes", "meshes"), ART.stream().filter(root::has))
                .map(array -> array + ": " + root.path(array).size())
                .collect(joining(", ", " (", ")"));
        return Optional.of(
                generator.equals("Carom")
                        ? "an export that was edited afterwards" + content
                        : "a glTF model made by " + (generator.isBlank() ? "another program" : generator) + content);
    }
}
