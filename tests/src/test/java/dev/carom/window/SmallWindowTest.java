package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.fixture.WindowTest;
import dev.carom.math.Vec3;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Everything has its room at 1280×720, and nothing is cut short in the narrowest window. */
class SmallWindowTest extends WindowTest {
    @BeforeEach
    void openWithTheTabs() {
        open("mask-bug");
        run("Bottom Tabs");
        step(240);
    }

    @Test
    void theViewKeepsMostOfTheWidthAndOfTheHeight() {
        assertThat(fx(viewport()::getWidth)).isGreaterThan(0.6 * 1280);
        assertThat(fx(viewport()::getHeight)).isGreaterThan(0.58 * 720);
        assertThat(fx(this::shortenedTexts)).isEmpty();
    }

    @Test
    void theOutlinerHasRoomForOrdinaryNames() {
        open("arena");
        moveTo(screenOf(Vec3.ZERO));
        settle();

        assertThat(fx(this::shortenedTexts)).isEmpty();
    }

    @Test
    void aBallThatFellOffTheLevelRulesNeitherANewSizeNorHome() {
        Vec3 fallen = positionOf("ball 2");
        assertThat(fallen.y()).isLessThan(-50);

        narrow();
        assertThat(fx(() -> viewport().camera().target().length())).isLessThan(3);

        keys(KeyCode.HOME);
        settle();
        assertThat(fx(() -> viewport().camera().target().length())).isLessThan(3);
    }

    @Test
    void inTheNarrowestWindowTheContactsScrollAndACardLeavesTheCutControlsFree() {
        narrow();
        run("Cutting Plane");
        run("Test Ball");
        settle();

        assertThat(boundsOf(".tool-card").intersects(boundsOf(".cut-controls"))).isFalse();
        TableView<?> contacts = find("#contacts", TableView.class);
        await("the contacts", () -> contacts.getItems().size() == 2);
        assertThat(fx(() -> contacts.getColumns().stream()
                        .mapToDouble(TableColumn::getWidth)
                        .sum()))
                .isGreaterThan(1000);
        assertThat(fx(this::shortenedTexts)).isEmpty();
    }

    private void narrow() {
        await("the window to allow it", () -> stage().getMinWidth() <= 1000);
        onFx(() -> stage().setWidth(1000));
        await("the new width", () -> stage().getScene().getWidth() <= 1000);
        settle();
    }

    private Bounds boundsOf(String query) {
        Node node = find(query, Node.class);
        return fx(() -> node.localToScene(node.getLayoutBounds()));
    }

    /** Returns the labels that are drawn with an ellipsis in place of their end. */
    private List<String> shortenedTexts() {
        return stage().getScene().getRoot().lookupAll(".text").stream()
                .filter(node -> node instanceof Text text && text.getText().endsWith("...") && isShowing(text))
                .map(text -> text.getParent() instanceof Labeled label ? label.getText() : text.toString())
                .toList();
    }
}
