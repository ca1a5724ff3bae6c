package dev.carom.views.internal.tabs.problems;

import dev.carom.debug.internal.ErrorText;
import dev.carom.scene.Problem;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneCheck;
import dev.carom.views.internal.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Checks the document in the background after each edit. A newer edit breaks off the check of an older one. */
final class LiveCheck implements AutoCloseable {
    private final Session session;
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper checking = new ReadOnlyBooleanWrapper();
    private AtomicBoolean outdated = new AtomicBoolean();
    private boolean isRunning;

    LiveCheck(Session session) {
        this.session = session;
        session.playback().targetProperty().addListener((source, old, target) -> {
            problems.set(List.of());
            request();
        });
        session.document().committedProperty().subscribe(scene -> request());
    }

    ReadOnlyObjectProperty<List<Problem>> problems() {
        return problems.getReadOnlyProperty();
    }

    /** Tells whether the problems may be those of an earlier scene. */
    ReadOnlyBooleanProperty checking() {
        return checking.getReadOnlyProperty();
    }

    private void request() {
        outdated.set(true);
        checking.set(true);
        if (!isRunning) {
            isRunning = true;
            // Opening something changes the scene and the target together, and needs only one check.
            session.work().onWindowThread(this::start);
        }
    }

    private void start() {
        Scene scene = session.document().committedProperty().get();
        AtomicBoolean stop = new AtomicBoolean();
        outdated = stop;
        session.work().startQuietly(() -> check(scene, stop), found -> {
            if (stop.get()) {
                start();
            } else {
                isRunning = false;
                problems.set(found);
                checking.set(false);
            }
        });
    }

    private static List<Problem> check(Scene scene, AtomicBoolean stop) {
        try {
            return SceneCheck.problems(scene, stop::get);
        } catch (CancellationException outdated) {
            return List.of();
        } catch (RuntimeException | Error failure) {
            String message = "The scene could not be checked: " + ErrorText.describe(failure);
            return List.of(new Problem("not-checked", List.of(), List.of(), message, Optional.empty()));
        }
    }

    @Override
    public void close() {
        outdated.set(true);
    }
}
