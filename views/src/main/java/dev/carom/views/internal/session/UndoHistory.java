package dev.carom.views.internal.session;

import dev.carom.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A scene with the steps that led to it, and those that were undone. */
final class UndoHistory {
    /** Scenes share most of their memory, so a step costs about as much as it changed. */
    private static final int MAX_STEPS = 1000;

    private record Step(String label, Scene result) {}

    private final List<Step> steps = new ArrayList<>();
    private int at;

    UndoHistory(Scene start) {
        steps.add(new Step("", start));
    }

    Scene current() {
        return steps.get(at).result();
    }

    /** Adds a step, unless it changes nothing. */
    void push(String label, Scene result) {
        if (result.equals(current())) {
            return;
        }
        steps.subList(at + 1, steps.size()).clear();
        steps.add(new Step(label, result));
        if (steps.size() > MAX_STEPS + 1) {
            steps.remove(0);
        }
        at = steps.size() - 1;
    }

    /** Changes every step, in a way that is no edit. */
    void rewrite(UnaryOperator<Scene> change) {
        steps.replaceAll(step -> new Step(step.label, change.apply(step.result)));
    }

    String undoLabel() {
        return at > 0 ? steps.get(at).label() : "";
    }

    String redoLabel() {
        return at + 1 < steps.size() ? steps.get(at + 1).label() : "";
    }

    void undo() {
        at = Math.max(0, at - 1);
    }

    void redo() {
        at = Math.min(steps.size() - 1, at + 1);
    }
}
