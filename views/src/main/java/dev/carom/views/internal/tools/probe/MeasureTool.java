package dev.carom.views.internal.tools.probe;

import dev.carom.math.Vec3;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.context.ToolHandler;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Measures from one point of the scene to another, by a drag or by two clicks. */
public final class MeasureTool implements ToolHandler {
    private final ToolContext context;

    /** The end that a first click has fixed. */
    private @Nullable Vec3 first;

    private boolean showsResult;

    public MeasureTool(ToolContext context) {
        this.context = context;
    }

    @Override
    public void enter() {
        context.cards().show(this, "Ruler", "Drag, or click twice. Shift keeps to one axis. Esc ends.");
    }

    @Override
    public void leave() {
        context.cards().hide(this);
        clear();
    }

    @Override
    public void hover(PointerState pointer) {
        if (!showsResult) {
            measure(first == null ? Measurement.endAt(pointer, context.nearby()) : first, pointer);
        }
    }

    @Override
    public void click(PointerState pointer, MouseEvent event) {
        showsResult = first != null;
        Vec3 from = first == null ? Measurement.endAt(pointer, context.nearby()) : first;
        first = showsResult ? null : from;
        measure(from, pointer);
    }

    @Override
    public Supplier<PointerDrag> press(PointerState start) {
        Vec3 from = first == null ? Measurement.endAt(start, context.nearby()) : first;
        Consumer<PointerState> release = end -> {
            first = null;
            showsResult = true;
        };
        return () -> PointerDrag.of(pointer -> measure(from, pointer), release, this::clear);
    }

    private void measure(Vec3 from, PointerState pointer) {
        context.viewport()
                .setDebugDraw(
                        this,
                        Measurement.between(from, pointer, context.nearby()).debugDraw());
    }

    private void clear() {
        first = null;
        showsResult = false;
        context.viewport().setDebugDraw(this, DebugDraw.EMPTY);
    }
}
