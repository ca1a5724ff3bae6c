package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.physics.PathMode;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.ImportedBody;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Turns the position and rotation tracks of autoplayed animations into paths for the kinematic bodies that they move. */
final class PlatformAnimations {
    private static final List<PathMode> LOOP_MODES = List.of(PathMode.ONCE, PathMode.LOOP, PathMode.PING_PONG);

    /** A key of a {@code position_3d} track is its time, its easing and a vector. */
    private static final int KEY_STRIDE = 5;

    private final GodotProject project;
    private final LevelReport report;
    private final List<NodeVisit> players = new ArrayList<>();

    /** The kinematic bodies at or below each node, by the node's key. */
    private final Map<String, List<ImportedBody>> platforms = new HashMap<>();

    PlatformAnimations(GodotProject project, LevelReport report) {
        this.project = project;
        this.report = report;
    }

    void addPlayer(NodeVisit player) {
        players.add(player);
    }

    void addPlatform(NodeVisit visit, ImportedBody body) {
        for (NodeVisit above = visit; above != null; above = above.parent()) {
            platforms.computeIfAbsent(above.key(), unused -> new ArrayList<>()).add(body);
        }
    }

    void finish() {
        for (NodeVisit player : platforms.isEmpty() ? List.<NodeVisit>of() : players) {
            try {
                autoplayed(player.properties())
                        .ifPresent(animation ->
                                play(player, project.resource(animation).properties()));
            } catch (UnusableException unusable) {
                report.skipped(player.path(), "Its animation is not played. " + unusable.reason());
            }
        }
    }

    /** Godot 3 keeps animations in the player, and Godot 4 in libraries. Since 4.6 each library is its own property. */
    private Optional<Variant> autoplayed(Properties player) {
        String name = player.text("autoplay");
        String library = name.substring(0, Math.max(0, name.indexOf('/')));
        return name.isEmpty()
                ? Optional.empty()
                : player.find("anims/" + name)
                        .or(() -> player.find("libraries/" + library)
                                .or(() -> player.entries("libraries").find(library))
                                .flatMap(found -> project.resource(found)
                                        .properties()
                                        .entries("_data")
                                        .find(name.substring(name.indexOf('/') + 1))));
    }

    private void play(NodeVisit player, Properties animation) {
        String root = player.properties().has("root_node") ? player.properties().text("root_node") : "..";
        double speed =
                player.properties().number("speed_scale", player.properties().number("playback_speed", 1));
        double seconds = animation.number("length", 1) / speed;
        PathMode mode = LOOP_MODES.get(Math.floorMod(
                animation.integer("loop_mode", animation.flag("loop", false) ? 1 : 0), LOOP_MODES.size()));
        for (int index = 0;
                seconds > 0 && Double.isFinite(seconds) && animation.has("tracks/" + index + "/path");
                index++) {
            String track = "tracks/" + index + "/";
            String[] path = animation.text(track + "path").split(":", 2);
            Optional<NodeVisit> target =
                    player.follow(root + "/" + path[0]).filter(node -> platforms.containsKey(node.key()));
            String property = animation.text(track + "type").equals("value") && path.length > 1
                    ? path[1]
                    : animation.text(track + "type");
            if (target.isPresent() && animation.flag(track + "enabled", true)) {
                follow(target.get(), property, () -> keys(animation, track), seconds, mode);
            }
        }
    }

    private static List<Vec3> keys(Properties animation, String track) {
        if (animation.text(track + "type").equals("value")) {
            return animation.entries(track + "keys").points("values");
        }
        double[] keys = animation.packed(track + "keys", KEY_STRIDE);
        return IntStream.iterate(2, at -> at < keys.length, at -> at + KEY_STRIDE)
                .mapToObj(at -> new Vec3(keys[at], keys[at + 1], keys[at + 2]))
                .toList();
    }

    private void follow(NodeVisit target, String property, Supplier<List<Vec3>> track, double seconds, PathMode mode) {
        NodeVisit parent = target.parent();
        Affine space = parent == null ? Affine.IDENTITY : parent.world();
        List<ImportedBody> bodies = platforms.getOrDefault(target.key(), List.of());
        if (property.matches("position(_3d)?|translation")) {
            List<Vec3> offsets = track.get().stream()
                    .map(key -> space.point(key).minus(target.world().origin()))
                    .toList();
            int legs = mode == PathMode.LOOP ? offsets.size() : offsets.size() - 1;
            double length = IntStream.range(0, legs)
                    .mapToDouble(leg -> offsets.get(leg).distanceTo(offsets.get((leg + 1) % offsets.size())))
                    .sum();
            if (length > 0) {
                bodies.forEach(body -> body.animate(
                        path -> path.withPoints(offsets).withMode(mode).withSpeed(Decimals.tidy(length / seconds))));
                report.approximated(
                        target.path(),
                        "Its animation became a KinematicPath of the same route and duration, without pauses or easing.");
            }
        } else if (property.matches("rotation(_degrees)?") && mode == PathMode.LOOP && isOneWayTurn(track.get())) {
            List<Vec3> angles = track.get();
            Vec3 turn = angles.get(angles.size() - 1)
                    .minus(angles.get(0))
                    .times(property.equals("rotation") ? 1 : Math.toRadians(1));
            bodies.forEach(body -> body.animate(path ->
                    path.withSpin(Decimals.tidy(space.rotation().rotate(turn).times(1 / seconds)))));
            report.approximated(
                    target.path(), "Its animation became a steady spin about the centre of its first shape.");
        } else if (property.matches("(position|translation|rotation|quaternion|scale|transform|bezier).*")) {
            report.skipped(target.path(), "Its " + property + " track is not played.");
        }
    }

    private static boolean isOneWayTurn(List<Vec3> angles) {
        return angles.size() > 1 && angles.get(0).distanceTo(angles.get(angles.size() - 1)) > 0;
    }
}
