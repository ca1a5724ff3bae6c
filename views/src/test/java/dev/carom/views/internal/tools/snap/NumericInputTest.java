package dev.carom.views.internal.tools.snap;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class NumericInputTest {
    private static NumericInput type(int most, KeyCode... keys) {
        NumericInput typed = NumericInput.NOTHING;
        for (KeyCode key : keys) {
            typed = typed.after(key, most);
        }
        return typed;
    }

    @Test
    void aCommaIsAPointAndASecondOneIsIgnored() {
        assertThat(type(1, KeyCode.COMMA, KeyCode.DIGIT2, KeyCode.PERIOD, KeyCode.NUMPAD5)
                        .number(0))
                .contains(0.25);
    }

    @Test
    void minusTurnsTheSignOverAtAnyTimeAndIsNoNumberAlone() {
        assertThat(type(1, KeyCode.DIGIT3, KeyCode.MINUS).number(0)).contains(-3.0);
        assertThat(type(1, KeyCode.MINUS, KeyCode.PERIOD).number(0)).isEmpty();
    }

    @Test
    void tabSkipsToTheNextNumberIfThereIsOneAndBackspaceComesBack() {
        NumericInput second = type(2, KeyCode.TAB, KeyCode.DIGIT4, KeyCode.TAB, KeyCode.DIGIT2);
        assertThat(second.number(0)).isEmpty();
        assertThat(second.number(1)).contains(42.0);
        assertThat(type(2, KeyCode.DIGIT1, KeyCode.TAB, KeyCode.BACK_SPACE, KeyCode.BACK_SPACE, KeyCode.BACK_SPACE))
                .isEqualTo(NumericInput.NOTHING);
    }
}
