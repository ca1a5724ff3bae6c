package dev.carom.views.internal.tabs.contacts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.analysis.RowPage;
import dev.carom.views.internal.session.SessionFixtureTest;
import dev.carom.views.internal.tabs.Steps;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ContactsModelTest extends SessionFixtureTest {
    private ContactsModel model;

    @BeforeEach
    void makeModel() {
        model = new ContactsModel(session);
    }

    @Test
    void theRowsFollowTheSelectionButNotAChosenRow() {
        step(200);
        assertThat(list().rows()).extracting(ContactRow::nameA).containsExactlyInAnyOrder("left", "right");

        Steps.select(fixture, "left");
        assertThat(model.summary(model.filter(), list())).isEqualTo("1 contact of left");
        session.selection().selectContact(Steps.id(fixture, "left"), Steps.id(fixture, "floor"));
        assertThat(list().rows()).extracting(ContactRow::nameA).containsExactly("left");

        model.followsSelection.set(false);
        model.text.set(" RIG ");
        assertThat(list().rows()).singleElement().satisfies(row -> {
            assertThat(row.nameA()).isEqualTo("right");
            assertThat(row.velocityChangeA().y()).as("undoes a tick of gravity").isCloseTo(9.81 / 60, within(1e-3));
            assertThat(row.pushShareA()).isEqualTo(1);
        });
    }

    @Test
    void aCappedListSaysSo() {
        RowFilter filter = new RowFilter(Set.of(), "", ContactsModel.MAX_WHILE_RUNNING);
        assertThat(model.summary(filter, new RowPage<>(0, List.of(), 41_200)))
                .isEqualTo("The deepest 2,000 of 41,200 contacts. Pause for more");
    }

    @Test
    void aBodysContactsAreVisitedInBothDirections() {
        ContactJumps jumps = new ContactJumps(session);
        step(45);
        assertThat(jumps.previous.isEnabled()).isFalse();
        Steps.select(fixture, "right");
        jumps.previous.run();
        fixture.await(() -> session.feed().frame().tick() < 45);
        long landing = session.feed().frame().tick();
        assertThat(landing).isBetween(42L, 43L);

        Steps.seek(fixture, 0);
        jumps.next.run();
        fixture.await(() -> session.feed().frame().tick() == landing);
        jumps.next.run();
        fixture.await(
                () -> session.notices().shown().get(0).text().equals("right begins no later contact in the history."));
    }

    private RowPage<ContactRow> list() {
        return session.playback().target().orElseThrow().ask().contacts().join().list(model.filter());
    }
}
