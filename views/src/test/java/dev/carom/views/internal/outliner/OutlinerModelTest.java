package dev.carom.views.internal.outliner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.SessionFixtureTest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutlinerModelTest extends SessionFixtureTest {
    private OutlinerModel model;

    @BeforeEach
    void addAHouse() {
        model = new OutlinerModel(session);
        add(Stream.of("house/wall", "house/roof/north", "house/roof/south"));
    }

    private void add(Stream<String> names) {
        List<SceneEntry> boxes =
                names.map(name -> SceneEntry.of(name, PhysicsBox.DEFAULT)).toList();
        document.edit("Add", scene -> scene.addAll(boxes));
        model.update();
    }

    private List<String> lines() {
        model.update();
        return model.rows().stream()
                .map(row -> " ".repeat(row.depth()) + row.label())
                .toList();
    }

    private OutlinerRow row(String label) {
        model.update();
        return model.rows().stream()
                .filter(row -> row.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void slashesMakeFoldersAndTheRestIsSortedByKind() {
        assertThat(lines())
                .containsExactly(
                        "house",
                        " roof",
                        "  north",
                        "  south",
                        " wall",
                        "Colliders",
                        " floor",
                        "Bodies",
                        " left",
                        " right");
    }

    @Test
    void theFilterLooksAtNamesAndComponents() {
        model.filterProperty().set("ROOF sou");
        assertThat(lines()).containsExactly("house", " roof", "  south");
        model.filterProperty().set("radius");
        assertThat(lines()).containsExactly("Bodies", " left", " right");
    }

    @Test
    void aFolderIsSelectedHiddenAndRenamedAsOne() {
        model.select(List.of(row("roof")));
        assertThat(session.selection().entries())
                .extracting(SceneEntry::name)
                .containsExactly("house/roof/north", "house/roof/south");
        model.toggleHidden(row("roof"));
        assertThat(session.selection().entries()).allMatch(session.visibility()::isHidden);
        assertThat(model.rename(row("roof"), "top")).isEmpty();
        assertThat(session.selection().entries())
                .extracting(SceneEntry::name)
                .containsExactly("house/top/north", "house/top/south");
    }

    @Test
    void aTakenNameIsRefused() {
        assertThat(model.rename(row("north"), "south").orElseThrow()).contains("house/roof/south");
        assertThat(fixture.scene().named("house/roof/north")).isPresent();
    }

    @Test
    void entriesAndFoldersMoveIntoFolders() {
        model.select(List.of(row("floor")));
        model.move(row("floor"), row("roof"));
        model.move(row("roof"), row("Bodies"));
        assertThat(fixture.scene().get(FLOOR).name()).isEqualTo("roof/floor");
    }

    @Test
    void aLargeSceneIsListedInTheBackgroundAndAMoveKeepsItsRows() {
        add(IntStream.range(0, 5000).mapToObj(number -> "crate " + number));
        fixture.await(() -> model.rows().size() > 5000);
        List<OutlinerRow> rows = model.rows();
        raise(LEFT);
        model.update();
        assertThat(model.rows()).isSameAs(rows);
    }

    @Test
    void aWorldWithoutADocumentIsListedByName() {
        add(Stream.of("crate#15", "crate#7", "crate#100"));
        fixture.settle();

        assertThat(OutlineTree.of(session.feed().frame(), Map.of(), "crate").rows(folder -> true))
                .filteredOn(OutlinerRow.Leaf.class::isInstance)
                .extracting(OutlinerRow::label)
                .containsExactly("crate#7", "crate#15", "crate#100");
    }

    @Test
    void aRowOfTheWorldKnowsItsShape() {
        fixture.settle();

        assertThat(OutlineTree.of(session.feed().frame(), Map.of(), "").rows(folder -> true).stream()
                        .filter(row -> List.of("floor", "left").contains(row.label()))
                        .map(row -> model.shapeOf((OutlinerRow.Leaf) row)
                                .orElseThrow()
                                .getClass()
                                .getSimpleName()))
                .containsExactly("Box", "Sphere");
    }

    @Test
    void filtersByExactComponentAndByLayerNumberOrName() {
        Scene scene = Scene.of(
                        SceneEntry.of("wall", PhysicsBox.DEFAULT, new PhysicsLayer(4, -1)),
                        SceneEntry.of("physicsbox sign", PhysicsRadius.DEFAULT),
                        SceneEntry.of("marker", LocalTransform.DEFAULT))
                .withLayerName(3, "Walls");

        assertThat(List.of("has:PhysicsBox", "layer:3", "layer:walls", "layer:1", "layer:1 has:PhysicsBox"))
                .map(filter -> OutlineTree.of(scene, filter).size())
                .containsExactly(1, 1, 1, 1, 0);
    }
}
