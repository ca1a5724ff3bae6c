package dev.carom.views.internal.session;

import dev.carom.physics.ColliderId;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The one selection that the view, the outliner and every table share. Entries stay selected across Play and Stop. */
public final class Selection {
    private final Document document;
    private final FrameFeed feed;
    private final ReadOnlyObjectWrapper<Selected> selected = new ReadOnlyObjectWrapper<>(Selected.NOTHING);
    private final ReadOnlyObjectWrapper<List<ColliderId>> colliders = new ReadOnlyObjectWrapper<>(List.of());

    private final ObjectBinding<List<SceneEntry>> entries;

    Selection(Document document, FrameFeed feed) {
        this.document = document;
        this.feed = feed;
        entries = Bindings.createObjectBinding(this::findEntries, selected, document.sceneProperty());
        document.sceneProperty().addListener((source, old, scene) -> dropMissing(scene));
        feed.frameProperty().addListener((source, old, frame) -> {
            if (!frame.entries().equals(old.entries())) {
                resolve();
            }
        });
    }

    public Selected get() {
        return selected.get();
    }

    public ReadOnlyObjectProperty<Selected> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    /** Returns the selected entries as they are now. */
    public List<SceneEntry> entries() {
        return entries.get();
    }

    /** Returns all that is selected, as the latest frame names it. */
    public List<ColliderId> colliders() {
        return colliders.get();
    }

    public ReadOnlyObjectProperty<List<ColliderId>> collidersProperty() {
        return colliders.getReadOnlyProperty();
    }

    public void set(Selected next) {
        if (!next.equals(get())) {
            selected.set(next);
            resolve();
        }
    }

    public void clear() {
        set(Selected.NOTHING);
    }

    public void selectEntries(Collection<Integer> ids) {
        set(new Selected(new LinkedHashSet<>(ids), Set.of(), Optional.empty()));
    }

    /** Selects things of the latest frame: by their entries, where they have one. */
    public void select(Collection<ColliderId> ids) {
        set(split(ids, Optional.empty()));
    }

    public void selectContact(ColliderId a, ColliderId b) {
        set(split(List.of(a, b), Optional.of(new Selected.Pair(a, b))));
    }

    public void add(Collection<ColliderId> ids) {
        combine(split(ids, Optional.empty()), true);
    }

    public void addEntries(Collection<Integer> ids) {
        combine(new Selected(new LinkedHashSet<>(ids), Set.of(), Optional.empty()), true);
    }

    /** Adds something, or takes it out if it is selected already. */
    public void toggle(ColliderId id) {
        combine(split(List.of(id), Optional.empty()), !colliders().contains(id));
    }

    /** Forgets what only the run knew. */
    void keepOnlyEntries() {
        selectEntries(get().entries());
    }

    private void combine(Selected change, boolean adds) {
        set(new Selected(
                combine(get().entries(), change.entries(), adds),
                combine(get().bodies(), change.bodies(), adds),
                Optional.empty()));
    }

    private static <T> Set<T> combine(Set<T> present, Set<T> change, boolean adds) {
        Set<T> result = new LinkedHashSet<>(present);
        change.forEach(adds ? result::add : result::remove);
        return result;
    }

    private Selected split(Collection<ColliderId> ids, Optional<Selected.Pair> contact) {
        Set<Integer> entries = new LinkedHashSet<>();
        Set<ColliderId> bodies = new LinkedHashSet<>();
        for (ColliderId id : ids) {
            feed.entryOf(id)
                    .filter(entry -> document.scene().indexOf(entry) >= 0)
                    .ifPresentOrElse(entries::add, () -> bodies.add(id));
        }
        return new Selected(entries, bodies, contact);
    }

    private List<SceneEntry> findEntries() {
        return get().entries().stream()
                .map(document.scene()::find)
                .flatMap(Optional::stream)
                .toList();
    }

    private void dropMissing(Scene scene) {
        if (get().entries().stream().anyMatch(id -> scene.indexOf(id) < 0)) {
            Set<Integer> remaining = new LinkedHashSet<>(get().entries());
            remaining.removeIf(id -> scene.indexOf(id) < 0);
            set(new Selected(remaining, get().bodies(), Optional.empty()));
        }
    }

    private void resolve() {
        Stream<ColliderId> ofEntries = get().entries().stream().flatMap(id -> feed.colliderOf(id).stream());
        colliders.set(Stream.concat(ofEntries, get().bodies().stream()).toList());
        feed.watch(colliders());
    }
}
