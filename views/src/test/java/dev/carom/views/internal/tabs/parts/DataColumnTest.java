package dev.carom.views.internal.tabs.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.math.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DataColumnTest {
    @Test
    void namesSortByTheirNumbers() {
        DataColumn<String> names = DataColumn.text("Name", 100, name -> name);
        assertThat(Stream.of("rain#10", "Wall", "rain#9", "ball", "rain").sorted(names.order()))
                .containsExactly("ball", "rain", "rain#9", "rain#10", "Wall");
    }

    @Test
    void aNumberThatRoundsToZeroHasNoSign() {
        assertThat(DataColumn.fixed(new Vec3(-1e-9, -0.5, Double.NaN), 2)).isEqualTo("0.00, -0.50, –");
    }

    @Test
    void aLengthIsExportedAsItsThreeNumbers() {
        DataColumn<Vec3> friction = DataColumn.length("Friction", "N·s", 100, 1, vector -> vector);
        assertThat(friction.text().apply(new Vec3(3, 0, 4))).isEqualTo("5.0");
        assertThat(friction.csvHeadings()).containsExactly("Friction x (N·s)", "Friction y (N·s)", "Friction z (N·s)");
        assertThat(friction.cells().apply(new Vec3(3, 0, 4))).isEqualTo(List.of(3.0, 0.0, 4.0));
    }
}
