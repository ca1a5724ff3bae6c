package dev.carom.views.internal.layers;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.form.Section;
import dev.carom.views.internal.form.TextBox;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.IntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Who collides with whom, and all 32 layers with their names, their numbers of colliders and a switch to hide each. */
public final class LayersPanel extends ScrollPane {
    private static final Duration PACE = Duration.millis(700);

    private final Session session;
    private final List<Section> sections = new ArrayList<>();
    private final MatrixGrid grid = new MatrixGrid(this::setColliding);
    private LayerMatrix matrix = new LayerMatrix(Map.of());
    private @Nullable Scene countedIn;

    /** Makes a panel that does nothing while it is not {@code shown}. */
    public LayersPanel(Session session, ObservableValue<Boolean> shown) {
        this.session = session;
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().add("form");
        shown.addListener(
                (source, old, now) -> session.feed().want(this, now ? Set.of(FrameRequest.Part.LAYERS) : Set.of()));
        new Refresher(session, shown, PACE, this::refresh).request();
    }

    private void refresh() {
        if (sections.isEmpty()) {
            sections.addAll(List.of(matrixSection(), namesSection()));
            setContent(new VBox(sections.toArray(Node[]::new)));
        }
        Scene scene = session.document().committedProperty().get();
        Frame frame = session.feed().frame();
        if (session.playback().mode() != Mode.EDITING) {
            countedIn = null;
            matrix = frame.bodies().has(FrameRequest.Part.LAYERS) ? LayerMatrix.of(frame) : matrix;
        } else if (!scene.equals(countedIn)) {
            countedIn = scene;
            count(scene);
        }
        sections.forEach(Section::refresh);
    }

    private void count(Scene scene) {
        session.work().compute(scene.entries().size(), () -> LayerMatrix.of(scene), counted -> {
            if (scene.equals(countedIn)) {
                matrix = counted;
                sections.forEach(Section::refresh);
            }
        });
    }

    private Section matrixSection() {
        Section section =
                new Section("Who collides", "The layers in use, against each other.", session.settings(), true);
        ScrollPane sideways = new ScrollPane(grid);
        sideways.setVbarPolicy(ScrollBarPolicy.NEVER);
        sideways.prefViewportHeightProperty().bind(grid.heightProperty().add(8));
        sideways.setMinHeight(USE_PREF_SIZE);
        section.add(sideways, () -> grid.show(matrix, session.layerNames()));
        section.add(
                Labels.note("✓ all collide, – only some, empty none. A click sets the masks on both layers."),
                () -> {});
        return section;
    }

    private Section namesSection() {
        Section section = new Section("Names", "Layer N is the bit 1 << (N − 1).", session.settings(), true);
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            addLayer(section, bit);
        }
        return section;
    }

    private void addLayer(Section section, int bit) {
        int layer = bit + 1;
        Region swatch = new Region();
        swatch.getStyleClass().add("swatch");
        swatch.setStyle("-fx-background-color: -carom-series-" + bit % Palette.SERIES);
        Label number = Labels.styled(Integer.toString(layer), "item-label");
        TextBox name = new TextBox(
                text -> session.document()
                        .tryEdit("Name Layer " + layer, scene -> scene.withLayerName(layer, text.strip())),
                problem -> problem.ifPresent(session.notices()::warn));
        name.setId("layer-name-" + layer);
        name.setPromptText("Layer " + layer);
        HBox.setHgrow(name, Priority.ALWAYS);
        Label count = Labels.styled("", "layer-count");
        HBox line = new HBox(swatch, number, name, count, eye(bit));
        line.getStyleClass().add("field-line");
        section.add(line, () -> {
            long colliders = matrix.countOn(bit);
            name.show(session.layerNames().getOrDefault(layer, ""));
            name.setEditable(session.playback().mode().hasDocument());
            count.setText(colliders == 0 ? "" : Counts.text(colliders));
        });
    }

    private Node eye(int bit) {
        IntegerProperty hidden = session.visibility().hiddenLayersProperty();
        ButtonBase eye =
                Buttons.icon("Hide or Show Layer " + (bit + 1), Feather.EYE, () -> hidden.set(hidden.get() ^ 1 << bit));
        hidden.subscribe(bits -> ((FontIcon) eye.getGraphic())
                .setIconCode((bits.intValue() >>> bit & 1) == 0 ? Feather.EYE : Feather.EYE_OFF));
        return eye;
    }

    private void setColliding(int bit, int otherBit, boolean collide) {
        Mode mode = session.playback().mode();
        if (!mode.hasSimulation()) {
            session.notices()
                    .info(
                            mode == Mode.RECORDING
                                    ? "A recording cannot be edited."
                                    : "Change a mask in the inspector: a game in another process takes one entity at a time.");
            return;
        }
        String pair = DisplayNames.layer(session.layerNames(), bit + 1) + " and "
                + DisplayNames.layer(session.layerNames(), otherBit + 1);
        session.document()
                .edit(
                        (collide ? "Collide " : "Separate ") + pair,
                        scene -> LayerMatrix.set(scene, bit, otherBit, collide));
        if (mode != Mode.EDITING) {
            LayerMatrix.forEachIn(session.feed().frame(), (id, member) -> {
                int mask = member.maskWith(bit, otherBit, collide);
                if (mask != member.mask() && session.feed().entryOf(id).isEmpty()) {
                    session.playback().send(new Command.SetComponent(id, new PhysicsLayer(member.layer(), mask)));
                }
            });
        }
    }
}
