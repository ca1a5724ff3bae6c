package dev.carom.views.internal.form;

import dev.carom.debug.internal.ErrorText;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldDescription;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.SceneRules;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Gesture;
import dev.carom.views.internal.session.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A change to one field in every owner: one undo step in the document, and commands for the rest. */
final class ComponentEdit {
    private final Session session;
    private final ComponentModel model;
    private final int index;
    private final FieldDescription field;
    private final Gesture gesture;
    private final Map<ComponentOwner, List<Object>> start = new LinkedHashMap<>();
    private boolean hasSent;

    ComponentEdit(Session session, ComponentModel model, int index) {
        this.session = session;
        this.model = model;
        this.index = index;
        field = model.description().fields().get(index);
        String what = model.description().fields().size() == 1
                ? model.description().name()
                : DisplayNames.label(field.name());
        gesture = session.document().begin("Set " + what);
        model.owners().forEach(owner -> model.read(owner).ifPresent(values -> start.put(owner, values)));
    }

    PendingEdit pending() {
        return new PendingEdit(this::preview, gesture::commit, this::cancel);
    }

    private Optional<String> preview(UnaryOperator<Object> function) {
        Map<ComponentOwner, Object> values = new LinkedHashMap<>();
        start.forEach((owner, row) -> values.put(owner, function.apply(row.get(index))));
        Optional<String> problem = values.values().stream()
                .flatMap(value -> field.problem(value).stream())
                .findFirst();
        if (problem.isPresent() || !gesture.isOpen()) {
            return problem;
        }
        try {
            problem = model.isInDocument() ? writeDocument(values) : writeWorld(values);
        } catch (IllegalArgumentException refusedByItsConstructor) {
            return Optional.of(ErrorText.describe(refusedByItsConstructor));
        }
        if (problem.isEmpty()) {
            model.hold(values.entrySet().stream()
                    .map(set -> withField(startOf(set.getKey()), set.getValue()))
                    .toList());
        }
        return problem;
    }

    private Optional<String> writeDocument(Map<ComponentOwner, Object> values) {
        ComponentType<?> type = model.type().orElseThrow();
        Scene shown = session.document().scene();
        Scene scene = gesture.start();
        List<SceneEntry> changed = new ArrayList<>();
        for (Map.Entry<ComponentOwner, Object> set : values.entrySet()) {
            List<Object> before = model.authored(set.getKey(), gesture.start()).orElseThrow();
            if (!before.get(index).equals(set.getValue())) {
                scene = set.getKey().put(scene, type.create(withField(before, set.getValue())), changed);
            }
        }
        Optional<String> problem = gesture.tryPreview(scene.putAll(
                        type.recordClass() == LocalTransform.class
                                ? session.followers(gesture.start()).with(changed)
                                : changed))
                .map(this::withoutOwnName);
        if (problem.isEmpty() && session.playback().mode().isRun() && !ComponentModel.refers(field)) {
            values.forEach((owner, value) -> sendIfUnheard(owner, value, shown));
        }
        return problem;
    }

    /**
     * Sends a value directly if the document already holds it, as when a moving body is set back to its start: the
     * world follows only document changes.
     */
    private void sendIfUnheard(ComponentOwner owner, Object value, Scene shown) {
        Object written = model.authored(owner, shown).orElseThrow().get(index);
        if (written.equals(value)
                && model.live(owner)
                        .filter(row -> !row.get(index).equals(value))
                        .isPresent()) {
            send(owner, value);
        }
    }

    private Optional<String> writeWorld(Map<ComponentOwner, Object> values) {
        Optional<String> problem = model.type()
                .flatMap(type -> SceneRules.valueProblem(values.entrySet().stream()
                        .<Record>map(set -> type.create(withField(startOf(set.getKey()), set.getValue())))
                        .toList()))
                .map(breach -> withoutOwnName(breach.toString()));
        if (problem.isEmpty()) {
            values.forEach(this::send);
        }
        return problem;
    }

    private void send(ComponentOwner owner, Object value) {
        hasSent = true;
        owner.set(session.feed(), model.description().name(), field.name(), value)
                .ifPresent(session.playback()::send);
    }

    private String withoutOwnName(String problem) {
        String own = model.description().name() + "." + field.name() + " ";
        return problem.startsWith(own) ? problem.substring(own.length()) : problem;
    }

    private List<Object> startOf(ComponentOwner owner) {
        return Objects.requireNonNull(start.get(owner));
    }

    private List<Object> withField(List<Object> row, Object value) {
        return FieldValue.replace(row, index, value);
    }

    private void cancel() {
        if (hasSent && !model.isInDocument()) {
            preview(UnaryOperator.identity());
        }
        gesture.cancel();
        model.refresh();
    }
}
