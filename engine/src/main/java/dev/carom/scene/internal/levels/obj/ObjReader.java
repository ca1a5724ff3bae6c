package dev.carom.scene.internal.levels.obj;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.LevelException;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import dev.carom.scene.internal.levels.common.NodePaths;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.UnusableException;
import dev.carom.scene.internal.levels.model.ModelAsset;
import dev.carom.scene.internal.levels.model.ModelNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the vertices and faces of an OBJ file. Materials, normals and texture coordinates do not matter here. */
public final class ObjReader {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private static final int VERTEX_BYTES = 44;
    private static final int WELDED_VERTEX_BYTES = 124;
    private static final int TRIANGLE_BYTES = 36;

    // Once it is read, a collider takes these with its packed points, its normals and its bounding volume hierarchy.
    private static final int COLLIDER_VERTEX_BYTES = 68;
    private static final int COLLIDER_TRIANGLE_BYTES = 220;

    private final Path file;
    private final LevelReport report = new LevelReport();
    private final List<Vec3> vertices = new ArrayList<>();
    private final Map<String, MeshBuilder> pieces = new LinkedHashMap<>();
    private String object = "";
    private String group = "";
    private int lineNumber;
    private long triangles;

    private ObjReader(Path file) {
        this.file = file;
    }

    public static ModelAsset read(Path file) {
        return read(file, Runtime.getRuntime().maxMemory());
    }

    static ModelAsset read(Path file, long heapBytes) {
        String text = LocalFiles.text(file);
        long needed = bytesNeeded(text);
        // The collector slows to a crawl in the last fifth of the heap, long before it gives up.
        if (needed > heapBytes / 5 * 4) {
            throw new LevelException(LocalFiles.name(file) + " needs at least " + ((needed / 4 * 5) >> 20)
                    + " MiB of memory, and Java has " + (heapBytes >> 20) + " MiB. Give it more with -Xmx.");
        }
        return new ObjReader(file).readLines(text);
    }

    /** Estimates from below the larger of what reading the model takes, and what making a collider of it takes. */
    private static long bytesNeeded(String text) {
        long vertices = 0;
        long triangles = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            if (line.startsWith("v ")) {
                vertices++;
            } else if (line.startsWith("f ")) {
                triangles += SPACES.matcher(line).results().count() - 2;
            }
        }
        long welded = Math.min(vertices, triangles / 2);
        return Math.max(
                text.length() + VERTEX_BYTES * vertices + WELDED_VERTEX_BYTES * welded + TRIANGLE_BYTES * triangles,
                COLLIDER_VERTEX_BYTES * welded + COLLIDER_TRIANGLE_BYTES * triangles);
    }

    private ModelAsset readLines(String text) {
        StringBuilder statement = new StringBuilder();
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            lineNumber++;
            if (line.endsWith("\\") && !line.startsWith("#") && lines.hasNext()) {
                statement.append(line, 0, line.length() - 1).append(' ');
            } else {
                read(statement.append(line).toString());
                statement.setLength(0);
            }
        }
        if (vertices.isEmpty()) {
            throw new UnusableException(LocalFiles.name(file) + " is not a Wavefront OBJ model: it has no vertices.");
        }
        List<ModelNode> nodes = new ArrayList<>();
        pieces.forEach((name, builder) -> report.attempt(name, () -> {
            SourceShape.Mesh mesh = builder.build();
            nodes.add(ModelNode.of(name, () -> mesh));
        }));
        return new ModelAsset(nodes, false, Map.of(), List.of(), false, report);
    }

    private void read(String statement) {
        int comment = statement.indexOf('#');
        String[] words = SPACES.split(
                (comment < 0 ? statement : statement.substring(0, comment)).strip(), Limit.POLYGON_CORNERS.max() + 2);
        switch (words[0]) {
            case "v" -> addVertex(words);
            case "f" -> addFace(words);
            case "o" -> {
                object = statement.substring(1).strip();
                group = "";
            }
            case "g" -> group = statement.substring(1).strip();
            case "l", "p" -> report.skipped(pieceName(), "Its lines and points have no surface.");
            case "curv", "surf" ->
                report.unread(pieceName(), "Free-form curves and surfaces are not read. Export them as polygons.");
            default -> {}
        }
    }

    private String pieceName() {
        String name = group.isEmpty() || group.equals(object) ? object : NodePaths.join(object, group);
        return name.isEmpty() ? LocalFiles.stem(file) : name;
    }

    private void addVertex(String[] words) {
        if (words.length < 4) {
            throw error("a vertex needs three numbers");
        }
        Limit.VERTICES.check(vertices.size() + 1L, LocalFiles.name(file));
        vertices.add(new Vec3(number(words[1]), number(words[2]), number(words[3])));
    }

    private double number(String word) {
        try {
            // Some exporters write the decimal comma of the computer's language.
            double number = Double.parseDouble(word.replace(',', '.'));
            if (Double.isFinite(number)) {
                return number;
            }
            throw error(shortened(word) + " is not a finite number");
        } catch (NumberFormatException notANumber) {
            throw error(shortened(word) + " is not a number");
        }
    }

    private void addFace(String[] words) {
        if (words.length < 4) {
            report.skipped(pieceName(), "A face with fewer than three corners has no surface.");
            return;
        }
        Limit.POLYGON_CORNERS.check(words.length - 1L, LocalFiles.name(file) + ", line " + lineNumber + ",");
        triangles += words.length - 3;
        Limit.TRIANGLES.check(triangles, LocalFiles.name(file));
        List<Vec3> corners =
                Arrays.stream(words, 1, words.length).map(this::corner).toList();
        pieces.computeIfAbsent(pieceName(), MeshBuilder::new).polygon(corners);
        Limit.COLLIDERS.check(pieces.size(), LocalFiles.name(file));
    }

    /** A corner is like {@code 7/2/5}. Vertices count from 1, or back from the latest with negative numbers. */
    private Vec3 corner(String word) {
        int slash = word.indexOf('/');
        try {
            int number = Integer.parseInt(slash < 0 ? word : word.substring(0, slash));
            int index = number > 0 ? number - 1 : vertices.size() + number;
            if (index < 0 || index >= vertices.size()) {
                throw error("a face names vertex " + number + ", but there are " + vertices.size()
                        + " so far, counted from 1");
            }
            return vertices.get(index);
        } catch (NumberFormatException notANumber) {
            throw error(shortened(word) + " is not the number of a vertex");
        }
    }

    private static String shortened(String word) {
        return word.substring(0, Math.min(word.length(), 40));
    }

    private UnusableException error(String problem) {
        return new UnusableException(LocalFiles.name(file) + ", line " + lineNumber + ": " + problem + ".");
    }
}
