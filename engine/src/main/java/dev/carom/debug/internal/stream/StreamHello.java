package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.ComponentValidation;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.physics.PhysicsConfig;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A stream's first line.
 *
 * @param name tells one source from another, such as a client from its server; may be empty
 * @param controls the commands that the game obeys
 * @param estimated what the game estimates, such as {@code impulse}
 */
public record StreamHello(
        String engine,
        String name,
        String token,
        ExternalEngine.Filter filter,
        UnitConversion units,
        PhysicsConfig config,
        Map<Integer, String> layerNames,
        Set<String> controls,
        List<String> estimated) {
    private static final int PROTOCOL = 1;
    static final String EXPECTED = "a stream must start with {\"hello\": {\"protocol\": " + PROTOCOL + "}}";

    static StreamHello read(StreamValue hello) {
        if (!hello.isPresent()) {
            throw new IllegalArgumentException(EXPECTED);
        }
        hello.get("protocol")
                .require(hello.get("protocol").number(0) == PROTOCOL, PROTOCOL + " for this version of Carom");
        String filter = hello.get("filter").text("both");
        hello.get("filter").require(filter.matches("both|either|mover|unknown"), "both, either, mover or unknown");
        String up = hello.get("up").text("y");
        hello.get("up").require(up.matches("[yz]"), "y or z");
        UnitConversion units = new UnitConversion(
                up.equals("y") ? 0 : -1, hello.get("metersPerUnit").positive(1));
        PhysicsConfig config =
                PhysicsConfig.DEFAULT.withTickRate(hello.get("tickRate").positive(PhysicsConfig.DEFAULT.tickRate()));
        if (hello.get("gravity").isPresent()) {
            config = config.withGravity(units.point(hello.get("gravity").vector()));
        }
        return new StreamHello(
                hello.get("engine").text(""),
                hello.get("name").text(""),
                hello.get("token").text(""),
                ExternalEngine.Filter.valueOf(filter.toUpperCase(Locale.ROOT)),
                units,
                ComponentValidation.requireValid(config),
                layerNames(hello.get("layerNames")),
                Set.copyOf(hello.get("controls").texts()),
                hello.get("estimated").texts());
    }

    private static Map<Integer, String> layerNames(StreamValue names) {
        Map<Integer, String> layerNames = new TreeMap<>();
        for (String layer : names.keys()) {
            names.require(layer.matches("[1-9]|[12][0-9]|3[0-2]"), "an object whose keys are 1 to 32");
            layerNames.put(Integer.valueOf(layer), names.get(layer).text());
        }
        return layerNames;
    }
}
