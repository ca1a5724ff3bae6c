package dev.carom.views.internal.tabs.parts;

import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The columns of a table of joints. */
public final class JointColumns {
    /** A joint that bears this share of its break force is shown as a warning. */
    private static final double HIGH_LOAD = 0.8;

    private JointColumns() {}

    public static List<DataColumn<JointRow>> all() {
        return List.of(
                DataColumn.text("Joint", 140, JointRow::name),
                DataColumn.text("Type", 66, row -> row.joint().type().name().toLowerCase(Locale.ROOT)),
                DataColumn.text("A", 110, JointRow::nameA),
                DataColumn.text("B", 110, row -> row.joint().b().isNull() ? "the world" : row.nameB()),
                DataColumn.text("State", 120, JointColumns::state).colored(JointColumns::role),
                DataColumn.<JointRow>number(
                                "Value",
                                "° or m",
                                96,
                                3,
                                row -> row.unit().isEmpty()
                                        ? Double.NaN
                                        : row.state().value())
                        .help("How far A has turned or moved against B. For a distance joint, its length."),
                DataColumn.text("Limits", 110, JointColumns::limits),
                DataColumn.<JointRow>number(
                        "Force", "N", 90, 2, row -> row.state().force()),
                DataColumn.<JointRow>number(
                        "Torque", "N·m", 100, 2, row -> row.state().torque()),
                DataColumn.<JointRow>number(
                                "Error", "mm", 84, 2, row -> 1000 * row.state().error())
                        .help("How far its anchors are from where it should hold them."),
                DataColumn.<JointRow>number("Load", "%", 66, 0, row -> 100 * row.load())
                        .colored(row -> Optional.of(ColorRole.WARNING).filter(role -> row.load() >= HIGH_LOAD))
                        .help("Its force as a share of its breakForce."));
    }

    private static String state(JointRow row) {
        return row.state().isBroken()
                ? "broke in tick " + Counts.text(row.state().brokenAt())
                : row.isAtLimit() ? "at a limit" : "holds";
    }

    private static Optional<ColorRole> role(JointRow row) {
        return Optional.of(
                row.state().isBroken() ? ColorRole.ERROR : row.isAtLimit() ? ColorRole.WARNING : ColorRole.BOUNDS);
    }

    private static String limits(JointRow row) {
        PhysicsJoint joint = row.joint();
        String min = Verdicts.amount(joint.min());
        String max = Verdicts.amount(joint.max());
        String unit = row.unit().replace("m", " m");
        if (unit.isEmpty() || !(joint.hasMin() || joint.hasMax())) {
            return "";
        }
        return (!joint.hasMin() ? "up to " + max : !joint.hasMax() ? "from " + min : min + " to " + max) + unit;
    }
}
