package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.ComponentValidation;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldDescription;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.SceneEntry;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A stream's first line, and the conversion of the game's coordinates to metres with Y up.
 *
 * @param toYUp turns the game's world axes into Carom's; a body's own axes stay as they are
 */
record StreamHello(
        String engine,
        ExternalEngine.Filter filter,
        Quat toYUp,
        double metersPerUnit,
        PhysicsConfig config,
        Map<Integer, String> layerNames) {
    private static final int PROTOCOL = 1;
    private static final Set<String> LENGTH_UNITS = Set.of("m", "m/s", "m/s²");

    static StreamHello read(StreamValue hello) {
        if (!hello.isPresent()) {
            throw new IllegalArgumentException(
                    "a stream must start with {\"hello\": {\"protocol\": " + PROTOCOL + "}}");
        }
        hello.get("protocol")
                .require(hello.get("protocol").number(0) == PROTOCOL, PROTOCOL + " for this version of Carom");
        String filter = hello.get("filter").text("both");
        hello.get("filter").require(filter.matches("both|either|mover|unknown"), "both, either, mover or unknown");
        String up = hello.get("up").text("y");
        hello.get("up").require(up.matches("[yz]"), "y or z");
        Quat toYUp = up.equals("y") ? Quat.IDENTITY : Quat.about(Vec3.X, -Math.PI / 2);
        double scale = hello.get("metersPerUnit").positive(1);
        PhysicsConfig config =
                PhysicsConfig.DEFAULT.withTickRate(hello.get("tickRate").positive(PhysicsConfig.DEFAULT.tickRate()));
        if (hello.get("gravity").isPresent()) {
            config = config.withGravity(
                    turn(toYUp, hello.get("gravity").vector()).times(scale));
        }
        Map<Integer, String> layerNames = new TreeMap<>();
        StreamValue names = hello.get("layerNames");
        for (String layer : names.keys()) {
            names.require(layer.matches("[1-9]|[12][0-9]|3[0-2]"), "an object whose keys are 1 to 32");
            layerNames.put(Integer.valueOf(layer), names.get(layer).text());
        }
        return new StreamHello(
                hello.get("engine").text(""),
                ExternalEngine.Filter.valueOf(filter.toUpperCase(Locale.ROOT)),
                toYUp,
                scale,
                ComponentValidation.requireValid(config),
                layerNames);
    }

    /** Swaps the axes exactly, which rotating by the quaternion would not. */
    private static Vec3 turn(Quat toYUp, Vec3 vector) {
        return toYUp.equals(Quat.IDENTITY) ? vector : new Vec3(vector.x(), vector.z(), 0 - vector.y());
    }

    Vec3 direction(Vec3 vector) {
        return turn(toYUp, vector);
    }

    Vec3 point(Vec3 vector) {
        return direction(vector).times(metersPerUnit);
    }

    Quat rotation(Quat rotation) {
        return toYUp.equals(Quat.IDENTITY) ? rotation : toYUp.times(rotation);
    }

    /** Converts an entry's lengths, pose and velocity. */
    SceneEntry convert(SceneEntry entry) {
        SceneEntry scaled = metersPerUnit == 1
                ? entry
                : entry.with(entry.components().stream().map(this::scale).toArray(Record[]::new));
        SceneEntry placed = scaled.update(
                LocalTransform.class,
                at -> LocalTransform.of(new Pose(direction(at.position()), rotation(at.rotation()))));
        return placed.find(PhysicsVelocity.class)
                .map(speed -> placed.with(new PhysicsVelocity(direction(speed.linear()), direction(speed.angular()))))
                .orElse(placed);
    }

    private Record scale(Record component) {
        ComponentType<Record> type = ComponentType.typeOf(component);
        List<FieldDescription> fields = type.description().fields();
        List<Object> values = type.values(component);
        return type.create(IntStream.range(0, fields.size())
                .mapToObj(at ->
                        LENGTH_UNITS.contains(fields.get(at).unit()) ? scaleValue(values.get(at)) : values.get(at))
                .toList());
    }

    private Object scaleValue(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(this::scaleValue).toList();
        }
        if (value instanceof Double length) {
            return length * metersPerUnit;
        }
        return value instanceof Vec3 vector ? vector.times(metersPerUnit) : value;
    }
}
