package dev.carom.views.internal.form;

import dev.carom.debug.internal.ErrorText;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.physics.PhysicsLimits;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A field for one number, which can also be nudged with the arrow keys and scrubbed by dragging a label. */
final class NumberEditor {
    private static final int ALL_DIGITS = 13;
    private static final double DRAG_THRESHOLD = 3;

    private final FieldDescription field;
    /** The range of the one number, also where the field is a vector. */
    private final FieldDescription range;

    private final FieldValue value;
    private final Supplier<Optional<UnsetValue>> unset;
    private final int digits;
    private final TextBox entry;
    private @Nullable PendingEdit scrub;
    private double pressedAt;
    private double lastAt;
    private double steps;
    private double step;

    /** Makes an editor that shows this many digits until it is edited. */
    NumberEditor(
            FieldDescription field,
            FieldValue value,
            Supplier<Optional<UnsetValue>> unset,
            int digits,
            Consumer<Optional<String>> outcomes) {
        this.unset = unset;
        this.field = field;
        range = ShownField.describe("", FieldKind.NUMBER, "", field.min(), field.max(), "");
        this.value = value;
        this.digits = digits;
        entry = new TextBox(this::commit, outcomes);

        entry.focusedProperty().addListener((source, old, focused) -> refresh());
        entry.addEventFilter(KeyEvent.KEY_PRESSED, this::nudge);
    }

    TextBox entry() {
        return entry;
    }

    void refresh() {
        Optional<Number> number =
                value.common().filter(common -> !isUnset(common)).map(Number.class::cast);
        entry.setPromptText(value.common()
                .flatMap(common -> unset.get())
                .map(UnsetValue::word)
                .orElse("—"));
        entry.show(
                number.map(shown -> NumberText.format(shown, digits)).orElse(""),
                number.map(shown -> NumberText.format(shown, ALL_DIGITS)).orElse(""));
    }

    private boolean isUnset(Object number) {
        return unset.get().filter(none -> none.matches(number)).isPresent();
    }

    /** Returns the number that a step or a relative edit starts from. */
    private Number startOf(Object old) {
        return isUnset(old) && Math.abs(((Number) old).doubleValue()) == PhysicsLimits.UNSET
                ? (Number) 0.0
                : (Number) old;
    }

    /** Lets a drag on a node change the number: finely with Shift, and back to the start on Escape. */
    void scrubWith(Node handle) {
        handle.setCursor(Cursor.H_RESIZE);
        handle.setOnMousePressed(event -> {
            event.consume();
            pressedAt = event.getScreenX();
            lastAt = pressedAt;
            steps = 0;
            step = 0;
            handle.requestFocus();
        });
        handle.setOnMouseDragged(this::drag);
        handle.setOnMouseReleased(event -> {
            event.consume();
            endScrub(PendingEdit::commit);
        });
        handle.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE && scrub != null) {
                event.consume();
                endScrub(PendingEdit::cancel);
            }
        });
    }

    private void drag(MouseEvent event) {
        event.consume();
        if (step == 0 && Math.abs(event.getScreenX() - pressedAt) >= DRAG_THRESHOLD) {
            step = step();
            scrub = value.begin();
        }
        if (scrub != null) {
            steps += (event.getScreenX() - lastAt) * (event.isShiftDown() ? 0.1 : 1);
            lastAt = event.getScreenX();
            entry.report(scrub.preview(old -> moved(startOf(old), Math.rint(steps) * step)));
            refresh();
        }
    }

    private void endScrub(Consumer<PendingEdit> end) {
        if (scrub != null) {
            end.accept(scrub);
            scrub = null;
            entry.report(Optional.empty());
            refresh();
        }
    }

    private void nudge(KeyEvent event) {
        if (entry.isEditable() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
            event.consume();
            double size = isWhole() ? 1 : Math.min(1, step() * (event.isShiftDown() ? 1 : 10));
            double amount = event.getCode() == KeyCode.UP ? size : -size;
            entry.report(value.change(old -> moved(startOf(old), amount)));
            value.common().ifPresent(number -> entry.overwrite(NumberText.format((Number) number, ALL_DIGITS)));
        }
    }

    /** Returns what one pixel adds: a power of ten that suits the range, the unit and the number's own size. */
    private double step() {
        double size = value.each()
                .findFirst()
                .map(number -> Math.abs(startOf(number).doubleValue()))
                .orElse(0.0);
        double bySize = Math.pow(10, Math.floor(Math.log10(Math.max(size, 1e-9))) - 2);
        if (isWhole()) {
            return Math.max(0.1, bySize);
        }
        if (field.kind() == FieldKind.ROTATION || field.unit().equals("°")) {
            return 0.5;
        }
        boolean isTiny = size > 0 && size < 0.01 && field.kind() == FieldKind.NUMBER;
        return isTiny ? bySize * 10 : Math.max(field.max() - field.min() <= 1 ? 0.005 : 0.01, bySize);
    }

    private Object moved(Number old, double amount) {
        if (!Double.isFinite(old.doubleValue())) {
            return old;
        }
        // In decimals, 0.1 + 0.2 is 0.3.
        double sum = new BigDecimal(old.toString())
                .add(new BigDecimal(amount, MathContext.DECIMAL32))
                .doubleValue();
        double within = Math.max(field.min(), Math.min(field.max(), sum));
        return switch (field.kind()) {
            case INT -> (Object) (int) Math.rint(within);
            case LONG -> (Object) Math.round(within);
            default -> (Object) within;
        };
    }

    private Optional<String> commit(String text) {
        Optional<UnsetValue> none = unset.get().filter(optional -> UnsetValue.clears(text));
        if (none.isPresent()) {
            return value.set(none.get().number());
        }
        try {
            // Everything that can be refused is tried first, so that a refusal leaves no edit open.
            Optional<String> problem = value.each()
                    .flatMap(old -> range.problem(evaluate(text, old)).stream())
                    .findFirst();
            return problem.or(() -> value.change(old -> evaluate(text, old)));
        } catch (IllegalArgumentException notANumber) {
            return Optional.of(ErrorText.describe(notANumber));
        } catch (ArithmeticException overflow) {
            return Optional.of("is too large");
        }
    }

    private Object evaluate(String text, Object old) {
        BigDecimal number = NumberText.parse(text, isWhole(), startOf(old));
        return switch (field.kind()) {
            case INT -> (Object) number.intValueExact();
            case LONG -> (Object) number.longValueExact();
            default -> (Object) number.doubleValue();
        };
    }

    private boolean isWhole() {
        return field.kind() == FieldKind.INT || field.kind() == FieldKind.LONG;
    }
}
