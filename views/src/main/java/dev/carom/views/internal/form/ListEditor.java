package dev.carom.views.internal.form;

import dev.carom.ecs.FieldDescription;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Buttons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A list whose items can be edited, added and removed. One as long as a mesh's is only counted. */
final class ListEditor {
    private static final int MAX_ITEMS = 32;
    private static final int DIFFERENT_SIZES = -1;

    private final FieldRows rows;
    private final FieldDescription item;
    private final FieldValue value;
    private final String id;
    private final boolean editable;
    private final ErrorLabel reason;
    private final Label count = new Label();
    private final ButtonBase add;
    private final VBox items = new VBox();
    private final List<Runnable> refreshes = new ArrayList<>();
    private int shownSize = Integer.MIN_VALUE;

    ListEditor(
            FieldRows rows, FieldDescription list, FieldValue value, String id, boolean editable, ErrorLabel reason) {
        this.rows = rows;
        this.value = value;
        this.id = id;
        this.editable = editable;
        this.reason = reason;
        item = list.parts().get(0);
        add = Buttons.icon("Add an Item", Feather.PLUS, () -> edit(this::append));
        add.setId(id + "-add");
        count.getStyleClass().add("muted");
        count.setId(id);
        items.getStyleClass().add("items");
    }

    Region header() {
        BorderPane header = new BorderPane(null, null, add, null, count);
        BorderPane.setAlignment(count, Pos.CENTER_LEFT);
        return header;
    }

    Node items() {
        return items;
    }

    void refresh() {
        int size = value.part(list -> ((List<?>) list).size(), (list, ignored) -> list)
                .common()
                .map(Integer.class::cast)
                .orElse(DIFFERENT_SIZES);
        if (size != shownSize) {
            shownSize = size;
            rebuild(size);
        }
        refreshes.forEach(Runnable::run);
    }

    private void rebuild(int size) {
        boolean isListed = size != DIFFERENT_SIZES && size <= MAX_ITEMS;
        count.setText(size == DIFFERENT_SIZES ? "Different lengths" : Counts.text(size, "item", "items"));
        add.setVisible(editable && isListed && size < MAX_ITEMS);
        refreshes.clear();
        items.getChildren().clear();
        for (int index = 0; isListed && index < size; index++) {
            int at = index;
            ButtonBase remove = Buttons.icon("Remove This Item", Feather.MINUS, () -> edit(list -> list.remove(at)));
            remove.setId(id + "-" + (index + 1) + "-remove");
            remove.setVisible(editable);
            FieldEditor editor =
                    rows.item(item, value.item(index), id + "-" + (index + 1), index + 1, editable, remove);
            items.getChildren().add(editor.node());
            refreshes.add(editor.refresh());
        }
    }

    private void edit(Consumer<List<Object>> change) {
        reason.accept(value.change(old -> {
            List<Object> list = new ArrayList<>((List<?>) old);
            change.accept(list);
            return list;
        }));
        refresh();
    }

    /** A new point goes on in the direction of the last two; anything else starts as a copy of the last item. */
    private void append(List<Object> list) {
        if (list.isEmpty()) {
            list.add(rows.firstItem(item));
        } else if (list.get(list.size() - 1) instanceof Vec3 last) {
            list.add(last.plus(list.size() > 1 ? last.minus((Vec3) list.get(list.size() - 2)) : Vec3.X));
        } else {
            list.add(list.get(list.size() - 1));
        }
    }
}
