package dev.carom.views.internal.tools;

import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Errand;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.desk.Tool;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Typed;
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
final class Pointer implements ViewportInput {
    private final Desk desk;
    private final Function<Tool, Errand> errands;
    private Errand errand;
    private @Nullable Press press;
    private @Nullable Hold hold;
    private @Nullable MouseEvent latest;
    private Typed typed = Typed.NOTHING;

    private record Press(Aim aim, Supplier<Hold> onMoving) {}

    Pointer(Desk desk, Function<Tool, Errand> errands) {
        this.desk = desk;
        this.errands = errands;
        errand = errands.apply(desk.options().tool().get());
        desk.options().tool().addListener((source, old, tool) -> change(tool));
        desk.session().playback().targetProperty().addListener((source, old, target) -> {
            cancelled();
            desk.options().backToSelecting();
        });
    }

    @Override
    public boolean pressed(MouseEvent event) {
        Aim aim = aim(event);
        press = new Press(aim, errand.press(aim));
        return true;
    }

    @Override
    public void dragged(MouseEvent event) {
        Aim aim = aim(event);
        if (hold == null && press != null && aim.pixelsFrom(press.aim) >= Hold.CLICK_PIXELS) {
            hold = press.onMoving.get();
        }
        if (hold != null) {
            hold.follow(aim);
        }
    }

    @Override
    public void released(MouseEvent event) {
        Aim aim = aim(event);
        Hold ended = hold;
        boolean wasPressed = press != null;
        typed = Typed.NOTHING;
        hold = null;
        press = null;
        if (ended != null) {
            ended.release(aim);
        } else if (wasPressed) {
            errand.click(aim, event);
        }
    }

    @Override
    public void cancelled() {
        typed = Typed.NOTHING;
        Hold ended = hold;
        hold = null;
        press = null;
        if (ended != null) {
            ended.cancel();
        }
    }

    @Override
    public void moved(MouseEvent event) {
        errand.hover(aim(event));
    }

    @Override
    public void exited() {
        if (hold == null) {
            errand.exited();
        }
    }

    @Override
    public boolean keeps(KeyEvent event) {
        return numbers() > 0 && Typed.takes(event.getCode());
    }

    @Override
    public boolean keyPressed(KeyEvent event) {
        if (keeps(event) && latest != null) {
            typed = typed.after(event.getCode(), numbers());
            Consumer<Aim> follower = hold == null ? errand::hover : hold::follow;
            follower.accept(aim(latest));
            return true;
        }
        if (hold != null) {
            boolean ends = event.getCode() == KeyCode.ENTER;
            if (ends && latest != null) {
                released(latest);
            }
            return ends;
        }
        if (errand.key(event)) {
            typed = Typed.NOTHING;
            return true;
        }
        if (event.getCode() == KeyCode.ESCAPE) {
            desk.options().backToSelecting();
        }
        return event.getCode() == KeyCode.ESCAPE;
    }

    private int numbers() {
        return hold == null ? errand.numbers() : hold.numbers();
    }

    private Aim aim(MouseEvent event) {
        latest = event;
        return desk.aim(event).with(typed);
    }

    private void change(Tool tool) {
        cancelled();
        errand.leave();
        errand = errands.apply(tool);
        errand.enter();
        desk.viewport().setCursor(tool.selects() ? null : Cursor.CROSSHAIR);
        if (!tool.selects()) {
            desk.viewport().requestFocus();
        }
    }
}
