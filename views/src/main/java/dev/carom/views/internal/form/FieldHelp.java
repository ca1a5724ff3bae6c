package dev.carom.views.internal.form;

import dev.carom.ecs.FieldDescription;
import dev.carom.physics.PhysicsLimits;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text that hovering over a field's label shows. */
final class FieldHelp {
    private static final int DIGITS = 10;

    private FieldHelp() {}

    static String of(FieldDescription field) {
        String title = field.name() + (field.unit().isEmpty() ? "" : "  (" + field.unit() + ")");
        return Stream.of(title, field.help(), range(field))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static String range(FieldDescription field) {
        if (field.max() == PhysicsLimits.UNSET) {
            return "Empty the field to unset it.";
        }
        String least = NumberText.format(field.min(), DIGITS);
        String most = NumberText.format(field.max(), DIGITS);
        if (Double.isInfinite(field.min())) {
            return Double.isInfinite(field.max()) ? "" : "At most " + most + ".";
        }
        return Double.isInfinite(field.max()) ? "At least " + least + "." : "From " + least + " to " + most + ".";
    }
}
