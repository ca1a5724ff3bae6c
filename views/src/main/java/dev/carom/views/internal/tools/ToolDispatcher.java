package dev.carom.views.internal.tools;

import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.Tool;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.context.ToolHandler;
import dev.carom.views.internal.tools.snap.NumericInput;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.viewport.ViewportInput;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Hands the view's input to the tool in use, and tells a click from a drag. */
final class ToolDispatcher implements ViewportInput {
    private final ToolContext context;
    private final Function<Tool, ToolHandler> handlers;
    private ToolHandler handler;
    private @Nullable Press press;
    private @Nullable PointerDrag pointerDrag;
    private @Nullable MouseEvent latest;
    private NumericInput typed = NumericInput.NOTHING;

    private record Press(PointerState pointerState, Supplier<PointerDrag> onMoving) {}

    ToolDispatcher(ToolContext context, Function<Tool, ToolHandler> handlers) {
        this.context = context;
        this.handlers = handlers;
        handler = handlers.apply(context.options().tool().get());
        context.options().tool().addListener((source, old, tool) -> change(tool));
        context.session().playback().targetProperty().addListener((source, old, target) -> {
            cancelled();
            context.options().backToSelecting();
        });
    }

    @Override
    public boolean pressed(MouseEvent event) {
        PointerState pointer = pointerState(event);
        press = new Press(pointer, handler.press(pointer));
        return true;
    }

    @Override
    public void dragged(MouseEvent event) {
        PointerState pointer = pointerState(event);
        if (pointerDrag == null
                && press != null
                && pointer.pixelsFrom(press.pointerState) >= PointerDrag.CLICK_PIXELS) {
            pointerDrag = press.onMoving.get();
        }
        if (pointerDrag != null) {
            pointerDrag.follow(pointer);
        }
    }

    @Override
    public void released(MouseEvent event) {
        PointerState pointer = pointerState(event);
        PointerDrag ended = pointerDrag;
        boolean wasPressed = press != null;
        typed = NumericInput.NOTHING;
        pointerDrag = null;
        press = null;
        if (ended != null) {
            ended.release(pointer);
        } else if (wasPressed) {
            handler.click(pointer, event);
        }
    }

    @Override
    public void cancelled() {
        typed = NumericInput.NOTHING;
        PointerDrag ended = pointerDrag;
        pointerDrag = null;
        press = null;
        if (ended != null) {
            ended.cancel();
        }
    }

    @Override
    public void moved(MouseEvent event) {
        handler.hover(pointerState(event));
    }

    @Override
    public void exited() {
        if (pointerDrag == null) {
            handler.exited();
        }
    }

    @Override
    public boolean keeps(KeyEvent event) {
        return isPartOfNumber(event) || handler.keeps(event);
    }

    private boolean isPartOfNumber(KeyEvent event) {
        return numbers() > 0 && NumericInput.takes(event.getCode());
    }

    @Override
    public boolean keyPressed(KeyEvent event) {
        if (isPartOfNumber(event) && latest != null) {
            typed = typed.after(event.getCode(), numbers());
            Consumer<PointerState> follower = pointerDrag == null ? handler::hover : pointerDrag::follow;
            follower.accept(pointerState(latest));
            return true;
        }
        if (pointerDrag != null) {
            boolean ends = event.getCode() == KeyCode.ENTER;
            if (ends && latest != null) {
                released(latest);
            }
            return ends;
        }
        if (handler.key(event)) {
            typed = NumericInput.NOTHING;
            return true;
        }
        if (event.getCode() == KeyCode.ESCAPE) {
            context.options().backToSelecting();
        }
        return event.getCode() == KeyCode.ESCAPE;
    }

    private int numbers() {
        return pointerDrag == null ? handler.numbers() : pointerDrag.numbers();
    }

    private PointerState pointerState(MouseEvent event) {
        latest = event;
        return context.pointerState(event).with(typed);
    }

    private void change(Tool tool) {
        cancelled();
        handler.leave();
        handler = handlers.apply(tool);
        handler.enter();
        context.viewport().setCursor(tool.selects() ? null : Cursor.CROSSHAIR);
        if (!tool.selects()) {
            context.viewport().requestFocus();
        }
    }
}
