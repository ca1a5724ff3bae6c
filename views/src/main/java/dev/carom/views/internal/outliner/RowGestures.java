package dev.carom.views.internal.outliner;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * Selecting rows with the pointer and the arrow keys. The list's own selection model is not used: it keeps a second
 * copy of the selection, and takes seconds over 100,000 rows.
 */
final class RowGestures {
    private final OutlinerModel model;
    private final ListView<OutlinerRow> list;
    private final Runnable onDoubleClick;
    private final IntConsumer reveal;
    private int anchor;
    private int lead;
    private boolean isSelecting;

    RowGestures(OutlinerModel model, ListView<OutlinerRow> list, Runnable onDoubleClick, IntConsumer reveal) {
        this.model = model;
        this.list = list;
        this.onDoubleClick = onDoubleClick;
        this.reveal = reveal;
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    }

    /** Returns whether the selection is being changed from here, and so needs no revealing. */
    boolean isSelecting() {
        return isSelecting;
    }

    void leadFrom(int index) {
        anchor = index;
        lead = index;
    }

    Optional<OutlinerRow> leadRow() {
        return lead >= 0 && lead < model.rows().size()
                ? Optional.of(model.rows().get(lead))
                : Optional.empty();
    }

    void pressed(MouseEvent event, int index) {
        list.requestFocus();
        if (index >= model.rows().size()) {
            model.select(List.of());
            return;
        }
        OutlinerRow row = model.rows().get(index);
        if (event.isShortcutDown()) {
            leadFrom(index);
            selecting(() -> model.toggle(row));
        } else if (event.isShiftDown() || !model.isSelected(row)) {
            moveTo(index, event.isShiftDown());
        } else {
            // It stays selected with the others, so that they can be dragged or get a menu together.
            leadFrom(index);
        }
    }

    void clicked(MouseEvent event, int index) {
        boolean isPlain = event.getButton() == MouseButton.PRIMARY && !event.isShortcutDown() && !event.isShiftDown();
        if (isPlain && event.isStillSincePress() && index < model.rows().size()) {
            moveTo(index, false);
            if (event.getClickCount() == 2) {
                onDoubleClick.run();
            }
        }
    }

    private void keyPressed(KeyEvent event) {
        int page = 15;
        switch (event.getCode()) {
            case UP -> moveTo(lead - 1, event.isShiftDown());
            case DOWN -> moveTo(lead + 1, event.isShiftDown());
            case PAGE_UP -> moveTo(lead - page, event.isShiftDown());
            case PAGE_DOWN -> moveTo(lead + page, event.isShiftDown());
            case END -> moveTo(model.rows().size() - 1, event.isShiftDown());
            case LEFT -> leadRow().ifPresent(this::foldOrClimb);
            case RIGHT -> leadRow().ifPresent(this::unfold);
            default -> {
                return;
            }
        }
        event.consume();
        reveal.accept(lead);
    }

    private void foldOrClimb(OutlinerRow row) {
        if (row instanceof OutlinerRow.Folder folder && model.isOpen(folder)) {
            model.setOpen(folder, false);
        } else if (row.depth() > 0) {
            moveTo(model.rows().indexOf(row.parent()), false);
        }
    }

    private void unfold(OutlinerRow row) {
        if (row instanceof OutlinerRow.Folder folder) {
            model.setOpen(folder, true);
        }
    }

    private void moveTo(int index, boolean extend) {
        List<OutlinerRow> rows = model.rows();
        if (rows.isEmpty()) {
            return;
        }
        lead = Math.max(0, Math.min(rows.size() - 1, index));
        anchor = extend ? Math.max(0, Math.min(anchor, rows.size() - 1)) : lead;
        List<OutlinerRow> range = rows.subList(Math.min(anchor, lead), Math.max(anchor, lead) + 1);
        // A range that passes an open folder takes the rows that it covers, and not all the folder's.
        List<OutlinerRow> chosen = range.stream()
                .filter(row -> range.size() == 1 || !(row instanceof OutlinerRow.Folder folder && model.isOpen(folder)))
                .toList();
        selecting(() -> model.select(chosen));
    }

    private void selecting(Runnable change) {
        isSelecting = true;
        try {
            change.run();
        } finally {
            isSelecting = false;
        }
    }
}
