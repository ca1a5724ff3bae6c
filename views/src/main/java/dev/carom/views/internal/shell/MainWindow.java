package dev.carom.views.internal.shell;

import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.KeyDispatcher;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.edit.EditActions;
import dev.carom.views.internal.files.FileFeature;
import dev.carom.views.internal.files.LoadedContent;
import dev.carom.views.internal.inspector.Inspector;
import dev.carom.views.internal.inspector.PhysicsPanel;
import dev.carom.views.internal.layers.LayersPanel;
import dev.carom.views.internal.outliner.Outliner;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.Tabs;
import dev.carom.views.internal.tabs.bookmarks.BookmarksModel;
import dev.carom.views.internal.tabs.report.ImportReportTab;
import dev.carom.views.internal.tools.Tools;
import dev.carom.views.internal.viewport.Viewport;
import java.io.File;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;

/** Puts one window together from its features, drives it, and takes it apart again. */
public final class MainWindow {
    private static final long FILE_CHECK_NANOS = 1_000_000_000;

    private final Stage stage;
    private final Session session;
    private final Workbench workbench;
    private final Layout layout;
    private final ModalDialogs dialogs;
    private final FileFeature files;
    private final StatusLine status;
    private final ViewLink viewLink;
    private final Gallery gallery;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private long filesCheckedAt;

    private MainWindow(Stage stage, UserSettings settings, FileChoosers choosers) {
        this.stage = stage;
        WindowBounds.restore(stage, settings);
        session = Session.create(Platform::runLater, settings, choosers);
        layout = new Layout(stage.getHeight(), session.notices());
        workbench = new Workbench(session, new Viewport(), new Actions(), layout);
        dialogs = new ModalDialogs(layout.root(), layout.frame(), session.questions());
        files = new FileFeature(session);
        status = new StatusLine(session);
        viewLink = new ViewLink(session, workbench.viewport());
        gallery = new Gallery(session.work());
        stage.setScene(new Scene(layout.root()));
    }

    /** Makes the editor, with the user's settings and the platform's file dialogs. Open something in it. */
    public static MainWindow editor(Stage stage) {
        UserSettings settings = new UserSettings(UserSettings.usualFolder());
        return editor(stage, settings, new NativeChoosers(stage, settings));
    }

    public static MainWindow editor(Stage stage, UserSettings settings, FileChoosers choosers) {
        MainWindow window = new MainWindow(stage, settings, choosers);
        window.installFiles();
        window.layout.onClose(() -> LastFile.remember(
                settings,
                window.files.openFile().origin(),
                window.workbench.viewport().camera()));
        window.installFeatures();
        window.files.offerRecovery();
        return window;
    }

    /** Makes a window on a game. It has no document, and nothing else can be opened in it. */
    public static MainWindow attached(Stage stage, UserSettings settings, String name, Target game) {
        MainWindow window = new MainWindow(stage, settings, new NativeChoosers(stage, settings));
        window.installFeatures();
        window.files.opener().show(LoadedContent.of(name, game));
        return window;
    }

    public Workbench workbench() {
        return workbench;
    }

    public FileFeature files() {
        return files;
    }

    /** Completes once the window has closed and let go of everything. */
    public CompletableFuture<Boolean> closed() {
        return closed;
    }

    public void show() {
        AnimationTimer timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                pulse(now);
            }
        };
        layout.onClose(timer::stop);
        stage.setOnCloseRequest(event -> {
            event.consume();
            requestClose();
        });
        stage.setOnHidden(event -> dispose());
        stage.show();
        workbench.viewport().requestFocus();
        timer.start();
    }

    public void toFront() {
        stage.setIconified(false);
        stage.toFront();
    }

    /** Closes the window once no work would be lost. */
    public void requestClose() {
        if (stage.getScene().getFocusOwner() instanceof TextInputControl) {
            // Leaving the field commits what was typed, which may be the only unsaved edit.
            layout.root().requestFocus();
        }
        if (session.questions().current() == null || !session.document().isModified()) {
            files.saver().whenSafe(this::close);
        }
    }

    /** Closes the window without asking. */
    public void close() {
        files.close();
        stage.hide();
        dispose();
    }

    private void installFiles() {
        files.addActions(workbench.actions(), this::showGallery);
        stage.getScene().setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && !dialogs.isShowing()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        stage.getScene().setOnDragDropped(event -> {
            Optional<File> dropped = event.getDragboard().getFiles().stream().findFirst();
            dropped.ifPresent(file -> Platform.runLater(() -> files.open(file.toPath())));
            event.setDropCompleted(dropped.isPresent());
        });
    }

    private void installFeatures() {
        Actions actions = workbench.actions();
        layout.addOverView(workbench.viewport());
        layout.setStatus(status.node());
        CameraFollow follow = new CameraFollow(session, workbench.viewport());
        BookmarksModel bookmarks = new BookmarksModel(session, workbench.viewport(), follow::follow);
        files.opener().setOnOpened(opening -> {
            LastFile.camera(session.settings(), files.openFile().origin())
                    .ifPresentOrElse(workbench.viewport()::openWith, workbench.viewport()::frameNextScene);
            bookmarks.open(opening.bookmark(), opening.tick());
        });
        actions.add(Action.of("Close Window", this::requestClose)
                .shortcut(KeyCode.Q)
                .in(MenuGroup.FILE_CLOSE));
        files.addRecording(actions);
        files.addRanges(workbench);
        EditActions.install(session, actions);
        TransportBar.install(session, actions, layout);
        RunReports.install(session);
        ViewActions.install(workbench, layout, follow);
        HelpPages.install(actions, dialogs, layout.toolbar());
        Tools.install(workbench);
        installPanels();
        Tabs.install(workbench, bookmarks);
        ImportReportTab.install(workbench, files.opener().report());

        layout.finish(actions, session.settings());
        decorate();
    }

    private void installPanels() {
        layout.setOutliner(new Outliner(session, workbench.actions()));
        layout.addSideTab("Inspector", shown -> new Inspector(session, shown));
        layout.addSideTab("Physics", shown -> new PhysicsPanel(session, shown));
        layout.addSideTab("Layers", shown -> new LayersPanel(session, shown));
    }

    private void decorate() {
        Scene scene = stage.getScene();
        workbench.viewport().options().palette().subscribe(palette -> Themes.apply(scene, palette));
        stage.getIcons().add(Themes.icon());
        KeyDispatcher.install(
                scene,
                workbench.actions(),
                key -> dialogs.isShowing() || workbench.viewport().keeps(key));
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> shownName() + (session.document().isModified() ? "*" : "") + " — Carom",
                        files.openFile().originProperty(),
                        session.document().modifiedProperty(),
                        session.feed().frameProperty()));
    }

    private String shownName() {
        SourceStatus source = session.feed().frame().status().source();
        return source.state().isListening() && source.state().isFollowed()
                ? source.name() + " (" + files.openFile().origin().name() + ")"
                : files.openFile().origin().name();
    }

    private void showGallery() {
        Consumer<String> open = name -> {
            dialogs.hide();
            files.opener().playSample(name);
        };
        dialogs.page(
                "Samples", gallery.page(workbench.viewport().options().palette().get(), open), Gallery.WIDTH);
    }

    private void pulse(long now) {
        viewLink.pulse();
        status.pulse(now, workbench.viewport().pictureCount());
        if (now - filesCheckedAt >= FILE_CHECK_NANOS) {
            filesCheckedAt = now;
            files.check();
        }
    }

    /** A window that is hidden without being asked, as when JavaFX ends, keeps its draft of unsaved work. */
    private void dispose() {
        if (closed.isDone()) {
            return;
        }
        try {
            layout.close();
            session.playback().close();
            workbench.viewport().close();
            WindowBounds.remember(stage, session.settings());
            session.work().writeQuietly(session.settings()::save, saved -> {}, failure -> {});
            session.work().close();
        } finally {
            closed.complete(true);
        }
    }
}
