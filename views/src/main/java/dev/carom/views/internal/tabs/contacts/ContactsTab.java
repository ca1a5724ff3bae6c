package dev.carom.views.internal.tabs.contacts;

import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.analysis.RowPage;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import dev.carom.views.internal.tabs.parts.CsvExport;
import dev.carom.views.internal.tabs.parts.DataTable;
import dev.carom.views.internal.tabs.parts.QueryCacheKey;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.parts.TabToolbars;
import dev.carom.views.internal.tabs.parts.Verdicts;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** The table of a tick's contacts, or of its candidate pairs. Rows are made and sorted off the FX thread. */
public final class ContactsTab {
    private static final Duration PACE = Duration.millis(300);

    private final Session session;
    private final Viewport viewport;
    private final TabPage page;
    private final ContactsModel model;
    private final AsyncQuery query;
    private final QueryCacheKey cacheKey;
    private final Label summary = TabToolbars.note("");
    private final DataTable<ContactRow> contacts = new DataTable<>("contacts", PairColumns.contacts());
    private final DataTable<CandidateRow> candidates = new DataTable<>("candidates", PairColumns.candidates());
    private final ObservableValue<Optional<Comparator<ContactRow>>> contactOrder = contacts.sortElsewhere();
    private final ObservableValue<Optional<Comparator<CandidateRow>>> candidateOrder = candidates.sortElsewhere();

    private ContactsTab(Workbench workbench, TabPage page, ContactsModel model) {
        this.page = page;
        this.model = model;
        session = workbench.session();
        viewport = workbench.viewport();
        query = new AsyncQuery(session, summary::setText);
        cacheKey = new QueryCacheKey(session);
    }

    public static void install(Workbench workbench) {
        TabPage page = new TabPage(workbench, "Contacts");
        ContactsModel model = new ContactsModel(workbench.session());
        ContactJumps jumps = new ContactJumps(workbench.session());
        workbench.actions().add(jumps.previous.in(MenuGroup.SIMULATION_DEBUG));
        workbench.actions().add(jumps.next.in(MenuGroup.SIMULATION_DEBUG));
        page.fill(() -> new ContactsTab(workbench, page, model).content(jumps));
    }

    private Node content(ContactJumps jumps) {
        page.refresh(PACE, this::refresh)
                .alsoOn(
                        model.text,
                        model.followsSelection,
                        model.listsCandidates,
                        contactOrder,
                        candidateOrder,
                        session.playback().runningProperty());
        page.shown().addListener((source, old, shown) -> highlight());
        contacts.onChosen(row -> choose(row.a(), row.b(), row.point()));
        candidates.onChosen(row -> choose(row.a(), row.b(), row.point()));
        contacts.neverClippingNumbers();
        candidates.compact();
        summary.setId("contacts-summary");
        BorderPane pane = new BorderPane();
        pane.centerProperty().bind(model.listsCandidates.map(on -> on ? candidates.node() : contacts.node()));
        pane.setTop(bar(jumps));
        return pane;
    }

    private Node bar(ContactJumps jumps) {
        Node exportContacts = CsvExport.button(session, "contacts", contacts);
        Node exportCandidates = CsvExport.button(session, "candidates", candidates);
        exportContacts.visibleProperty().bind(model.listsCandidates.map(on -> !on));
        exportCandidates.visibleProperty().bind(model.listsCandidates);
        return TabToolbars.of(
                Buttons.labelled(Action.choice("Touching", model.listsCandidates, false)),
                Buttons.labelled(Action.choice("Candidate Pairs", model.listsCandidates, true)
                        .help("Every pair that the grid offers, and what became of it.")),
                new Separator(Orientation.VERTICAL),
                TabToolbars.filter("contacts-filter", "Name", model.text),
                Buttons.labelled(Action.toggle("Follow Selection", model.followsSelection)
                        .help("While something is selected, lists only its pairs.")),
                summary,
                TabToolbars.spring(),
                Buttons.labelled(jumps.previous),
                Buttons.labelled(jumps.next),
                new StackPane(exportContacts, exportCandidates));
    }

    private void refresh() {
        RowFilter filter = model.filter();
        contacts.mark(row -> isSelected(row.a(), row.b()));
        candidates.mark(row -> isSelected(row.a(), row.b()));
        highlight();
        if (model.listsCandidates.get()) {
            list(candidates, candidateOrder.getValue(), filter, Analyses::candidates);
        } else {
            list(
                    contacts,
                    contactOrder.getValue(),
                    filter,
                    (run, wanted) -> run.contacts().thenApplyAsync(all -> all.list(wanted)));
        }
    }

    private <T> void list(
            DataTable<T> table,
            Optional<Comparator<T>> order,
            RowFilter filter,
            BiFunction<Analyses, RowFilter, CompletableFuture<RowPage<T>>> question) {
        if (cacheKey.isNew(table, order, filter)) {
            query.ask(run -> question.apply(run, filter).thenApplyAsync(rows -> sorted(rows, order)), rows -> {
                table.setRows(rows.rows());
                table.setPlaceholder(model.emptiness(filter));
                summary.setText(model.summary(filter, rows));
                highlight();
            });
        }
    }

    private static <T> RowPage<T> sorted(RowPage<T> rows, Optional<Comparator<T>> order) {
        return order.map(by -> new RowPage<>(
                        rows.tick(), rows.rows().stream().sorted(by).toList(), rows.total()))
                .orElse(rows);
    }

    private boolean isSelected(ColliderId a, ColliderId b) {
        Selected.Pair pair = session.selection().get().contact().orElse(null);
        return pair != null
                && ((pair.a().equals(a) && pair.b().equals(b))
                        || (pair.a().equals(b) && pair.b().equals(a)));
    }

    /** Frames the point with room for the smaller of the two, since the other may be a whole floor. */
    private void choose(ColliderId a, ColliderId b, Vec3 point) {
        session.selection().selectContact(a, b);
        double size = Stream.of(a, b)
                .flatMap(id -> viewport.boundsOf(List.of(id)).stream())
                .mapToDouble(bounds -> bounds.halfExtents().length())
                .filter(Double::isFinite)
                .min()
                .orElse(1);
        if (point.isFinite()) {
            viewport.frame(Aabb.around(point, Vec3.all(size)));
        }
    }

    /** Draws the selected row's contact through whatever hides it. The rows lag behind a running view. */
    private void highlight() {
        ContactRow row = contacts.node().getSelectionModel().getSelectedItem();
        DebugDraw.Builder debugDraw =
                DebugDraw.builder().onTop(true).role(ColorRole.CONTACT).width(2.5);
        if (row != null
                && page.shown().getValue()
                && !model.listsCandidates.get()
                && !session.playback().runningProperty().get()) {
            double length = viewport.boundsOf(List.of(row.a()))
                    .map(bounds -> Math.min(2, bounds.halfExtents().length()))
                    .orElse(0.5);
            row.points().forEach(debugDraw::marker);
            debugDraw
                    .arrow(row.point(), row.point().plus(row.normal().times(length)))
                    .caption(row.point(), row.trigger() ? "trigger" : Verdicts.impulse(row.normalImpulse()));
        }
        viewport.setDebugDraw(this, debugDraw.build());
    }
}
