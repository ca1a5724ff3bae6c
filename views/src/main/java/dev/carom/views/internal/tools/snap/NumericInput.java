package dev.carom.views.internal.tools.snap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/**
 * The numbers typed in the middle of a drag, which take the pointer's place. Tab goes on to the next.
 *
 * @param fields never empty; each is a decimal number, or the start of one
 */
public record NumericInput(List<String> fields) {
    public static final NumericInput NOTHING = new NumericInput(List.of(""));

    /** Enough for any length to the millimetre, and too few to overflow anything. */
    private static final int LONGEST = 10;

    /** Returns whether a key belongs to a number. */
    public static boolean takes(KeyCode key) {
        return key.isDigitKey() || isPoint(key) || isMinus(key) || key == KeyCode.TAB || key == KeyCode.BACK_SPACE;
    }

    /** Returns what stands there after a key, when there are at most this many numbers to give. */
    public NumericInput after(KeyCode key, int most) {
        List<String> next = new ArrayList<>(fields);
        int last = next.size() - 1;
        String text = next.get(last);
        if (key == KeyCode.TAB && next.size() < most) {
            next.add("");
        } else if (key == KeyCode.BACK_SPACE && !text.isEmpty()) {
            next.set(last, text.substring(0, text.length() - 1));
        } else if (key == KeyCode.BACK_SPACE && last > 0) {
            next.remove(last);
        } else if (isMinus(key)) {
            next.set(last, text.startsWith("-") ? text.substring(1) : "-" + text);
        } else if (isPoint(key) && !text.contains(".")) {
            next.set(last, text + ".");
        } else if (key.isDigitKey() && text.length() < LONGEST) {
            next.set(last, text + key.name().charAt(key.name().length() - 1));
        }
        return new NumericInput(List.copyOf(next));
    }

    /** Returns a number, once it has a digit. */
    public Optional<Double> number(int index) {
        return index < fields.size() && fields.get(index).chars().anyMatch(Character::isDigit)
                ? Optional.of(Double.valueOf(fields.get(index)))
                : Optional.empty();
    }

    /** Returns a number that counts the way the pointer went: 2, typed in a drag to the left, is 2 to the left. */
    public Optional<Double> along(int index, double dragged) {
        return number(index).map(number -> dragged < 0 ? -number : number);
    }

    public String text() {
        return String.join(" ; ", fields).replace('-', '−');
    }

    private static boolean isPoint(KeyCode key) {
        return key == KeyCode.PERIOD || key == KeyCode.COMMA || key == KeyCode.DECIMAL || key == KeyCode.SEPARATOR;
    }

    private static boolean isMinus(KeyCode key) {
        return key == KeyCode.MINUS || key == KeyCode.SUBTRACT;
    }
}
