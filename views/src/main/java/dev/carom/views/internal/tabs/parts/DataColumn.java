package dev.carom.views.internal.tabs.parts;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.session.NaturalOrder;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * A column of a {@link DataTable}: how it reads, sorts and exports.
 *
 * @param unit shown after the title, or empty
 * @param width in pixels; the columns share what is left over in proportion
 * @param parts what its cells in a CSV file are called, after the title: one empty name, or x, y and z
 * @param cells its exact values, one for each part
 */
public record DataColumn<T>(
        String title,
        String unit,
        String help,
        double width,
        boolean isNumeric,
        Function<T, String> text,
        Function<T, Optional<ColorRole>> role,
        Comparator<T> order,
        List<String> parts,
        Function<T, List<?>> cells) {

    /** Returns a column of text. It sorts {@code ball#9} before {@code ball#10}. */
    public static <T> DataColumn<T> text(String title, double width, Function<T, String> value) {
        Comparator<T> order = Comparator.comparing(value, NaturalOrder::compare);
        return plain(title, "", width, false, value, order, row -> List.of(value.apply(row)));
    }

    public static <T> DataColumn<T> whole(String title, String unit, double width, ToLongFunction<T> value) {
        return plain(
                title,
                unit,
                width,
                true,
                row -> Counts.text(value.applyAsLong(row)),
                Comparator.comparingLong(value),
                row -> List.of(value.applyAsLong(row)));
    }

    /** Returns a column of numbers whose decimal points line up. NaN shows as a dash. */
    public static <T> DataColumn<T> number(
            String title, String unit, double width, int decimals, ToDoubleFunction<T> value) {
        return plain(
                title,
                unit,
                width,
                true,
                row -> fixed(value.applyAsDouble(row), decimals),
                Comparator.comparingDouble(value),
                row -> List.of(value.applyAsDouble(row)));
    }

    /** Returns a column that shows all three numbers of a vector. It sorts by height. */
    public static <T> DataColumn<T> vector(
            String title, String unit, double width, int decimals, Function<T, Vec3> value) {
        List<String> axes = List.of("x", "y", "z");
        return new DataColumn<>(
                title,
                unit,
                "",
                width,
                true,
                value.andThen(v -> fixed(v, decimals)),
                row -> Optional.empty(),
                Comparator.comparing(value.andThen(Vec3::y)),
                axes,
                value.andThen(v -> List.of(v.x(), v.y(), v.z())));
    }

    /** Returns a column that shows and sorts by a vector's length, and exports all three numbers. */
    public static <T> DataColumn<T> length(
            String title, String unit, double width, int decimals, Function<T, Vec3> value) {
        DataColumn<T> shown =
                number(title, unit, width, decimals, row -> value.apply(row).length());
        DataColumn<T> saved = vector(title, unit, width, decimals, value);
        return new DataColumn<>(
                title, unit, "", width, true, shown.text, shown.role, shown.order, saved.parts, saved.cells);
    }

    /** Colours some cells. */
    public DataColumn<T> colored(Function<T, Optional<ColorRole>> role) {
        return new DataColumn<>(title, unit, help, width, isNumeric, text, role, order, parts, cells);
    }

    /** Gives the heading a tooltip. */
    public DataColumn<T> help(String help) {
        return new DataColumn<>(title, unit, help, width, isNumeric, text, role, order, parts, cells);
    }

    /** Writes a number with this many decimals, and no sign on a zero. */
    public static String fixed(double value, int decimals) {
        if (Double.isNaN(value)) {
            return "–";
        }
        String text = String.format(Locale.ROOT, Math.abs(value) < 1e7 ? "%." + decimals + "f" : "%.2e", value);
        return text.matches("-[0.]*") ? text.substring(1) : text;
    }

    public static String fixed(Vec3 vector, int decimals) {
        return fixed(vector.x(), decimals) + ", " + fixed(vector.y(), decimals) + ", " + fixed(vector.z(), decimals);
    }

    List<String> csvHeadings() {
        return parts.stream()
                .map(part -> (title + " " + part).strip() + (unit.isEmpty() ? "" : " (" + unit + ")"))
                .toList();
    }

    private static <T> DataColumn<T> plain(
            String title,
            String unit,
            double width,
            boolean isNumeric,
            Function<T, String> text,
            Comparator<T> order,
            Function<T, List<?>> cells) {
        return new DataColumn<>(
                title, unit, "", width, isNumeric, text, row -> Optional.empty(), order, List.of(""), cells);
    }
}
