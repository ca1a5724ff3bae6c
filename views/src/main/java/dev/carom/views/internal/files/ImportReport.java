package dev.carom.views.internal.files;

import dev.carom.scene.internal.levels.LevelNote;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** How the open scene differs from what it was read from. A panel shows it. */
public final class ImportReport {
    private final ReadOnlyObjectWrapper<List<Row>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private Runnable onShow = () -> {};

    /** What a row means for collisions, the most serious first. */
    public enum Effect {
        CONFLICT("Conflict"),
        MISSING("May be missing"),
        DIFFERS("Differs"),
        NOTE("Note"),
        INACTIVE("Never collides");

        private final String label;

        Effect(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** One line of the report. Its path is a node's, or the empty text. */
    public record Row(Effect effect, String path, String text) {
        static Row of(LevelNote note) {
            Effect effect = switch (note.kind()) {
                case UNREAD -> Effect.MISSING;
                case APPROXIMATED -> Effect.DIFFERS;
                case SKIPPED, ART -> Effect.INACTIVE;
            };
            return new Row(effect, LevelNote.printable(note.path()), LevelNote.printable(note.reason()));
        }

        static Row note(String text) {
            return new Row(Effect.NOTE, "", text);
        }
    }

    public ReadOnlyObjectProperty<List<Row>> rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    public void setOnShow(Runnable listener) {
        onShow = listener;
    }

    void show() {
        onShow.run();
    }

    void set(List<Row> all) {
        rows.set(all.stream().sorted(Comparator.comparing(Row::effect)).toList());
    }

    /** Shows the panel, unless all that the report lists is out of play in its source too. */
    void showIfItMatters() {
        if (rows.get().stream().anyMatch(row -> row.effect != Effect.INACTIVE)) {
            show();
        }
    }
}
