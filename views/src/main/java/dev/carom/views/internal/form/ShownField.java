package dev.carom.views.internal.form;

import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.Role;
import java.util.List;

/**
 * A field in the units that people think in: a box's full size for its half extents, and degrees for radians. Files and
 * code keep the stored units.
 *
 * @param factor the shown number over the stored one
 */
record ShownField(FieldDescription description, double factor) {
    static ShownField of(FieldDescription stored) {
        if (stored.kind() == FieldKind.VECTOR && stored.name().equals("halfExtents")) {
            return scaled(
                    stored,
                    "size",
                    stored.unit(),
                    2,
                    "The full size on each local axis. Files store half of it, as halfExtents.");
        }
        boolean isNumeric = stored.kind() == FieldKind.VECTOR || stored.kind() == FieldKind.NUMBER;
        return isNumeric && stored.unit().matches("rad(/.*)?")
                ? scaled(stored, stored.name(), stored.unit().replace("rad", "°"), Math.toDegrees(1), stored.help())
                : new ShownField(stored, 1);
    }

    static FieldDescription describe(String name, FieldKind kind, String unit, double min, double max, String help) {
        return new FieldDescription(name, kind, unit, min, max, Role.AUTHORED, help, List.of(), List.of());
    }

    private static ShownField scaled(FieldDescription stored, String name, String unit, double factor, String help) {
        return new ShownField(
                describe(name, stored.kind(), unit, stored.min() * factor, stored.max() * factor, help), factor);
    }

    /** Converts one stored number, so that editing one axis of a vector leaves the bits of the others alone. */
    FieldValue number(FieldValue stored) {
        return factor == 1
                ? stored
                : stored.part(number -> (Double) number * factor, (old, shown) -> (Double) shown / factor);
    }
}
