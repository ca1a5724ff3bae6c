package dev.carom.views.internal.tabs.parts;

import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.Optional;

/** How the engine's verdicts on a pair read and look. */
public final class Verdicts {
    private Verdicts() {}

    /** Returns a verdict's code in a few words. */
    public static String title(String verdict) {
        return switch (verdict) {
            case "not-alive" -> "Not both there";
            case "neither-moves" -> "Neither moves";
            case "untested-shapes" -> "Shapes never tested";
            case "same-main" -> "Parts of one entity";

            case "layer-mask" -> "Masked out";
            case "outside-map" -> "Outside the map";
            case "between-updates" -> "Between checks";
            case "over-budget" -> "Dropped by a cap";
            default -> DisplayNames.label(verdict);
        };
    }

    /** Returns the colour of a contact, of a trigger, of a plain miss, or of whatever kept the two from colliding. */
    public static ColorRole role(String verdict) {
        return switch (verdict) {
            case "touching" -> ColorRole.CONTACT;
            case "trigger" -> ColorRole.TRIGGER;
            case "apart", "not-alive", "neither-moves" -> ColorRole.BOUNDS;
            default -> ColorRole.ERROR;
        };
    }

    public static DataColumn<CandidateRow> column() {
        return DataColumn.<CandidateRow>text("Verdict", 130, row -> title(row.verdict()))
                .colored(row -> Optional.of(role(row.verdict())));
    }

    public static DataColumn<CandidateRow> gapColumn() {
        return DataColumn.number("Gap", "m", 80, 4, CandidateRow::gap)
                .help("Between their surfaces. It is negative in an overlap.");
    }

    /** Returns a gap as in "0.25 m apart" or "0.002 m deep". */
    public static String gap(double gap) {
        return amount(gap).equals("0") ? "just touching" : amount(Math.abs(gap)) + (gap < 0 ? " m deep" : " m apart");
    }

    public static String impulse(double impulse) {
        return Double.isNaN(impulse) ? "impulse unknown" : amount(impulse) + " N·s";
    }

    /** Returns a number to three digits, as the engine's own sentences have them. */
    public static String amount(double number) {
        return dev.carom.debug.internal.tick.ValueText.rounded(Math.abs(number) < 1e-7 ? 0 : number);
    }
}
