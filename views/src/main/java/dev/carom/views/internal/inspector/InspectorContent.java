package dev.carom.views.internal.inspector;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Description;
import dev.carom.ecs.Role;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneTypes;
import dev.carom.views.internal.form.ComponentOwner;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.FrameFeed;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the inspector lays out for a selection. It is built anew only when this changes.
 *
 * @param components those that every owner has, or is treated as having
 * @param stored the names of those that can be removed
 * @param unknown the JSON of a single entry's components whose types are not known
 */
record InspectorContent(
        List<ComponentOwner> owners,
        List<Description> components,
        Set<String> stored,
        Map<String, String> unknown,
        Mode mode) {

    static InspectorContent of(Session session) {
        // Playing and paused look alike, and pausing must not rebuild a field that is being typed in.
        Mode mode = session.playback().mode() == Mode.PAUSED
                ? Mode.PLAYING
                : session.playback().mode();
        List<SceneEntry> entries = session.selection().entries();
        return entries.isEmpty() ? ofBodies(session, mode) : ofEntries(session, entries, mode);
    }

    private static InspectorContent ofEntries(Session session, List<SceneEntry> entries, Mode mode) {
        List<ComponentOwner> owners = entries.stream()
                .<ComponentOwner>map(entry -> new ComponentOwner.OfEntry(entry.id()))
                .toList();
        List<Description> components = new ArrayList<>();
        Set<String> stored = new HashSet<>();
        for (ComponentType<?> type : session.document().scene().types().components()) {
            Class<? extends Record> record = type.recordClass();
            if (ComponentEdits.hasSection(type.name())
                    && entries.stream().allMatch(entry -> entry.has(record) || isImplied(record, entry))) {
                components.add(type.description());
                if (entries.stream().anyMatch(entry -> entry.has(record))) {
                    stored.add(type.name());
                }
            }
        }
        if (mode.isRun() && owners.size() == 1) {
            owners.get(0).live(session.feed()).stream()
                    .map(ComponentValues::description)
                    .filter(live -> live.role() != Role.AUTHORED && ComponentEdits.hasSection(live.name()))
                    .forEach(components::add);
        }
        Map<String, String> unknown = entries.size() == 1 ? entries.get(0).unknownComponents() : Map.of();
        return new InspectorContent(owners, components, stored, unknown, mode);
    }

    /** The defaults of these act whether or not an entry spells them out, so they are always there to edit. */
    private static boolean isImplied(Class<? extends Record> type, SceneEntry entry) {
        if (type == PhysicsLayer.class) {
            return entry.has(Spawner.class) || entry.bodyType().isPresent();
        }
        if (type == PhysicsBody.class) {
            return isImplied(PhysicsLayer.class, entry) && !entry.has(CollisionSurface.class);
        }
        if (type == PhysicsVelocity.class) {
            return Assemblies.isBody(entry);
        }
        return type == LocalTransform.class;
    }

    private static InspectorContent ofBodies(Session session, Mode mode) {
        List<ComponentOwner> owners = session.selection().get().bodies().stream()
                .limit(FrameFeed.MAX_WATCHED)
                .<ComponentOwner>map(ComponentOwner.OfBody::new)
                .filter(body -> !body.live(session.feed()).isEmpty())
                .toList();
        List<List<Description>> each = owners.stream()
                .map(body -> body.live(session.feed()).stream()
                        .map(ComponentValues::description)
                        .toList())
                .toList();
        List<Description> common = each.stream()
                .limit(1)
                .flatMap(List::stream)
                .filter(component -> each.stream().allMatch(list -> list.contains(component)))
                .filter(component -> ComponentEdits.hasSection(component.name()))
                .collect(Collectors.toCollection(ArrayList::new));
        Set<String> stored = common.stream().map(Description::name).collect(Collectors.toSet());
        Description layers = ComponentType.of(PhysicsLayer.class).description();
        if (PhysicsShapes.COMPONENTS.stream().anyMatch(shape -> stored.contains(shape.getSimpleName()))) {
            Stream.of(ComponentType.of(PhysicsBody.class).description(), layers)
                    .filter(implied -> !stored.contains(implied.name()))
                    // What another engine leaves out of a body's mass and material is unknown.
                    .filter(implied -> implied.equals(layers)
                            || session.feed().frame().externalEngine().isEmpty())
                    .forEach(common::add);
        }
        List<String> order = SceneTypes.STANDARD.components().stream()
                .map(ComponentType::name)
                .toList();
        common.sort(Comparator.comparingInt(
                part -> order.contains(part.name()) ? order.indexOf(part.name()) : order.size()));
        return new InspectorContent(owners, common, stored, Map.of(), mode);
    }

    private boolean isOfEntries() {
        return !owners.isEmpty() && owners.get(0) instanceof ComponentOwner.OfEntry;
    }

    boolean isEditable() {
        return !owners.isEmpty() && (isOfEntries() || mode.isRun() || mode == Mode.ATTACHED);
    }
}
