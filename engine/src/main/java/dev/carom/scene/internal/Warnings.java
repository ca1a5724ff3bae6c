package dev.carom.scene.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Collects a file's warnings: one line for each kind, however many entities it concerns. */
final class Warnings {
    private static final int MAX_LINES = 100;

    private record Group(int line, String entity, String text, int count) {}

    private final Map<String, Group> groups = new LinkedHashMap<>();
    private int leftOut;

    void add(String kind, int line, String entity, Supplier<String> text) {
        Group first = groups.get(kind);
        if (first != null) {
            groups.put(kind, new Group(first.line, first.entity, first.text, first.count + 1));
        } else if (groups.size() < MAX_LINES) {
            groups.put(kind, new Group(line, entity, text.get(), 1));
        } else {
            leftOut++;
        }
    }

    List<String> lines(String file) {
        List<String> lines = new ArrayList<>();
        for (Group group : groups.values()) {
            String entity = group.entity.isEmpty() ? "" : ", \"" + JsonText.shown(group.entity) + "\"";
            String others = group.count > 1 ? " and " + Counts.text(group.count - 1L) + " more" : "";
            lines.add((file.isEmpty() ? "" : file + ", ") + "line " + group.line + entity + others + ": " + group.text);
        }
        if (leftOut > 0) {
            lines.add(Counts.text(leftOut) + " more warnings are not shown");
        }
        return lines;
    }
}
