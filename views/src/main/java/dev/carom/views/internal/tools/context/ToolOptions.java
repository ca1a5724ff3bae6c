package dev.carom.views.internal.tools.context;

import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.tools.snap.Snapping;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The active tool, the selection tool to go back to, and the snapping options, which are remembered. */
public record ToolOptions(
        ObjectProperty<Tool> tool,
        ObjectProperty<Tool> lastSelecting,
        BooleanProperty localAxes,
        BooleanProperty snaps,
        BooleanProperty snapsToFaces,
        ObjectProperty<Double> grid,
        ObjectProperty<Double> angle) {

    /** The grids on offer, in metres. */
    public static final List<Double> GRIDS = List.of(Snapping.AUTOMATIC, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0);

    /** The angles on offer, in degrees. */
    public static final List<Double> ANGLES = List.of(1.0, 5.0, 15.0, 45.0, 90.0);

    ToolOptions(UserSettings settings) {
        this(
                new SimpleObjectProperty<>(Tool.MOVE),
                new SimpleObjectProperty<>(Tool.MOVE),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty(true),
                new SimpleBooleanProperty(true),
                new SimpleObjectProperty<>(Snapping.AUTOMATIC),
                new SimpleObjectProperty<>(5.0));
        settings.remember("tools.local-axes", localAxes);
        settings.remember("tools.snap", snaps);
        settings.remember("tools.snap.faces", snapsToFaces);
        settings.remember("tools.snap.grid", grid, text -> oneOf(GRIDS, text));
        settings.remember("tools.snap.angle", angle, text -> oneOf(ANGLES, text));
        tool.addListener((source, old, next) -> lastSelecting.set(next.selects() ? next : lastSelecting.get()));
    }

    /** Leaves a temporary tool for the last selection tool. */
    public void backToSelecting() {
        tool.set(lastSelecting.get());
    }

    /** Returns the snapping for a drag. {@code inverted} flips the Snap switch, as holding Ctrl does. */
    public Snapping snapping(boolean inverted) {
        return new Snapping(snaps.get() != inverted, grid.get(), angle.get(), snapsToFaces.get());
    }

    private static Double oneOf(List<Double> choices, String text) {
        Double value = Double.valueOf(text);
        if (!choices.contains(value)) {
            throw new IllegalArgumentException(text + " is not on offer");
        }
        return value;
    }
}
