package dev.carom.views.internal.tabs.problems;

import dev.carom.debug.internal.ErrorText;
import dev.carom.scene.Leak;
import dev.carom.scene.LeakReport;
import dev.carom.scene.LeakTest;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.form.NumberText;
import dev.carom.views.internal.session.Job;
import dev.carom.views.internal.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Runs leak tests on the document as jobs, and keeps the last report until something else is opened. */
final class LeakTestRunner {
    /** A report, and the scene that it is about. */
    record Result(Scene scene, LeakReport report) {}

    private final Session session;
    private final ReadOnlyObjectWrapper<Optional<Result>> result = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private LeakTest test = LeakTest.DEFAULT;
    private boolean isRadiusTyped;
    private @Nullable Job job;

    LeakTestRunner(Session session) {
        this.session = session;
        session.work().jobs().subscribe(() -> running.set(session.work().jobs().contains(job)));
        session.playback().targetProperty().addListener((source, old, target) -> {
            cancel();
            clear();
        });
    }

    /** Returns the next test. Its radius follows the scene until one is typed. */
    LeakTest test() {
        return isRadiusTyped ? test : test.fittedTo(session.document().scene());
    }

    Optional<String> setRadius(String typed) {
        Optional<String> refusal = set(typed, false, LeakTest::withRadius);
        isRadiusTyped |= refusal.isEmpty();
        return refusal;
    }

    /** Takes a typed setting for the next test, or else says why not. */
    Optional<String> set(String typed, boolean isWhole, BiFunction<LeakTest, Double, LeakTest> change) {
        try {
            test = change.apply(test, NumberText.parse(typed, isWhole).doubleValue());
            return Optional.empty();
        } catch (IllegalArgumentException refused) {
            return Optional.of(ErrorText.describe(refused));
        }
    }

    ReadOnlyObjectProperty<Optional<Result>> result() {
        return result.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }

    List<Leak> leaks() {
        return result.get().map(last -> last.report.leaks()).orElse(List.of());
    }

    void start() {
        cancel();
        Scene scene = session.document().scene();
        LeakTest chosen = test();
        job = session.work()
                .start(
                        "Testing for leaks",
                        work -> chosen.run(scene, work::report, work::isCancelled),
                        report -> result.set(Optional.of(new Result(scene, report))));
        running.set(true);
    }

    void cancel() {
        if (job != null) {
            session.work().cancel(job);
        }
    }

    void clear() {
        result.set(Optional.empty());
    }

    /** Says what the last test found, or nothing if there was none. */
    String summary() {
        return running.get()
                ? "Raining balls…"
                : result.get().map(this::describe).orElse("");
    }

    private String describe(Result last) {
        LeakReport report = last.report;
        String balls = Counts.text(report.dropped(), "ball", "balls");
        String outcome = report.dropped() == 0
                ? "No ground to drop balls on"
                : (report.escaped() == 0 ? "None" : Counts.text(report.escaped())) + " of " + balls + " fell out";
        return outcome
                + (last.scene.equals(session.document().committedProperty().get()) ? "" : ", before the last edit");
    }
}
