package dev.carom.scene.internal.levels.godot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.levels.common.LocalFiles;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * Tells an untouched export from a Godot scene that somebody has worked on. An export ends in a comment with its
 * checksum, which an edit breaks and Godot drops when it saves. Carom 1.0.0 wrote none, so its exports are known by
 * their fixed layout.
 */
public final class GodotAuthorship {
    private static final String STAMP = "; Exported by Carom. Checksum ";
    private static final int MAX_TYPES_NAMED = 5;

    private static final String OLD_BODY = "(StaticBody|RigidBody|Area|AnimatableBody|KinematicBody)(3D)?";
    private static final Pattern OLD_HEADER = Pattern.compile("\\[gd_scene load_steps=\\d+ format=[23]]\n");

    /** Every line that 1.0.0 could write after the header. Godot itself spells ids and references differently. */
    private static final Pattern OLD_LINE = Pattern.compile(
            String.join(
                    "|",
                    "",
                    "\\[sub_resource type=\"(\\w+Shape(3D)?|PhysicsMaterial)\" id=\"?\\d+\"?]",
                    "\\[node name=\".*\" type=\"(Node3D|Spatial|CollisionShape(3D)?|" + OLD_BODY
                            + ")\"( parent=\".*\")?]",
                    "(shape|physics_material_override) = SubResource\\(\"?\\d+\"?\\)",
                    "(transform|size|extents|points|data|linear_velocity|angular_velocity) = \\w+\\([^ ].*",
                    "(radius|height|backface_collision|friction|bounce|collision_layer|collision_mask|mass|mode"
                            + "|gravity_scale|lock_rotation|(linear|angular)_damp(_mode)?) = \\S+",
                    "(metadata/|__meta__ = \\{\")carom_.*"),
            Pattern.DOTALL);

    /** 1.0.0 gave every body a layer and a mask, even the default ones, which Godot leaves out. */
    private static final Pattern OLD_BODY_WITHOUT_FILTER = Pattern.compile(
            " type=\"" + OLD_BODY + "\".*\n(?!(transform = .*\n)?(.*carom_name.*\n)?collision_layer.*\ncollision_mask)",
            Pattern.UNIX_LINES);

    private static final Pattern NODE = Pattern.compile("(?m)^\\[node (?:.*? type=\"(\\w+)\")?");

    private GodotAuthorship() {}

    /** Appends the checksum comment to an export. */
    public static byte[] stamped(byte[] export) {
        String text = new String(export, UTF_8) + "\n";
        return (text + stampOf(text) + "\n").getBytes(UTF_8);
    }

    /** Describes the file, unless it is an export that nobody has changed. */
    public static Optional<String> foreignContent(Path file) {
        String text = LocalFiles.text(file);
        int stamp = text.lastIndexOf(STAMP);
        if (stamp >= 0 ? text.substring(stamp).strip().equals(stampOf(text.substring(0, stamp))) : isOldExport(text)) {
            return Optional.empty();
        }
        Map<String, Long> types = NODE.matcher(text)
                .results()
                .collect(groupingBy(
                        node -> node.group(1) == null ? "instanced" : node.group(1), TreeMap::new, counting()));
        if (types.isEmpty()) {
            return Optional.of("a file that is not a Godot scene");
        }
        long nodes = types.values().stream().mapToLong(Long::longValue).sum();
        return Optional.of(types.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MAX_TYPES_NAMED)
                .map(type -> type.getValue() + " " + type.getKey())
                .collect(joining(
                        ", ",
                        (stamp >= 0 ? "an export that was edited afterwards" : "a Godot scene made outside Carom")
                                + ", with " + Counts.text(nodes, "node", "nodes") + ": ",
                        types.size() > MAX_TYPES_NAMED ? " and others" : "")));
    }

    private static String stampOf(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return STAMP + Long.toHexString(checksum.getValue());
    }

    private static boolean isOldExport(String text) {
        return OLD_HEADER.matcher(text).lookingAt()
                && text.lines().skip(1).allMatch(OLD_LINE.asMatchPredicate())
                && !OLD_BODY_WITHOUT_FILTER.matcher(text).find();
    }
}
