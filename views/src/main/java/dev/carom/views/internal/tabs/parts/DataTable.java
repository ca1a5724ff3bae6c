package dev.carom.views.internal.tabs.parts;

import dev.carom.debug.internal.analysis.Csv;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A dense table of immutable rows. It keeps its sort order and its place when the rows are replaced. */
public final class DataTable<T> {
    private static final double ROW_HEIGHT = 20;
    private static final double MIN_TEXT_WIDTH = 60;
    private static final double MAX_NAME_WIDTH = 200;
    private static final double SCROLL_BAR_WIDTH = 12;

    private final TableView<T> view = new TableView<>();
    private final Label placeholder = TabToolbars.note("");
    private final List<DataColumn<T>> columns;
    private final Map<TableColumn<T, ?>, DataColumn<T>> described = new HashMap<>();
    private final ReadOnlyObjectWrapper<Optional<Comparator<T>>> order = new ReadOnlyObjectWrapper<>(Optional.empty());
    private List<T> given = List.of();
    private Predicate<T> marked = row -> false;
    private Consumer<T> chosen = row -> {};
    private @Nullable Function<T, String> rowHelp;
    private boolean sortsItself = true;

    public DataTable(String id, List<DataColumn<T>> columns) {
        this.columns = List.copyOf(columns);
        view.setId(id);
        view.getStyleClass().add("dense-table");
        view.setFixedCellSize(ROW_HEIGHT);
        view.setPlaceholder(placeholder);
        placeholder.getStyleClass().add("hint");
        placeholder.setWrapText(true);
        columns.forEach(this::add);
        view.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_SUBSEQUENT_COLUMNS);
        view.setSortPolicy(table -> {
            reorder();
            return true;
        });
        view.setRowFactory(table -> row());
        view.addEventHandler(KeyEvent.KEY_RELEASED, this::chooseByKey);
    }

    public TableView<T> node() {
        return view;
    }

    /** Keeps the columns at their own widths, where a few would otherwise lie far apart. */
    public DataTable<T> compact() {
        view.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        return this;
    }

    /** Scrolls sideways when the numbers would not fit. Only the columns of text give way. */
    public DataTable<T> neverClippingNumbers() {
        described.forEach((shown, column) -> shown.setMinWidth(column.isNumeric() ? column.width() : MIN_TEXT_WIDTH));
        double least = SCROLL_BAR_WIDTH
                + described.keySet().stream()
                        .mapToDouble(TableColumn::getMinWidth)
                        .sum();
        view.widthProperty()
                .subscribe(width -> view.setColumnResizePolicy(
                        width.doubleValue() < least
                                ? TableView.UNCONSTRAINED_RESIZE_POLICY
                                : TableView.CONSTRAINED_RESIZE_POLICY_SUBSEQUENT_COLUMNS));
        return this;
    }

    /** Says what stands in place of an empty table. */
    public void setPlaceholder(String text) {
        placeholder.setText(text);
    }

    /** Registers a listener for each row that the user clicks or moves to with the keys. */
    public void onChosen(Consumer<T> listener) {
        chosen = listener;
    }

    public void explainRows(Function<T, String> tooltip) {
        rowHelp = tooltip;
    }

    /** Returns the rows in the order shown. */
    public List<T> rows() {
        return List.copyOf(view.getItems());
    }

    public void setRows(List<T> rows) {
        given = rows;
        List<T> shown = new ArrayList<>(rows);
        if (sortsItself) {
            order.get().ifPresent(shown::sort);
        }
        view.getItems().setAll(shown);
        mark(marked);
    }

    /** Leaves the sorting to whoever gives the rows, who hears of each order that the user asks for. */
    public ReadOnlyObjectProperty<Optional<Comparator<T>>> sortElsewhere() {
        sortsItself = false;
        return order.getReadOnlyProperty();
    }

    /** Highlights the first row that fits, now and whenever the rows are replaced. */
    public void mark(Predicate<T> fits) {
        marked = fits;
        List<T> rows = view.getItems();
        IntStream.range(0, rows.size())
                .filter(index -> fits.test(rows.get(index)))
                .findFirst()
                .ifPresentOrElse(view.getSelectionModel()::clearAndSelect, view.getSelectionModel()::clearSelection);
    }

    /** Returns rows as a CSV file with this table's columns, at full precision. Any thread may call this. */
    String csv(List<T> rows) {
        return Csv.of(
                columns.stream()
                        .flatMap(column -> column.csvHeadings().stream())
                        .toList(),
                rows.stream().map(this::cellsOf).toList());
    }

    private List<Object> cellsOf(T row) {
        List<Object> cells = new ArrayList<>();
        columns.forEach(column -> cells.addAll(column.cells().apply(row)));
        return cells;
    }

    private void add(DataColumn<T> column) {
        TableColumn<T, T> shown = new TableColumn<>();
        Label title = new Label(column.title());
        HBox heading = new HBox(title);
        heading.getStyleClass().add("heading");
        if (!column.unit().isEmpty()) {
            heading.getChildren().add(Labels.styled(column.unit(), "unit"));
        }
        if (!column.help().isEmpty()) {
            Buttons.explain(title, column::help);
        }
        // A heading takes the whole width of its column, so that it can stand over the numbers' right edge.
        heading.prefWidthProperty().bind(shown.widthProperty());
        shown.setGraphic(heading);
        shown.getStyleClass().add(column.isNumeric() ? "numeric" : "textual");
        shown.setPrefWidth(column.width());
        shown.setReorderable(false);
        shown.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        shown.setCellFactory(unused -> new Cell<>(column));
        described.put(shown, column);
        view.getColumns().add(shown);
    }

    private void reorder() {
        if (view.getSortOrder().isEmpty() && order.get().isEmpty()) {
            return;
        }
        order.set(view.getSortOrder().stream().map(this::orderOf).reduce(Comparator::thenComparing));
        if (sortsItself) {
            setRows(given);
        }
    }

    private Comparator<T> orderOf(TableColumn<T, ?> shown) {
        Comparator<T> ascending = Objects.requireNonNull(described.get(shown)).order();
        return shown.getSortType() == TableColumn.SortType.ASCENDING ? ascending : ascending.reversed();
    }

    private TableRow<T> row() {
        TableRow<T> row = new TableRow<>();
        row.setOnMouseEntered(event -> row.setTooltip(
                rowHelp == null || row.isEmpty() ? null : Buttons.tooltip(rowHelp.apply(row.getItem()))));
        row.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!row.isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                chosen.accept(row.getItem());
            }
        });
        return row;
    }

    private void chooseByKey(KeyEvent event) {
        T row = view.getSelectionModel().getSelectedItem();
        if (row != null && (event.getCode().isNavigationKey() || event.getCode() == KeyCode.ENTER)) {
            chosen.accept(row);
        }
    }

    private static final class Cell<T> extends TableCell<T, T> {
        private final DataColumn<T> column;

        Cell(DataColumn<T> column) {
            this.column = column;
            setOnMouseEntered(event -> setTooltip(isClipped() ? Buttons.tooltip(getText()) : null));
        }

        private boolean isClipped() {
            Text whole = new Text(getText());
            whole.setFont(getFont());
            return whole.getLayoutBounds().getWidth() > getWidth() - snappedLeftInset() - snappedRightInset();
        }

        @Override
        protected void updateItem(@Nullable T row, boolean empty) {
            super.updateItem(row, empty);
            String text = row == null ? "" : column.text().apply(row);
            setText(text);
            // The end of a path says most, and the start of a sentence.
            setTextOverrun(
                    column.width() <= MAX_NAME_WIDTH && text.contains("/")
                            ? OverrunStyle.LEADING_ELLIPSIS
                            : OverrunStyle.ELLIPSIS);
            setStyle(Optional.ofNullable(row)
                    .flatMap(column.role())
                    .map(role -> "-fx-text-fill: " + role.cssName())
                    .orElse(""));
        }
    }
}
