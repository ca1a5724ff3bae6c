package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.Limit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns the flat tables of a binary {@code PackedScene} into the {@code [node]} sections of a text scene. */
final class PackedScenes {
    private static final int NONE = Integer.MAX_VALUE;

    /** On a parent it marks an index of a node path, and on an instance a placeholder. */
    private static final int FLAG = 1 << 30;

    private static final int INDEX_MASK = (1 << 24) - 1;
    private static final int NAME_BITS = 18;

    private final Properties bundle;
    private final List<Variant> names;
    private final List<Variant> variants;
    private final double[] words;
    private final List<String> paths = new ArrayList<>();
    private int position;

    PackedScenes(Properties bundle) {
        this.bundle = bundle;
        names = bundle.items("names");
        variants = bundle.items("variants");
        words = bundle.packed("nodes", 1);
    }

    void addNodes(GodotFile file) {
        int count = bundle.integer("node_count", 0);
        Limit.NODES.check(count, file.name());
        double[] ids = bundle.packed("node_ids", 1);
        for (int node = 0; node < count; node++) {
            Map<String, Variant> attributes = attributes();
            if (node < ids.length) {
                attributes.put("unique_id", new Variant.Numeric(ids[node]));
            }
            Map<String, Variant> properties = new LinkedHashMap<>();
            for (int left = next(); left > 0; left--) {
                properties.put(Properties.asText(names.get(next() & (FLAG - 1))), variants.get(next()));
            }
            int groups = next();
            position += Math.max(0, groups);
            file.add(new GodotFile.Section("node", new Properties(attributes), new Properties(properties)));
        }
    }

    /** A node starts with its parent, owner, type, name and index, and instance. */
    private Map<String, Variant> attributes() {
        Map<String, Variant> attributes = new HashMap<>();
        int parent = next();
        position++;
        int type = next();
        int nameAndIndex = next();
        int instance = next();
        Variant name = names.get(nameAndIndex & ((1 << NAME_BITS) - 1));
        attributes.put("name", name);
        attributes.put("index", new Variant.Numeric((nameAndIndex >> NAME_BITS) - 1));
        if (paths.isEmpty()) {
            paths.add(".");
            instance = bundle.integer("base_scene", instance);
        } else {
            String above = (parent & FLAG) == 0
                    ? paths.get(parent)
                    : Properties.asText(bundle.items("node_paths").get(parent & INDEX_MASK));
            Limit.NODE_DEPTH.check(above.chars().filter(letter -> letter == '/').count(), Properties.asText(name));
            attributes.put("parent", new Variant.Text(above));
            paths.add(above + "/" + Properties.asText(name));
        }
        if (instance >= 0) {
            attributes.put(
                    (instance & FLAG) == 0 ? "instance" : "instance_placeholder", variants.get(instance & INDEX_MASK));
        } else if (type != NONE) {
            attributes.put("type", names.get(type));
        }
        return attributes;
    }

    private int next() {
        return (int) words[position++];
    }
}
