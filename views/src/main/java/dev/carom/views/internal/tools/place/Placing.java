package dev.carom.views.internal.tools.place;

import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.edit.EntryEdits;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Errand;
import dev.carom.views.internal.tools.desk.Feedback;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.desk.Tool;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Flush;
import dev.carom.views.internal.tools.space.Motions;
import dev.carom.views.internal.tools.space.Placed;
import dev.carom.views.internal.tools.space.Shift;
import dev.carom.views.internal.tools.space.Tidy;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The errand of adding one blueprint. A ghost follows the pointer, and the document changes only at the last click. */
public final class Placing implements Errand {
    private final Desk desk;
    private Blueprint blueprint = Blueprint.BOX;
    private @Nullable Aim lastAim;
    private @Nullable Rising rising;

    /** A finished footprint that waits for its height, and where the pointer was then. */
    private record Rising(Footprint footprint, Aim from) {}

    public Placing(Desk desk) {
        this.desk = desk;
    }

    public void start(Blueprint next) {
        desk.options().backToSelecting();
        blueprint = next;
        desk.options().tool().set(Tool.PLACE);
    }

    @Override
    public void enter() {
        rising = null;
        desk.clear();
        String how = blueprint.isDrawn() ? "Click to place it, or drag its footprint." : "Click to place it.";
        desk.banner().show(this, "Add " + blueprint.label(), how + " Shift adds more. Esc cancels.");
    }

    @Override
    public void leave() {
        rising = null;
        lastAim = null;
        desk.banner().hide(this);
        desk.clear();
    }

    @Override
    public void hover(Aim aim) {
        lastAim = aim;
        if (rising != null) {
            show(aim, raised(rising, aim));
            return;
        }
        Shift shift = shiftTo(aim);
        SceneEntry entry = Motions.moved(blueprint.entry(), shift.offset());
        show(aim, entry, Tidy.text(entry.pose().position(), ", ") + " m", shift.flushes());
    }

    @Override
    public void exited() {
        if (rising == null) {
            lastAim = null;
            desk.clear();
        }
    }

    @Override
    public void click(Aim aim, MouseEvent event) {
        add(aim);
    }

    @Override
    public Supplier<Hold> press(Aim aim) {
        return () -> blueprint.isDrawn() && rising == null
                ? new Drawing(Footprint.at(aim, desk.surroundings()))
                : new Carrying();
    }

    @Override
    public boolean key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            add(lastAim == null ? desk.aimAtMiddle() : lastAim);
        }
        return event.getCode() == KeyCode.ENTER;
    }

    private Shift shiftTo(Aim aim) {
        return Shift.onto(List.of(blueprint.footing()), Vec3.ZERO, aim, desk.surroundings());
    }

    private Footprint raised(Rising waiting, Aim aim) {
        return waiting.footprint.raised(waiting.from, aim, desk.surroundings());
    }

    private void add(Aim aim) {
        SceneEntry entry = rising == null
                ? Motions.moved(blueprint.entry(), shiftTo(aim).offset())
                : raised(rising, aim).filledBy(blueprint);
        new EntryEdits(desk.session().document(), desk.session().selection())
                .append("Add " + blueprint.label(), List.of(entry));
        if (aim.shift()) {
            enter();
        } else {
            desk.options().backToSelecting();
        }
    }

    private void show(Aim aim, Footprint footprint) {
        show(aim, footprint.filledBy(blueprint), footprint.readout(), footprint.flushes());
    }

    private void show(Aim aim, SceneEntry entry, String readout, List<Flush> flushes) {
        Feedback feedback = desk.feedback(List.of(entry), readout, flushes, desk.surroundings());
        Placed room = Placed.of(entry);
        feedback.sketch().tone(Tone.SELECTION).opacity(1).width(1.5).onTop(true).ghost(room.shape(), room.pose());
        if (room.bounds().halfExtents().length() == 0) {
            feedback.sketch().marker(room.pose().position());
        }
        desk.show(aim, feedback);
    }

    /** The button is down on something that is not drawn, which goes where the button comes up. */
    private final class Carrying implements Hold {
        @Override
        public void follow(Aim aim) {
            hover(aim);
        }

        @Override
        public void release(Aim aim) {
            add(aim);
        }

        @Override
        public void cancel() {
            enter();
        }
    }

    private final class Drawing implements Hold {
        private Footprint footprint;

        Drawing(Footprint footprint) {
            this.footprint = footprint;
        }

        @Override
        public void follow(Aim aim) {
            footprint = footprint.stretchedTo(aim, desk.surroundings());
            show(aim, footprint);
        }

        @Override
        public void release(Aim aim) {
            follow(aim);
            rising = new Rising(footprint, aim);
            lastAim = aim;
            desk.banner()
                    .show(Placing.this, "Add " + blueprint.label(), "Move to set the height, and click. Esc cancels.");
        }

        @Override
        public void cancel() {
            enter();
        }
    }
}
