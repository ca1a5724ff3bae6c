package dev.carom.debug.internal.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.carom.ecs.Entity;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;
import dev.carom.stream.internal.Drawing;
import dev.carom.stream.internal.TickOutput;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what a game drew, logged, plotted, marked and queried in one tick. Kinds that it does not know are left out. */
final class OutputDecoder {
    private static final int WHITE = 0xFFFFFF;

    private final UnitConversion units;

    OutputDecoder(UnitConversion units) {
        this.units = units;
    }

    TickOutput decode(StreamValue line) {
        Map<String, Double> values = new LinkedHashMap<>();
        StreamValue numbers = line.get("values");
        for (String name : numbers.keys()) {
            JsonNode value = numbers.get(name).json();
            values.put(
                    name,
                    value.isBoolean() ? value.asDouble() : numbers.get(name).number(Double.NaN));
        }
        return new TickOutput(
                line.get("draw").items().stream()
                        .flatMap(item -> drawing(item).stream())
                        .toList(),
                line.get("log").texts(),
                values,
                line.get("marks").texts(),
                line.get("queries").items().stream()
                        .filter(query -> query.get("from").isPresent())
                        .map(this::query)
                        .toList());
    }

    private Optional<Drawing> drawing(StreamValue item) {
        String shape = item.json().path("shape").asText();
        return Stream.of(Drawing.Kind.values())
                .filter(kind -> kind.name().equalsIgnoreCase(shape))
                .findFirst()
                .map(kind -> new Drawing(
                        kind,
                        item.get("channel").text(""),
                        color(item.get("color")),
                        units.point(item.get(kind.hasEnds() ? "from" : "at").vector()),
                        units.point(item.get(kind.hasEnds() ? "to" : "at").vector()),
                        item.get("radius").number(0) * units.scale(),
                        item.get("halfExtents").vector(Vec3.ZERO).times(units.scale()),
                        units.rotation(item.get("rotation").rotation()),
                        item.get("text").text("")));
    }

    /** An alpha after the six digits is ignored. */
    private static int color(StreamValue color) {
        if (!color.isPresent()) {
            return WHITE;
        }
        color.require(color.text().matches("#\\p{XDigit}{6}(\\p{XDigit}{2})?"), "a colour such as #ff8000");
        return Integer.parseInt(color.text().substring(1, 7), 16);
    }

    private TickOutput.ReportedQuery query(StreamValue query) {
        Vec3 from = query.get("from").vector();
        Vec3 to = query.get("to").vector(from);
        StreamValue mask = query.get("mask");
        return new TickOutput.ReportedQuery(
                query.get("name").text(""),
                units.point(from),
                units.point(to),
                shape(query),
                units.rotation(query.get("rotation").rotation()),
                mask.isPresent() ? (int) mask.whole(Integer.MIN_VALUE, 0xFFFFFFFFL) : PhysicsLayer.ALL,
                Stream.concat(query.get("hit").texts().stream(), query.get("hits").texts().stream())
                        .distinct()
                        .toList());
    }

    private Shape shape(StreamValue query) {
        StreamValue shape = query.get("shape");
        if (!shape.isPresent()) {
            double radius = query.get("radius").number(0) * units.scale();
            query.get("radius")
                    .require(radius >= 0 && radius <= PhysicsLimits.MAX_SIZE, "a finite number of at least 0");
            return new Sphere(radius);
        }
        shape.require(shape.json().isObject(), "an object");
        Optional<Shape> read = StreamDecoder.readEntry(
                        "query", ((ObjectNode) shape.json()).put("name", "query"), name -> Entity.NULL, units)
                .shape()
                .filter(each -> !(each instanceof TriangleMesh)
                        && each.bounds(Pose.IDENTITY).isFinite());
        shape.require(read.isPresent(), "a convex shape, such as {\"PhysicsBox\": {}}");
        return read.orElseThrow();
    }
}
