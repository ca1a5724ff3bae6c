package dev.carom.ecs;

import java.util.List;

/**
 * All that tools know of a component. It is plain data, so it also describes a component whose class is absent.
 *
 * @param name the record's simple name, which is its key in a scene file
 */
public record Description(String name, String help, Role role, List<FieldDescription> fields) {
    public Description {
        fields = List.copyOf(fields);
    }

    /**
     * Returns the position of a field.
     *
     * @throws IllegalArgumentException if there is no such field
     */
    public int indexOf(String field) {
        for (int index = 0; index < fields.size(); index++) {
            if (fields.get(index).name().equals(field)) {
                return index;
            }
        }
        throw new IllegalArgumentException(name + " has no field '" + field + "'; it has "
                + fields.stream().map(FieldDescription::name).toList());
    }
}
