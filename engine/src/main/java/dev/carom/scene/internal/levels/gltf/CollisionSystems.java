package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.internal.levels.common.LevelReport;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gives each named collision system of a file one of the 32 layers, and turns filters into layers and masks. */
final class CollisionSystems {
    static final String MEMBER_OF = "collisionSystems";
    static final String ONLY = "collideWithSystems";
    static final String EXCEPT = "notCollideWithSystems";
    static final String UNNAMED = "Layer ";
    static final String NAMES_KEY = "caromLayerNames";

    private static final Pattern NUMBER = Pattern.compile("[1-9]|[12][0-9]|3[0-2]");

    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Integer, String> names = new TreeMap<>();
    private final boolean anyFilter;

    /** Systems that Carom exported get their old layers back. The others take the free layers in order. */
    CollisionSystems(JsonNode root, List<JsonNode> filters) {
        anyFilter = !filters.isEmpty();
        root.path("extras").path(NAMES_KEY).properties().forEach(named -> {
            if (NUMBER.matcher(named.getKey()).matches()) {
                numbers.put(named.getValue().asText(), Integer.parseInt(named.getKey()));
                names.put(Integer.parseInt(named.getKey()), named.getValue().asText());
            }
        });
        Set<String> systems = new LinkedHashSet<>();
        for (String field : List.of(MEMBER_OF, ONLY, EXCEPT)) {
            filters.forEach(filter -> filter.path(field).forEach(system -> systems.add(system.asText())));
        }
        for (String system : systems) {
            if (system.startsWith(UNNAMED)
                    && NUMBER.matcher(system.substring(UNNAMED.length())).matches()) {
                numbers.putIfAbsent(system, Integer.parseInt(system.substring(UNNAMED.length())));
            }
        }
        Iterator<Integer> free = IntStream.rangeClosed(1, Integer.SIZE)
                .boxed()
                .filter(layer -> !numbers.containsValue(layer))
                .toList()
                .iterator();
        for (String system : systems) {
            if (!numbers.containsKey(system) && free.hasNext()) {
                int layer = free.next();
                numbers.put(system, layer);
                names.put(layer, system);
            }
        }
    }

    Map<Integer, String> layerNames() {
        return names;
    }

    /** A collider in no system is on every layer. An empty {@code collideWithSystems} lets it collide with nothing. */
    PhysicsLayer layers(JsonNode filter, String path, LevelReport report) {
        int layer = filter.path(MEMBER_OF).isEmpty()
                ? anyFilter ? PhysicsLayer.ALL : 1
                : bits(filter.path(MEMBER_OF), path, report);
        int mask = filter.path(ONLY).isArray() ? bits(filter.path(ONLY), path, report) : PhysicsLayer.ALL;
        return new PhysicsLayer(layer, mask & ~bits(filter.path(EXCEPT), path, report));
    }

    private int bits(JsonNode systems, String path, LevelReport report) {
        int bits = 0;
        for (JsonNode system : systems) {
            Integer layer = numbers.get(system.asText());
            if (layer == null) {
                report.approximated(
                        path, "The file has more than 32 collision systems. Those past the 31st share layer 32.");
            }
            bits |= 1 << (layer == null ? Integer.SIZE - 1 : layer - 1);
        }
        return bits;
    }
}
