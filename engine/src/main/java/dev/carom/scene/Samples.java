package dev.carom.scene;

import dev.carom.scene.internal.SceneJson;
import dev.carom.scene.internal.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** The scenes of the artifact {@code carom-sample-scenes}. Without it on the class path there are none. */
public final class Samples {
    /** The name of the sample that the window starts with. */
    public static final String DEFAULT = "playground";

    private static final String FOLDER = "dev/carom/samples/";

    private Samples() {}

    /** Returns the samples, in the order of a menu. */
    public static List<Sample> all() {
        return resource("catalogue.tsv")
                .orElse("")
                .lines()
                .map(line -> line.split("\t", 3))
                .map(cells -> new Sample(cells[0], cells[1], cells[2]))
                .toList();
    }

    /** Finds a sample by its name, in any letter case. */
    public static Optional<Sample> find(String name) {
        return all().stream()
                .filter(sample -> sample.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /**
     * Reads a sample.
     *
     * @throws SceneException if there is none of this name
     */
    public static Scene open(String name) {
        String text = find(name)
                .flatMap(sample -> resource(sample.name() + SceneFiles.EXTENSION))
                .orElseThrow(() -> new SceneException(name, "there is no such sample" + suggestion(name), null));
        return SceneJson.read(text, name, SceneTypes.STANDARD).scene();
    }

    static String suggestion(String name) {
        return Spelling.suggestion(name, all().stream().map(Sample::name).toList());
    }

    private static Optional<String> resource(String name) {
        // On the module path, Class.getResource would search only the engine's own jar.
        try (InputStream in = Samples.class.getClassLoader().getResourceAsStream(FOLDER + name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new SceneException(name, "cannot be read: " + e.getMessage(), e);
        }
    }
}
