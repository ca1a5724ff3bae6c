package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.ExportedBody;
import dev.carom.scene.internal.levels.common.LevelReport;
import java.util.List;
import java.util.Optional;

/**
 * Chooses the bounce values that make Godot behave most like Carom. Godot adds the two values of a pair, where Carom
 * takes the larger, so equal values of 0.5 would never come to rest there.
 *
 * <p>No pair ends up bouncier than in Carom. A static keeps only what it has over the bounciest dynamic body. Where two
 * dynamic bodies bounce, half of the second largest value moves from every dynamic body to every static, which leaves
 * those sums as they were. A negative result is what Godot calls absorbent.
 */
final class ExportedBounces {
    /** The material's metadata that keeps Carom's value, and the one that was written for it. */
    static final String KEY = "carom_bounce";

    private final double largest;
    private final double shift;

    ExportedBounces(List<ExportedBody> bodies) {
        double[] dynamic = bodies.stream()
                .filter(body -> body.kind() == BodyKind.DYNAMIC)
                .mapToDouble(body -> body.material().bounciness())
                .sorted()
                .toArray();
        largest = dynamic.length > 0 ? dynamic[dynamic.length - 1] : 0;
        shift = dynamic.length > 1 ? dynamic[dynamic.length - 2] / 2 : 0;
    }

    /** Returns the value to write, and reports it if it is not the body's own. */
    double of(ExportedBody body, LevelReport report) {
        double own = body.material().bounciness();
        double written =
                Decimals.tidy(body.kind() == BodyKind.DYNAMIC ? own - shift : Math.max(0, own - largest) + shift);
        if (written != Decimals.tidy(own)) {
            report.approximated(
                    body.name(),
                    "Its bounce of " + Decimals.plain(own) + " is written as " + Decimals.plain(written)
                            + ", because Godot adds the two bounces of a pair and Carom takes the larger.");
        }
        return written;
    }

    /** Returns a material's bounce for Carom: the original of an export, unless it was edited since. */
    static Optional<Double> original(Properties material) {
        double written = material.number("bounce", 0) * (material.flag("absorbent", false) ? -1 : 1);
        return material.metadata(KEY) instanceof Variant.Numbers pair
                        && pair.values.length == 2
                        && Math.abs(pair.values[1] - written) < 1e-6
                ? Optional.of(pair.values[0])
                : Optional.empty();
    }
}
