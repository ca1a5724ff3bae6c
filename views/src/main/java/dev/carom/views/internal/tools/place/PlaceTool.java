package dev.carom.views.internal.tools.place;

import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.edit.EntryEdits;
import dev.carom.views.internal.tools.context.PlacementFeedback;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.Tool;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.context.ToolHandler;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.EntryTransforms;
import dev.carom.views.internal.tools.snap.FaceSnap;
import dev.carom.views.internal.tools.snap.NumericInput;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.SnappedMove;
import dev.carom.views.internal.tools.snap.SurfacePoint;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Adds one entry from a template. A preview follows the pointer, and the document changes only at the last click. */
public final class PlaceTool implements ToolHandler {
    private final ToolContext context;
    private EntryTemplate template = EntryTemplate.BOX;
    private @Nullable PointerState lastPointer;
    private @Nullable Rising rising;

    /** A finished footprint that waits for its height, and where the pointer was then. */
    private record Rising(Footprint footprint, PointerState from) {}

    public PlaceTool(ToolContext context) {
        this.context = context;
    }

    public void start(EntryTemplate next) {
        context.options().backToSelecting();
        template = next;
        context.options().tool().set(Tool.PLACE);
    }

    @Override
    public void enter() {
        rising = null;
        context.clear();
        context.cards()
                .show(this, "Add " + template.label(), template.form().hint() + " Shift adds more. Esc cancels.");
    }

    @Override
    public void leave() {
        rising = null;
        lastPointer = null;
        context.cards().hide(this);
        context.clear();
    }

    @Override
    public void hover(PointerState pointer) {
        lastPointer = pointer;
        if (rising != null) {
            show(pointer, raised(rising, pointer));
            return;
        }
        SnappedMove shift = shiftTo(pointer);
        SceneEntry entry = EntryTransforms.moved(template.entry(), shift.offset());
        PlacementFeedback feedback =
                feedback(entry, Rounding.text(entry.pose().position(), ", ") + " m", shift.faceSnaps());
        SurfacePoint spot = context.nearby().spotAt(pointer);
        if (pointer.snapping().enabled() && spot.isFlat() && Axes.isAxis(spot.normal())) {
            double step = pointer.step(spot.point());
            feedback.addGrid(Pose.at(spot.onGrid(step)), Axes.nearest(spot.normal()), step);
        }
        context.show(pointer, feedback);
    }

    @Override
    public void exited() {
        if (rising == null) {
            lastPointer = null;
            context.clear();
        }
    }

    @Override
    public void click(PointerState pointer, MouseEvent event) {
        add(entryAt(pointer), pointer);
    }

    @Override
    public int numbers() {
        return rising == null ? 0 : 1;
    }

    @Override
    public Supplier<PointerDrag> press(PointerState pointer) {
        return () -> template.form() != DrawMode.FIXED && rising == null
                ? new Drawing(Footprint.at(template, pointer, context.nearby()))
                : PointerDrag.of(this::hover, end -> add(entryAt(end), end), this::enter);
    }

    @Override
    public boolean key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            PointerState pointer = lastPointer == null ? context.pointerAtCentre() : lastPointer;
            add(entryAt(pointer), pointer);
        }
        return event.getCode() == KeyCode.ENTER;
    }

    private SnappedMove shiftTo(PointerState pointer) {
        return SnappedMove.onto(List.of(template.footing()), Vec3.ZERO, pointer, context.nearby());
    }

    private Footprint raised(Rising waiting, PointerState pointer) {
        return waiting.footprint.raised(waiting.from, pointer, context.nearby());
    }

    private SceneEntry entryAt(PointerState pointer) {
        return rising == null
                ? EntryTransforms.moved(template.entry(), shiftTo(pointer).offset())
                : raised(rising, pointer).entry();
    }

    private void add(SceneEntry entry, PointerState pointer) {
        new EntryEdits(context.session().document(), context.session().selection())
                .append("Add " + template.label(), List.of(entry));
        if (pointer.shift()) {
            enter();
        } else {
            context.options().backToSelecting();
        }
    }

    private void show(PointerState pointer, Footprint footprint) {
        context.show(pointer, feedback(footprint.entry(), footprint.readout(), footprint.faceSnaps()));
    }

    private PlacementFeedback feedback(SceneEntry entry, String readout, List<FaceSnap> faceSnaps) {
        PlacementFeedback feedback = context.feedback(List.of(entry), readout, faceSnaps, context.nearby());
        WorldShape room = WorldShape.of(entry);
        feedback.debugDraw()
                .role(ColorRole.SELECTION)
                .opacity(1)
                .width(1.5)
                .onTop(true)
                .ghost(room.shape(), room.pose());
        if (room.bounds().halfExtents().length() == 0) {
            feedback.debugDraw().marker(room.pose().position());
        }
        return feedback;
    }

    private final class Drawing implements PointerDrag {
        private Footprint footprint;

        Drawing(Footprint footprint) {
            this.footprint = footprint;
        }

        @Override
        public void follow(PointerState pointer) {
            footprint = footprint.stretchedTo(pointer, context.nearby());
            show(pointer, footprint);
        }

        @Override
        public int numbers() {
            return template.form().isRound() ? 1 : 2;
        }

        @Override
        public void release(PointerState pointer) {
            follow(pointer);
            if (template.form() == DrawMode.BALL) {
                add(footprint.entry(), pointer);
                return;
            }
            rising = new Rising(footprint, pointer);
            hover(pointer.with(NumericInput.NOTHING));
            context.cards()
                    .show(
                            PlaceTool.this,
                            "Add " + template.label(),
                            "Move to set the height and click, or type it. Esc cancels.");
        }

        @Override
        public void cancel() {
            enter();
        }
    }
}
