package dev.carom.scene;

import dev.carom.scene.internal.JsonText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * An entry's components or a scene's singletons: at most one record of each type, in file order.
 *
 * @param unknown the JSON of those whose type is not known, by name
 */
record ComponentSet(List<Record> records, Map<String, String> unknown) {
    static final ComponentSet NONE = new ComponentSet(List.of(), Map.of());

    <T extends Record> Optional<T> find(Class<T> type) {
        for (int index = 0; index < records.size(); index++) {
            if (records.get(index).getClass() == type) {
                return Optional.of(type.cast(records.get(index)));
            }
        }
        return Optional.empty();
    }

    ComponentSet with(Collection<? extends Record> added) {
        List<Record> changed = new ArrayList<>(records);
        ComponentSet rest = this;
        for (Record record : added) {
            changed.removeIf(old -> old.getClass() == record.getClass());
            changed.add(record);
            rest = rest.withoutUnknown(record.getClass().getSimpleName());
        }
        changed.sort(SceneTypes.ORDER);
        return new ComponentSet(List.copyOf(changed), rest.unknown);
    }

    ComponentSet without(Class<? extends Record> type) {
        return new ComponentSet(
                records.stream().filter(old -> old.getClass() != type).toList(), unknown);
    }

    ComponentSet withUnknown(String name, String json) {
        Map<String, String> changed = new TreeMap<>(withoutUnknown(name).unknown);
        changed.put(name, JsonText.normalize(json));
        List<Record> others = records.stream()
                .filter(old -> !old.getClass().getSimpleName().equalsIgnoreCase(name))
                .toList();
        return new ComponentSet(others, Collections.unmodifiableMap(changed));
    }

    ComponentSet withoutUnknown(String name) {
        if (unknown.isEmpty()) {
            return this;
        }
        Map<String, String> changed = new TreeMap<>(unknown);
        changed.keySet().removeIf(name::equalsIgnoreCase);
        return new ComponentSet(records, Collections.unmodifiableMap(changed));
    }
}
