package dev.carom.views.internal.inspector;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.ecs.Description;
import dev.carom.ecs.Role;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.SpatialMap;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.Workspace;
import dev.carom.views.internal.form.ComponentModel;
import dev.carom.views.internal.form.ComponentOwner;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.form.Section;
import dev.carom.views.internal.session.Document;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.DataColumn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The scene's singletons, what the grid is doing, and what the caps have dropped. */
public final class PhysicsPanel extends ScrollPane {
    private static final Duration PACE = Duration.millis(250);
    private static final List<ComponentOwner> SCENE = List.of(new ComponentOwner.OfScene());

    private final Session session;
    private final VBox form = new VBox();
    private final List<Section> sections = new ArrayList<>();
    private List<Object> builtFor = List.of();

    /** Makes a panel that does nothing while it is not {@code shown}. */
    public PhysicsPanel(Session session, ObservableValue<Boolean> shown) {
        this.session = session;
        setContent(form);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().add("form");
        shown.addListener(
                (source, old, now) -> session.feed().want(this, now ? Set.of(FrameRequest.Part.CELLS) : Set.of()));
        new Refresher(session, shown, PACE, this::refresh).request();
    }

    private void refresh() {
        Mode mode = session.playback().mode();
        boolean isExternal = session.feed().frame().externalEngine().isPresent();
        List<Description> singletons = isExternal ? List.of() : singletons();
        List<Object> layout = List.of(
                singletons,
                mode == Mode.PAUSED ? Mode.PLAYING : mode,
                session.playback().target());
        if (!layout.equals(builtFor)) {
            builtFor = layout;
            if (isExternal) {
                sections.clear();
                sections.add(externalEngine());
                form.getChildren().setAll(sections);
            } else {
                rebuild(singletons);
            }
        }
        sections.forEach(Section::refresh);
    }

    /** Returns the known singletons, and then a game's own. */
    private List<Description> singletons() {
        Map<String, Description> all = new LinkedHashMap<>();
        session.document().scene().types().singletons().forEach(type -> all.put(type.name(), type.description()));
        session.feed().frame().singletons().stream()
                .map(ComponentValues::description)
                .filter(live -> live.role() == Role.AUTHORED)
                .forEach(live -> all.put(live.name(), live));
        all.remove(Workspace.class.getSimpleName());
        return List.copyOf(all.values());
    }

    private void rebuild(List<Description> singletons) {
        sections.clear();
        for (Description singleton : singletons) {
            boolean isMap = singleton.name().equals(SpatialMap.class.getSimpleName());
            ComponentModel model = new ComponentModel(session, singleton, SCENE);
            sections.add(Section.of(model, session.settings(), sections.isEmpty() || isMap));
            if (isMap) {
                sections.add(gridFigures());
            }
        }
        if (session.playback().mode().hasDocument()) {
            sections.add(description());
        }
        form.getChildren().setAll(sections);
    }

    /** Of another engine's settings, only what its hello tells is known. */
    private Section externalEngine() {
        Section section =
                new Section("The game's engine", "What the game has told of its physics.", session.settings(), true);
        Function<Function<ExternalEngine, String>, Function<Frame, String>> ofEngine = text -> frame ->
                frame.externalEngine().map(text).filter(told -> !told.isEmpty()).orElse("–");
        figure(section, "Engine", ofEngine.apply(ExternalEngine::name));
        figure(
                section,
                "Tick rate",
                frame -> ValueText.rounded(frame.singleton(PhysicsConfig.class).tickRate()) + " Hz");
        figure(
                section,
                "Gravity",
                frame -> DataColumn.fixed(frame.singleton(PhysicsConfig.class).gravity(), 2) + " m/s²");
        figure(
                section,
                "Filter rule",
                ofEngine.apply(engine -> engine.filter().name().toLowerCase(Locale.ROOT)));
        figure(section, "Estimated", ofEngine.apply(engine -> String.join(", ", engine.estimated())));
        figure(section, "Dropped ticks", ofEngine.apply(engine -> Counts.text(engine.droppedTicks())));
        return section;
    }

    private Section gridFigures() {
        Section section =
                new Section("Grid at this tick", "What the hash grid and the caps did.", session.settings(), true);
        figure(section, "Cell size", frame -> String.format(Locale.ROOT, "%.3g m", frame.cells().size));
        figure(section, "Occupied cells", frame -> Counts.text(frame.cells().count));
        figure(
                section,
                "Fullest cell",
                frame ->
                        Counts.text(frame.cells().count == 0 ? 0 : frame.cells().highestLoad(), "body", "bodies"));
        figure(section, "Candidates", frame -> Counts.text(frame.statistics().candidates(), "pair", "pairs"));
        figure(
                section,
                "Asleep",
                frame -> Counts.text(frame.statistics().sleeping()) + " of "
                        + Counts.text(frame.statistics().bodies()));
        figure(section, "Dropped", PhysicsPanel::drops);
        return section;
    }

    private static String drops(Frame frame) {
        List<Statistics.Figure> drops = frame.statistics().drops();
        return drops.isEmpty()
                ? "nothing"
                : drops.stream()
                        .map(drop -> Counts.text((long) drop.value()) + "  " + drop.label())
                        .collect(Collectors.joining("\n"));
    }

    private void figure(Section section, String name, Function<Frame, String> text) {
        Label value = new Label();
        value.setId("grid-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        section.add(
                Section.line(name, value),
                () -> value.setText(text.apply(session.feed().frame())));
    }

    private Section description() {
        Document document = session.document();
        TextArea text = new TextArea();
        text.setId("scene-description");
        text.setWrapText(true);
        text.setPrefRowCount(5);
        text.setPromptText("What this scene is, and what to look at.");
        text.focusedProperty().addListener((source, old, focused) -> {
            if (!focused) {
                document.edit("Set Description", scene -> scene.withDescription(text.getText()));
            }
        });
        Section section = new Section("Description", "Saved with the scene.", session.settings(), true);
        section.add(text, () -> {
            if (!text.isFocused() && !text.getText().equals(document.scene().description())) {
                text.setText(document.scene().description());
            }
        });
        return section;
    }
}
