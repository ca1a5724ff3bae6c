package dev.carom.views.internal.tools.place;

import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.edit.EntryEdits;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Errand;
import dev.carom.views.internal.tools.desk.Feedback;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.desk.Tool;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Axes;
import dev.carom.views.internal.tools.space.Flush;
import dev.carom.views.internal.tools.space.Motions;
import dev.carom.views.internal.tools.space.Placed;
import dev.carom.views.internal.tools.space.Shift;
import dev.carom.views.internal.tools.space.Spot;
import dev.carom.views.internal.tools.space.Tidy;
import dev.carom.views.internal.tools.space.Typed;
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
        desk.banner()
                .show(this, "Add " + blueprint.label(), blueprint.form().hint() + " Shift adds more. Esc cancels.");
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
        Feedback feedback = feedback(entry, Tidy.text(entry.pose().position(), ", ") + " m", shift.flushes());
        Spot spot = desk.surroundings().spotAt(aim);
        if (aim.snapping().enabled() && spot.isFlat() && Axes.isAxis(spot.normal())) {
            double step = aim.step(spot.point());
            feedback.addGrid(Pose.at(spot.onGrid(step)), Axes.nearest(spot.normal()), step);
        }
        desk.show(aim, feedback);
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
        add(entryAt(aim), aim);
    }

    @Override
    public int numbers() {
        return rising == null ? 0 : 1;
    }

    @Override
    public Supplier<Hold> press(Aim aim) {
        return () -> blueprint.form() != Form.FIXED && rising == null
                ? new Drawing(Footprint.at(blueprint, aim, desk.surroundings()))
                : new Carrying();
    }

    @Override
    public boolean key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            Aim aim = lastAim == null ? desk.aimAtMiddle() : lastAim;
            add(entryAt(aim), aim);
        }
        return event.getCode() == KeyCode.ENTER;
    }

    private Shift shiftTo(Aim aim) {
        return Shift.onto(List.of(blueprint.footing()), Vec3.ZERO, aim, desk.surroundings());
    }

    private Footprint raised(Rising waiting, Aim aim) {
        return waiting.footprint.raised(waiting.from, aim, desk.surroundings());
    }

    private SceneEntry entryAt(Aim aim) {
        return rising == null
                ? Motions.moved(blueprint.entry(), shiftTo(aim).offset())
                : raised(rising, aim).entry();
    }

    private void add(SceneEntry entry, Aim aim) {
        new EntryEdits(desk.session().document(), desk.session().selection())
                .append("Add " + blueprint.label(), List.of(entry));
        if (aim.shift()) {
            enter();
        } else {
            desk.options().backToSelecting();
        }
    }

    private void show(Aim aim, Footprint footprint) {
        desk.show(aim, feedback(footprint.entry(), footprint.readout(), footprint.flushes()));
    }

    private Feedback feedback(SceneEntry entry, String readout, List<Flush> flushes) {
        Feedback feedback = desk.feedback(List.of(entry), readout, flushes, desk.surroundings());
        Placed room = Placed.of(entry);
        feedback.sketch().tone(Tone.SELECTION).opacity(1).width(1.5).onTop(true).ghost(room.shape(), room.pose());
        if (room.bounds().halfExtents().length() == 0) {
            feedback.sketch().marker(room.pose().position());
        }
        return feedback;
    }

    /** The button is down on something that is not drawn, which goes where the button comes up. */
    private final class Carrying implements Hold {
        @Override
        public void follow(Aim aim) {
            hover(aim);
        }

        @Override
        public void release(Aim aim) {
            add(entryAt(aim), aim);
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
        public int numbers() {
            return blueprint.form().isRound() ? 1 : 2;
        }

        @Override
        public void release(Aim aim) {
            follow(aim);
            if (blueprint.form() == Form.BALL) {
                add(footprint.entry(), aim);
                return;
            }
            rising = new Rising(footprint, aim);
            hover(aim.with(Typed.NOTHING));
            desk.banner()
                    .show(
                            Placing.this,
                            "Add " + blueprint.label(),
                            "Move to set the height and click, or type it. Esc cancels.");
        }

        @Override
        public void cancel() {
            enter();
        }
    }
}
