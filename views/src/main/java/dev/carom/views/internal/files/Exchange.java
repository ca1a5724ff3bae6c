package dev.carom.views.internal.files;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.Target;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.Levels;
import dev.carom.scene.internal.levels.ModelUse;
import dev.carom.scene.internal.levels.merge.LevelComparison;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.edit.EntryEdits;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;

/** Brings levels and models into the open scene, and exports it for a game. */
final class Exchange {
    private static final FileChoosers.Kind MODELS = FileChoosers.Kind.of("Models", ".gltf", ".glb", ".obj");
    private static final FileChoosers.Kind ART =
            FileChoosers.Kind.of("Models and Godot scenes", ".gltf", ".glb", ".obj", ".tscn", ".scn");
    private static final FileChoosers.Kind LEVELS = FileChoosers.Kind.of(
            "Scenes, levels and models", ".json", ".tscn", ".scn", ".escn", ".gltf", ".glb", ".obj");
    private static final FileChoosers.Kind GODOT = FileChoosers.Kind.of("Godot scene", ".tscn");
    private static final FileChoosers.Kind GLTF = FileChoosers.Kind.of("glTF", ".gltf", ".glb");

    /** How much of the scene an export holds. Only a whole one is what Export Again repeats. */
    private enum Scope {
        WHOLE("Export", "colliders"),
        SELECTION("Export Selection", "selection"),
        NEW("Export What Is New", "new");

        private final String menu;
        private final String suffix;

        Scope(String menu, String suffix) {
            this.menu = menu;
            this.suffix = suffix;
        }
    }

    private record Export(Path file, int godotVersion, Scope scope) {}

    private final Session session;
    private final OpenFile openFile;
    private final Opener opener;
    private final ObservableValue<Optional<Export>> last;
    private final Set<Path> sources = new HashSet<>();
    private List<String> lastNotes = List.of();

    Exchange(Session session, OpenFile openFile, Opener opener) {
        this.session = session;
        this.openFile = openFile;
        this.opener = opener;
        last = session.document()
                .workspaceProperty()
                .map(saved -> saved.exportPath().map(file -> new Export(file, saved.godotVersion(), Scope.WHOLE)));
        session.playback().targetProperty().addListener((source, old, target) -> sources.clear());
        openFile.originProperty()
                .addListener((source, old, origin) -> origin.source().ifPresent(sources::add));
    }

    void addActions(Actions actions) {
        ObservableValue<Boolean> hasDocument = session.playback().modeProperty().map(Mode::hasDocument);
        Stream.of(
                        Action.of("Colliders into This Scene…", () -> choose(LEVELS, ModelUse.COLLIDERS)),
                        Action.of("Model as Reference Art…", () -> choose(ART, ModelUse.REFERENCE_ART)))
                .forEach(action -> actions.add(action.enabledWhen(hasDocument).in(MenuGroup.FILE_EXCHANGE, "Import")));
        addExports(actions, Scope.WHOLE, hasDocument);
        addExports(
                actions,
                Scope.SELECTION,
                session.selection()
                        .selectedProperty()
                        .map(selected -> !selected.entries().isEmpty()));
        addExports(
                actions,
                Scope.NEW,
                session.document()
                        .committedProperty()
                        .map(scene -> scene.levelLink().isPresent()));
        actions.add(Action.of("Export Again", () -> last.getValue().ifPresent(this::export))
                .labelled(last.map(export -> "Export Again"
                        + export.map(known -> " to " + known.file().getFileName())
                                .orElse("")))
                .icon(Feather.UPLOAD)
                .shortcut(KeyCode.E)
                .enabledWhen(last.map(Optional::isPresent))
                .in(MenuGroup.FILE_EXCHANGE));
    }

    private void addExports(Actions actions, Scope scope, ObservableValue<Boolean> enabled) {
        BiConsumer<String, Runnable> add = (format, effect) ->
                actions.add(Action.of(scope == Scope.WHOLE ? format : scope.menu + " as " + format, effect)
                        .labelled(new SimpleStringProperty(format))
                        .enabledWhen(enabled)
                        .in(MenuGroup.FILE_EXCHANGE, scope.menu));
        add.accept("Godot 4 Scene…", () -> chooseExport(GODOT, 4, scope));
        add.accept("Godot 3 Scene…", () -> chooseExport(GODOT, 3, scope));
        add.accept("glTF…", () -> chooseExport(GLTF, 4, scope));
    }

    private Scene sceneFor(Scope scope) {
        Scene scene = session.document().authored();
        return switch (scope) {
            case WHOLE -> scene;
            case SELECTION ->
                scene.only(Assemblies.withAttached(
                                session.document().scene(), session.selection().entries())
                        .stream()
                        .map(SceneEntry::id)
                        .toList());
            case NEW -> scene.only(LevelComparison.newIn(scene));
        };
    }

    /** Opens a file. A model can be meant in several ways, so the user is asked which. */
    void open(Path file) {
        if (!MODELS.matches(file) || !session.playback().mode().hasDocument()) {
            opener.open(file);
            return;
        }
        session.questions()
                .ask(Question.of(
                        "What is " + file.getFileName() + " for?",
                        "As colliders, bodies bounce off it. As reference art it is only drawn, to place colliders"
                                + " against.",
                        new Question.Answer("Open as Colliders", () -> opener.open(file)),
                        new Question.Answer("Add as Reference Art", () -> add(file, ModelUse.REFERENCE_ART)),
                        Question.Answer.closing("Cancel")));
    }

    private void choose(FileChoosers.Kind kind, ModelUse use) {
        session.choosers().open("Import", List.of(kind)).ifPresent(file -> add(file, use));
    }

    private void add(Path file, ModelUse use) {
        String name = String.valueOf(file.getFileName());
        Optional<Target> shown = session.playback().target();
        Consumer<SceneWithReport> done = part -> {
            if (shown.equals(session.playback().target())) {
                sources.add(file);
                new EntryEdits(session.document(), session.selection())
                        .append("Import " + name, part.scene().entries());
                opener.report().set(reportOnPart(part, name));
                opener.report().showIfItMatters();
            }
        };
        session.work()
                .start(
                        "Importing " + name,
                        job -> SceneWithReport.of(file, use),
                        done,
                        failure -> opener.refuse(name, failure));
    }

    private static List<ImportReport.Row> reportOnPart(SceneWithReport part, String name) {
        List<ImportReport.Row> notes = new ArrayList<>(part.report());
        if (!part.scene().singletons().isEmpty() || !part.scene().layerNames().isEmpty()) {
            notes.add(ImportReport.Row.note(
                    "Skipped the settings and layer names of " + name + ": the open scene keeps its own."));
        }
        return notes;
    }

    private void chooseExport(FileChoosers.Kind kind, int godotVersion, Scope scope) {
        if (scope == Scope.NEW && sceneFor(scope).entries().isEmpty()) {
            session.notices().info("The level already has every entry of the scene.");
            return;
        }
        String suggestion =
                openFile.origin().name() + "-" + scope.suffix + kind.endings().get(0);
        session.choosers()
                .save("Export", suggestion, kind)
                .ifPresent(chosen -> FileExtensions.settle(
                        chosen, kind, session.questions(), file -> export(new Export(file, godotVersion, scope))));
    }

    private void export(Export export) {
        if (sources.contains(export.file().toAbsolutePath())) {
            // It will be refused, so there is nothing to ask.
            startExport(export);
            return;
        }
        ReplacePrompt.confirm(
                session,
                export.file(),
                OutputKind.SCENE,
                () -> startExport(export),
                () -> chooseExport(GODOT.matches(export.file()) ? GODOT : GLTF, export.godotVersion(), export.scope()));
    }

    private void startExport(Export export) {
        Scene scene = sceneFor(export.scope());
        List<Path> untouchable = List.copyOf(sources);
        Optional<Target> shown = session.playback().target();
        String name = String.valueOf(export.file().getFileName());
        session.work()
                .write(
                        "Exporting " + name,
                        job -> write(scene, export, untouchable),
                        notes -> {
                            boolean isNews = !last.getValue().equals(Optional.of(export)) || !notes.equals(lastNotes);
                            if (export.scope() == Scope.WHOLE
                                    && shown.equals(session.playback().target())) {
                                session.document()
                                        .workspaceProperty()
                                        .set(session.document()
                                                .workspace()
                                                .withExport(
                                                        export.file()
                                                                .toAbsolutePath()
                                                                .toString(),
                                                        export.godotVersion()));
                            }
                            lastNotes = notes;
                            report(name, notes, isNews);
                        },
                        failure -> session.questions()
                                .ask(Question.report(
                                        "Could not export " + name, ErrorText.describe(failure), List.of())));
    }

    private static List<String> write(Scene scene, Export export, List<Path> untouchable) throws IOException {
        for (Path source : untouchable) {
            if (Files.exists(source) && Files.exists(export.file()) && Files.isSameFile(source, export.file())) {
                throw new IOException("The scene was imported from this very file, and an export holds only its"
                        + " colliders. Use Save to Level, or choose another name.");
            }
        }
        return SceneWithReport.lines(Levels.write(scene, export.file(), export.godotVersion()));
    }

    /** Exporting again must take one key, so a report that has been read already is only mentioned. */
    private void report(String name, List<String> notes, boolean isNews) {
        if (notes.isEmpty() || !isNews) {
            session.notices().info("Exported " + name + (notes.isEmpty() ? "." : ", with the same notes as before."));
        } else {
            session.questions()
                    .ask(Question.report("Exported " + name, "The format cannot hold everything as it is.", notes));
        }
    }
}
