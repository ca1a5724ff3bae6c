package dev.carom.views.internal.session;

import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Counts;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names as the window writes them. */
public final class DisplayNames {
    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");

    private DisplayNames() {}

    /** Turns {@code halfExtents} into "Half extents". */
    public static String label(String camelCase) {
        String words = WORD_START.matcher(camelCase).replaceAll(" ").toLowerCase(Locale.ROOT);
        return words.isEmpty() ? "" : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Returns a layer's name, or else its number. Layers count from 1. */
    public static String layer(Map<Integer, String> names, int layer) {
        return names.getOrDefault(layer, "Layer " + layer);
    }

    /** Returns the name of an undo step, such as "Move ramp" or "Move 3 Entries". */
    public static String step(String verb, List<SceneEntry> entries) {
        if (entries.size() != 1) {
            return verb + " " + Counts.text(entries.size()) + " Entries";
        }
        String name = entries.get(0).name();
        return verb + " " + name.substring(name.lastIndexOf('/') + 1);
    }

    /** Returns "All", "None", "World, Balls" or "All but Ghosts". */
    public static String layers(int bits, Map<Integer, String> names) {
        if (bits == 0 || bits == PhysicsLayer.ALL) {
            return bits == 0 ? "None" : "All";
        }
        boolean isMost = Integer.bitCount(bits) > Integer.SIZE / 2;
        int listed = isMost ? ~bits : bits;
        return IntStream.range(0, Integer.SIZE)
                .filter(bit -> (listed >>> bit & 1) != 0)
                .mapToObj(bit -> layer(names, bit + 1))
                .collect(Collectors.joining(", ", isMost ? "All but " : "", ""));
    }
}
