package dev.carom.views.internal.form;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Description;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.ecs.Role;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneTypes;
import dev.carom.views.internal.session.FrameFeed;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One component of one or more owners, as a form reads and edits it. While editing, the values are the document's.
 * During a run they are the world's, but a value that was just set stays until the frames have caught up with it.
 */
public final class ComponentModel {
    private final Session session;
    private final Description description;
    private final Optional<ComponentType<?>> type;
    private final List<ComponentOwner> owners;
    private List<List<Object>> rows = List.of();
    private @Nullable Scene rowsFrom;
    private long awaitedCommand;

    public ComponentModel(Session session, Description description, List<ComponentOwner> owners) {
        this.session = session;
        this.description = description;
        this.owners = owners;
        SceneTypes types = session.document().scene().types();
        type = types.component(description.name())
                .or(() -> types.singleton(description.name()))
                .filter(known -> known.description().equals(description));
        refresh();
    }

    Description description() {
        return description;
    }

    /** Returns a field, to read and edit. */
    FieldValue field(String name) {
        int index = description.indexOf(name);
        return new FieldValue(
                () -> rows.stream().map(row -> row.get(index)),
                () -> new ComponentEdit(session, this, index).pending());
    }

    /** Returns whether a field can be set now. */
    boolean isEditable(FieldDescription field) {
        Mode mode = session.playback().mode();
        boolean isAuthored = field.role() == Role.AUTHORED && description.role() == Role.AUTHORED;
        return isAuthored && mode != Mode.RECORDING && (mode != Mode.EDITING || isInDocument());
    }

    /** Returns whether a field means anything now: those that only a run sets do not, while editing. */
    boolean isShown(FieldDescription field) {
        return field.role() == Role.AUTHORED || session.playback().mode() != Mode.EDITING;
    }

    /** Reads the values again. */
    void refresh() {
        Scene scene = session.document().scene();
        boolean isWaiting = session.feed().frame().status().lastCommand() < awaitedCommand;
        if (isLive() ? !isWaiting : !scene.equals(rowsFrom)) {
            rowsFrom = isLive() ? null : scene;
            rows = isLive()
                    ? owners.stream().flatMap(owner -> read(owner).stream()).toList()
                    : authoredRows(scene);
        }
    }

    /** A form only asks what owners have in common, so in a large selection a run of equals needs just one row. */
    private List<List<Object>> authoredRows(Scene scene) {
        List<List<Object>> found = new ArrayList<>();
        Optional<Record> previous = Optional.empty();
        for (ComponentOwner owner : owners) {
            Optional<Record> component = owner.authored(scene, type.orElseThrow());
            if (component.isPresent() && !component.equals(previous)) {
                found.add(ComponentValues.of(component.get()).values());
                previous = component;
            }
        }
        return found;
    }

    /** Returns a owner's plain values as they are now. */
    Optional<List<Object>> read(ComponentOwner owner) {
        Optional<List<Object>> authored = authored(owner, session.document().scene());
        Optional<List<Object>> live = isLive() ? live(owner) : Optional.empty();
        if (live.isPresent() && authored.isPresent()) {
            return Optional.of(withAuthoredReferences(live.get(), authored.get()));
        }
        return live.or(() -> authored).or(this::defaults);
    }

    Optional<List<Object>> authored(ComponentOwner owner, Scene scene) {
        return type.filter(known -> session.playback().mode().hasDocument())
                .flatMap(known -> owner.authored(scene, known))
                .map(component -> ComponentValues.of(component).values());
    }

    Optional<List<Object>> live(ComponentOwner owner) {
        return owner.live(session.feed()).stream()
                .filter(component -> component.description().equals(description))
                .findFirst()
                .map(ComponentValues::values);
    }

    private Optional<List<Object>> defaults() {
        return type.map(known -> ComponentValues.of(known.defaults()).values());
    }

    /** The document and the world number entities differently, and an entry is edited in the document's terms. */
    private List<Object> withAuthoredReferences(List<Object> live, List<Object> authored) {
        return IntStream.range(0, live.size())
                .mapToObj(index -> (refers(description.fields().get(index)) ? authored : live).get(index))
                .toList();
    }

    static boolean refers(FieldDescription field) {
        return field.kind() == FieldKind.ENTITY || field.parts().stream().anyMatch(ComponentModel::refers);
    }

    String nameOf(Entity entity) {
        if (entity.isNull()) {
            return "";
        }
        return isInDocument()
                ? session.document()
                        .scene()
                        .find(SceneEntry.idOf(entity))
                        .map(SceneEntry::name)
                        .orElse("")
                : session.feed().frame().names().of(ColliderId.of(entity));
    }

    Optional<Entity> entityNamed(String name) {
        if (name.isEmpty()) {
            return Optional.of(Entity.NULL);
        }
        return isInDocument()
                ? session.document().scene().named(name).map(SceneEntry::reference)
                : session.feed()
                        .frame()
                        .names()
                        .find(name)
                        .filter(id -> !id.isRegistryStatic())
                        .map(ColliderId::entity);
    }

    Map<Integer, String> layerNames() {
        return session.layerNames();
    }

    /** Returns how each owner moves. A spawner, and anything without a shape yet, counts as dynamic. */
    Stream<BodyType> bodyTypes() {
        Scene scene = session.document().scene();
        return owners.stream()
                .map(owner -> owner.bodyType(scene, session.feed()).orElse(BodyType.DYNAMIC));
    }

    /** Tells whether every owner is an entry that passes a test. */
    boolean isEach(Predicate<SceneEntry> test) {
        Scene scene = session.document().scene();
        return owners.stream()
                .allMatch(owner -> owner instanceof ComponentOwner.OfEntry entry
                        && scene.find(entry.id()).filter(test).isPresent());
    }

    List<ComponentOwner> owners() {
        return owners;
    }

    Optional<ComponentType<?>> type() {
        return type;
    }

    /** Shows these values until a frame has seen the latest command. */
    void hold(List<List<Object>> written) {
        rows = written;
        rowsFrom = null;
        awaitedCommand = session.playback().lastSent();
    }

    boolean isInDocument() {
        return session.playback().mode().hasDocument()
                && type.isPresent()
                && !(owners.get(0) instanceof ComponentOwner.OfBody);
    }

    private boolean isLive() {
        return !isInDocument() || (session.playback().mode().isRun() && owners.size() <= FrameFeed.MAX_WATCHED);
    }
}
