package dev.carom.views.internal.tools.context;

import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.tools.snap.Snapping;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The tool in use, and the switches that the window remembers. */
public final class ToolOptions {
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);
    private final BooleanProperty localAxes = new SimpleBooleanProperty();
    private final BooleanProperty snaps = new SimpleBooleanProperty(true);
    private final BooleanProperty snapsToFaces = new SimpleBooleanProperty(true);
    private final ObjectProperty<Double> grid = new SimpleObjectProperty<>(Snapping.AUTOMATIC);
    private final ObjectProperty<Double> angle = new SimpleObjectProperty<>(5.0);
    private Tool lastSelecting = Tool.MOVE;

    /** The grids on offer, in metres. */
    public static final List<Double> GRIDS = List.of(Snapping.AUTOMATIC, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0);

    /** The angles on offer, in degrees. */
    public static final List<Double> ANGLES = List.of(1.0, 5.0, 15.0, 45.0, 90.0);

    ToolOptions(UserSettings settings) {
        settings.remember("tools.local-axes", localAxes);
        settings.remember("tools.snap", snaps);
        settings.remember("tools.snap.faces", snapsToFaces);
        settings.remember("tools.snap.grid", grid, text -> oneOf(GRIDS, text));
        settings.remember("tools.snap.angle", angle, text -> oneOf(ANGLES, text));
        tool.addListener((source, old, next) -> lastSelecting = next.selects() ? next : lastSelecting);
    }

    public ObjectProperty<Tool> tool() {
        return tool;
    }

    /** Ends an errand. */
    public void backToSelecting() {
        tool.set(lastSelecting);
    }

    public BooleanProperty localAxes() {
        return localAxes;
    }

    public BooleanProperty snaps() {
        return snaps;
    }

    public BooleanProperty snapsToFaces() {
        return snapsToFaces;
    }

    public ObjectProperty<Double> grid() {
        return grid;
    }

    public ObjectProperty<Double> angle() {
        return angle;
    }

    /** Returns what drags snap to. A key that is held turns the switch over for the moment. */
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
