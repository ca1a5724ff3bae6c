package dev.carom.views.internal.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class NumberTextTest {
    private static double decimal(String text) {
        return NumberText.parse(text, false).doubleValue();
    }

    @Test
    void readsNumbersAsPeopleTypeThem() {
        assertThat(List.of("0.5", "0,5", " ,5 ", "+5e-1", "0,500")).allMatch(text -> decimal(text) == 0.5);
        assertThat(decimal("−9,81")).isEqualTo(-9.81);
        assertThat(decimal("1,250")).isEqualTo(1.25);
        assertThat(decimal("1,250.5")).isEqualTo(1250.5);
        assertThat(NumberText.parse("50,000", true).intValue()).isEqualTo(50_000);
    }

    @Test
    void refusesWhatIsNoNumber() {
        for (String text : List.of("abc", "NaN", "Infinity", "1d", "0x10", "1,2,3", "1e999999999")) {
            assertThatThrownBy(() -> decimal(text)).hasMessageContaining("is not a number");
        }
        assertThatThrownBy(() -> NumberText.parse("2.5", true)).hasMessage("must be a whole number");
    }

    @Test
    void writesFewDigitsButAllBeforeThePoint() {
        assertThat(NumberText.format(-9.81, 4)).isEqualTo("-9.81");
        assertThat(NumberText.format(123.456, 4)).isEqualTo("123.5");
        assertThat(NumberText.format(123456.7, 4)).isEqualTo("123457");
        assertThat(NumberText.format(-1e-17, 4)).isEqualTo("0");
    }

    @Test
    void doesArithmeticAndChangesAnOldValue() {
        assertThat(List.of("2/2", "0.1+0.2", "1 + 2 * 3", "-(1,5 + 0,5) × 2", "8/4/2", "2e-1*5"))
                .map(NumberTextTest::decimal)
                .containsExactly(1.0, 0.3, 7.0, -4.0, 1.0, 1.0);
        assertThat(List.of("+=0.5", "-= 1", "*=2+1", "/=4", "-1"))
                .map(text -> NumberText.parse(text, false, 2.0).doubleValue())
                .containsExactly(2.5, 1.0, 6.0, 0.5, -1.0);
        assertThatThrownBy(() -> decimal("1/(2-2)")).hasMessage("cannot divide by zero");
        assertThatThrownBy(() -> NumberText.parse("/=2", true, 3)).hasMessage("must be a whole number");
        for (String text : List.of("1+", "(1", "1)", "2**3", "(".repeat(10_000))) {
            assertThatThrownBy(() -> decimal(text)).hasMessageContaining("is not a number");
        }
    }
}
