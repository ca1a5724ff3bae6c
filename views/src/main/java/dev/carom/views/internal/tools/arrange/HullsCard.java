package dev.carom.views.internal.tools.arrange;

import dev.carom.debug.internal.ErrorText;
import dev.carom.physics.PhysicsMesh;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneDiff;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.ConvexDecomposition;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.form.ErrorLabel;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Job;
import dev.carom.views.internal.session.JobRunner;
import dev.carom.views.internal.tools.context.ToolContext;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Decomposes art or mesh colliders into convex hulls in the background, and shows the hulls before they are kept. */
final class HullsCard {
    private static final int MAX_HULLS = 1024;

    private final JobRunner work;
    private final PreviewCard frame;
    private final List<SceneEntry> meshes;
    private final TextField count = new TextField("16");
    private final CheckBox hollow = new CheckBox("Hollow, as a room");
    private final ProgressBar progress = new ProgressBar();
    private final Label result = new Label();
    private final ErrorLabel reason = new ErrorLabel();
    private final InvalidationListener onJobs = jobs -> closeIfCancelled();
    private Optional<ConvexDecomposition> asked = Optional.empty();
    private Optional<Job> running = Optional.empty();

    private HullsCard(ToolContext context, List<SceneEntry> meshes) {
        this.meshes = meshes;
        work = context.session().work();
        frame = new PreviewCard(context, DisplayNames.step("Fit Hulls to", meshes), "Fit");
    }

    static void open(ToolContext context, List<SceneEntry> meshes) {
        HullsCard card = new HullsCard(context, meshes);
        card.count.setId("hulls-count");
        card.result.setId("hulls-result");
        card.frame.done.setId("hulls-done");
        card.progress.setMaxWidth(Double.MAX_VALUE);
        card.count.setOnAction(event -> {
            card.restart();
            card.frame.commit();
        });
        card.count.focusedProperty().addListener((source, old, focused) -> card.restart());
        card.hollow.setOnAction(event -> card.restart());
        HBox options = new HBox(new Label("At most"), card.count, card.hollow);
        options.getStyleClass().add("options");
        card.work.jobs().addListener(card.onJobs);
        card.frame.setOnClose(() -> {
            card.work.jobs().removeListener(card.onJobs);
            card.stop();
        });
        card.frame.show(
                "Convex hulls for each mesh. Enter previews a new number.",
                options,
                card.progress,
                card.result,
                card.reason);
        card.restart();
        card.count.applyCss();
        card.count.requestFocus();
    }

    /** Returns a scene with hulls around these pieces of art, and in place of these mesh colliders. */
    static Scene decomposed(
            Scene scene, List<SceneEntry> meshes, ConvexDecomposition decomposition, DoubleConsumer progress) {
        Scene withMeshes = scene.addAll(meshes.stream()
                .filter(entry -> !entry.has(PhysicsMesh.class))
                .map(art -> ColliderFit.EXACT_MESH.around(art).withName(ColliderFit.nameFor(art, "solid")))
                .toList());
        List<Integer> ids = Stream.concat(meshes.stream(), withMeshes.changesSince(scene).added().stream())
                .map(SceneEntry::id)
                .toList();
        return decomposition.apply(withMeshes, ids, progress, () -> false);
    }

    private void restart() {
        String typed = count.getText().strip();
        int hulls = typed.matches("[0-9]{1,4}") ? Integer.parseInt(typed) : 0;
        Optional<ConvexDecomposition> wanted = Optional.of(new ConvexDecomposition(hulls, hollow.isSelected()))
                .filter(_options -> hulls >= 1 && hulls <= MAX_HULLS);
        if (!frame.gesture.isOpen() || (wanted.isPresent() && wanted.equals(asked))) {
            return;
        }
        stop();
        asked = wanted;
        frame.done.setDisable(true);
        progress.setProgress(0);
        result.setText(wanted.isPresent() ? "Decomposing…" : "");
        reason.accept(
                wanted.isPresent()
                        ? Optional.empty()
                        : Optional.of("The number of hulls must be from 1 to " + MAX_HULLS + "."));
        running = wanted.map(this::start);
    }

    private Job start(ConvexDecomposition decomposition) {
        Scene start = frame.gesture.start();
        return work.start(
                "Fitting hulls",
                job -> decomposed(start, meshes, decomposition, done -> {
                    if (done > job.progress()) {
                        job.report(done);
                        work.onWindowThread(
                                () -> progress.setProgress(job.isCancelled() ? progress.getProgress() : done));
                    }
                }),
                this::preview,
                failure -> reason.accept(Optional.of(ErrorText.describe(failure))));
    }

    private void preview(Scene scene) {
        SceneDiff diff = scene.changesSince(frame.gesture.start());
        result.setText(Counts.text(diff.added().size() + diff.changed().size(), "hull", "hulls"));
        reason.accept(frame.gesture.tryPreview(scene));
        frame.done.setDisable(!reason.getText().isEmpty());
    }

    private void stop() {
        Optional<Job> job = running;
        running = Optional.empty();
        job.ifPresent(work::cancel);
    }

    /** The status bar can cancel the work too. A job leaves the list before it is marked as cancelled. */
    private void closeIfCancelled() {
        work.onWindowThread(() -> running.filter(Job::isCancelled).ifPresent(job -> frame.close()));
    }
}
