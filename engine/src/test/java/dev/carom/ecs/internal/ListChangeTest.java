package dev.carom.ecs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ListChangeTest {
    @Property
    void theChangeTurnsTheOldListIntoTheNewOne(@ForAll List<Boolean> old, @ForAll List<Boolean> now) {
        ListChange change = ListChange.between(old, now);
        assertThat(change.applyTo(old, change.added(now))).isEqualTo(now);
    }

    @Test
    void whatBothListsStartAndEndWithIsNoPartOfIt() {
        List<String> old = List.of("a", "b", "c", "d");
        List<String> now = List.of("a", "x", "y", "c", "d");
        ListChange change = ListChange.between(old, now);

        assertThat(change.removed(old)).containsExactly("b");
        assertThat(change.added(now)).containsExactly("x", "y");
    }
}
