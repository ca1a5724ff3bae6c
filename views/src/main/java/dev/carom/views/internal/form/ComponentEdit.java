package dev.carom.views.internal.form;

import dev.carom.debug.internal.Failures;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.FieldDescription;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.SceneRules;
import dev.carom.views.internal.session.Gesture;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A change to one field in every holder: one undo step in the document, and commands for the rest. */
final class ComponentEdit implements Change {
    private final Session session;
    private final ComponentModel model;
    private final int index;
    private final FieldDescription field;
    private final Gesture gesture;
    private final Map<Holder, List<Object>> start = new LinkedHashMap<>();
    private boolean hasSent;

    ComponentEdit(Session session, ComponentModel model, int index) {
        this.session = session;
        this.model = model;
        this.index = index;
        field = model.description().fields().get(index);
        String what =
                model.description().fields().size() == 1 ? model.description().name() : Words.label(field.name());
        gesture = session.document().begin("Set " + what);
        model.holders().forEach(holder -> model.read(holder).ifPresent(values -> start.put(holder, values)));
    }

    @Override
    public Optional<String> preview(UnaryOperator<Object> function) {
        Map<Holder, Object> values = new LinkedHashMap<>();
        start.forEach((holder, row) -> values.put(holder, function.apply(row.get(index))));
        Optional<String> problem = values.values().stream()
                .flatMap(value -> field.problem(value).stream())
                .findFirst();
        if (problem.isPresent() || !gesture.isOpen()) {
            return problem;
        }
        try {
            problem = model.isInDocument() ? writeDocument(values) : writeWorld(values);
        } catch (IllegalArgumentException refusedByItsConstructor) {
            return Optional.of(Failures.describe(refusedByItsConstructor));
        }
        if (problem.isEmpty()) {
            model.hold(values.entrySet().stream()
                    .map(set -> withField(startOf(set.getKey()), set.getValue()))
                    .toList());
        }
        return problem;
    }

    private Optional<String> writeDocument(Map<Holder, Object> values) {
        ComponentType<?> type = model.type().orElseThrow();
        Scene shown = session.document().scene();
        Scene scene = gesture.start();
        List<SceneEntry> changed = new ArrayList<>();
        for (Map.Entry<Holder, Object> set : values.entrySet()) {
            List<Object> before = model.authored(set.getKey(), gesture.start()).orElseThrow();
            if (!before.get(index).equals(set.getValue())) {
                scene = set.getKey().put(scene, type.create(withField(before, set.getValue())), changed);
            }
        }
        Optional<String> problem = gesture.tryPreview(scene.putAll(changed)).map(this::withoutOwnName);
        if (problem.isEmpty() && session.playback().mode().isRun() && !ComponentModel.refers(field)) {
            values.forEach((holder, value) -> sendIfUnheard(holder, value, shown));
        }
        return problem;
    }

    /** The world hears only of changes to the document, so it would miss a moving body being set back to its start. */
    private void sendIfUnheard(Holder holder, Object value, Scene shown) {
        Object written = model.authored(holder, shown).orElseThrow().get(index);
        if (written.equals(value)
                && model.live(holder)
                        .filter(row -> !row.get(index).equals(value))
                        .isPresent()) {
            send(holder, value);
        }
    }

    private Optional<String> writeWorld(Map<Holder, Object> values) {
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

    private void send(Holder holder, Object value) {
        hasSent = true;
        holder.set(session.feed(), model.description().name(), field.name(), value)
                .ifPresent(session.playback()::send);
    }

    private String withoutOwnName(String problem) {
        String own = model.description().name() + "." + field.name() + " ";
        return problem.startsWith(own) ? problem.substring(own.length()) : problem;
    }

    private List<Object> startOf(Holder holder) {
        return Objects.requireNonNull(start.get(holder));
    }

    private List<Object> withField(List<Object> row, Object value) {
        return Value.replace(row, index, value);
    }

    @Override
    public void commit() {
        gesture.commit();
    }

    @Override
    public void cancel() {
        if (hasSent && !model.isInDocument()) {
            preview(UnaryOperator.identity());
        }
        gesture.cancel();
        model.refresh();
    }
}
