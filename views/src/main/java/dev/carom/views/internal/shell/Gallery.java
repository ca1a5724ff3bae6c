package dev.carom.views.internal.shell;

import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.gameplay.Spawner;
import dev.carom.scene.Sample;
import dev.carom.scene.Samples;
import dev.carom.scene.Scene;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.JobRunner;
import dev.carom.views.internal.viewport.Shot;
import dev.carom.views.internal.viewport.ShotSettings;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The samples, as cards that each say what to look at. Their pictures are taken one by one while the cards show. */
final class Gallery {
    static final double WIDTH = 1004;

    private static final int COLUMNS = 4;
    private static final int PICTURE_WIDTH = 212;
    private static final int PICTURE_HEIGHT = 112;
    /** A picture is taken this many times too large, so that its lines and markers shrink with it. */
    private static final int OVERSIZE = 3;

    private static final int MAX_TICKS = 75;
    /** A crowd is simulated for fewer ticks, so that no picture takes long. */
    private static final int MAX_BODY_TICKS = 200_000;

    private static final Set<Overlay> SHOWN =
            Set.of(Overlay.BODIES, Overlay.COLLIDERS, Overlay.TRIGGERS, Overlay.SURFACES, Overlay.GRID);

    private record Subject(String sample, Palette palette) {}

    private final JobRunner work;
    private final Map<Subject, Image> pictures = new HashMap<>();

    Gallery(JobRunner work) {
        this.work = work;
    }

    Node page(Palette palette, Consumer<String> open) {
        GridPane cards = new GridPane();
        cards.getStyleClass().add("gallery");
        List<ImageView> views = new ArrayList<>();
        List<Sample> samples = Samples.all();
        for (int index = 0; index < samples.size(); index++) {
            views.add(new ImageView());
            cards.add(card(samples.get(index), views.get(index), open), index % COLUMNS, index / COLUMNS);
        }
        fill(views, 0, palette);
        return HelpPages.scrolling(cards);
    }

    /** Renders one thumbnail after another, until the page is closed. */
    private void fill(List<ImageView> views, int index, Palette palette) {
        Subject subject = new Subject(Samples.all().get(index).name(), palette);
        Image cached = pictures.get(subject);
        work.startQuietly(() -> cached == null ? picture(subject) : cached, image -> {
            pictures.put(subject, image);
            views.get(index).setImage(image);
            if (index + 1 < views.size() && views.get(index).getScene() != null) {
                fill(views, index + 1, palette);
            }
        });
    }

    private static Image picture(Subject subject) throws IOException {
        Scene scene = Samples.open(subject.sample());
        int bodies = scene.entries().stream()
                .mapToInt(entry -> entry.find(Spawner.class).map(Spawner::count).orElse(1))
                .sum();
        ShotSettings settings = ShotSettings.DEFAULT
                .withSize(OVERSIZE * PICTURE_WIDTH, OVERSIZE * PICTURE_HEIGHT)
                .withPalette(subject.palette())
                .showingOnly(SHOWN);
        Frame frame =
                Targets.frameAt(scene, Math.min(MAX_TICKS, MAX_BODY_TICKS / Math.max(1, bodies)), settings.interest());
        return new Image(
                new ByteArrayInputStream(Shot.png(frame, scene, settings)), PICTURE_WIDTH, PICTURE_HEIGHT, true, true);
    }

    private static Node card(Sample sample, ImageView picture, Consumer<String> open) {
        StackPane frame = new StackPane(picture);
        frame.setMinSize(PICTURE_WIDTH, PICTURE_HEIGHT);
        frame.getStyleClass().add("picture");
        Label title = Labels.styled(sample.title(), "card-title");
        Label description = Labels.note(sample.description());
        description.setPrefWidth(PICTURE_WIDTH);
        VBox card = new VBox(frame, title, description);
        card.setId("sample-" + sample.name());
        card.getStyleClass().add("sample");
        card.setFocusTraversable(true);
        card.setOnMouseClicked(event -> open.accept(sample.name()));
        Stream.of(KeyCode.ENTER, KeyCode.SPACE)
                .forEach(key -> Nodes.onKey(card, key, () -> open.accept(sample.name())));
        return card;
    }
}
