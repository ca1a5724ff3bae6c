package dev.carom.views.internal.tools.context;

import static dev.carom.views.internal.tools.ToolFixture.FLOOR;
import static dev.carom.views.internal.tools.ToolFixture.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.math.Vec3;
import dev.carom.views.internal.tools.ToolFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacementFeedbackTest {
    private final PlacementFeedback feedback =
            new PlacementFeedback(ToolFixture.of(FLOOR, box("house/wall", new Vec3(3, 2, 0), new Vec3(1, 2, 4))), "");

    @Test
    void itNamesWhatIsRunIntoAndHowDeep() {
        feedback.addOverlaps(List.of(box("crate", new Vec3(1.25, 0.9, 0), Vec3.all(1))));
        assertThat(feedback.text()).endsWith("0.25 m into wall, and in 1 more");
    }

    @Test
    void itCountsTheCellsThatTheBoundsCover() {
        feedback.addCells(List.of(box("plank", new Vec3(0, 1, 1), new Vec3(2.5, 0.5, 0.5))), 2, Vec3.ZERO);
        assertThat(feedback.text()).endsWith("4 × 1 × 1 cells of 2 m");
    }

    @Test
    void itGivesTheHeightOverTheNearestThingBelowButNotOfWhatRests() {
        feedback.addHeight(List.of(box("resting", new Vec3(3, 5, 0), Vec3.all(1))));
        assertThat(feedback.text()).isEmpty();
        feedback.addHeight(List.of(box("floating", new Vec3(3, 6.5, 0), Vec3.all(1))));
        assertThat(feedback.text()).endsWith("1.5 m above wall");
    }
}
