package dev.carom.views.internal.tabs.console;

import dev.carom.debug.internal.Target;
import dev.carom.script.internal.Consoles;
import dev.carom.script.internal.ScriptConsole;
import dev.carom.views.internal.session.JobRunner;
import dev.carom.views.internal.session.Session;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** What was typed and answered, the way back through earlier lines, and completion. */
final class ConsoleModel implements AutoCloseable {
    private static final int MAX_ENTRIES = 200;

    private static final int MAX_COMPLETIONS = 60;

    private final JobRunner work;
    private final ScriptConsole console;
    private final ObservableList<Entry> entries = FXCollections.observableArrayList();
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private volatile @Nullable Target target;
    private int unanswered;
    private int stepsBack;
    private String draft = "";

    /** What a line of the transcript is. */
    enum LineKind {
        INPUT,
        REPLY,
        FAILURE,
        HINT
    }

    /** A piece of the transcript. */
    record Entry(LineKind kind, String text) {}

    ConsoleModel(Session session) {
        work = session.work();
        session.playback().targetProperty().subscribe(now -> target = now);
        console = Consoles.on(
                () -> Optional.ofNullable(target).orElseThrow(() -> new IllegalStateException("Nothing is open")));
        add(LineKind.HINT, ScriptConsole.GREETING);
    }

    ObservableList<Entry> entries() {
        return entries;
    }

    ReadOnlyBooleanProperty busy() {
        return busy.getReadOnlyProperty();
    }

    /** Starts JShell, so that it is ready by the time a line has been typed. */
    void warmUp() {
        whenDone(console.complete("ecs."), unused -> {});
    }

    void submit(String source) {
        if (source.isBlank()) {
            return;
        }
        stepsBack = 0;
        add(LineKind.INPUT, source.strip());
        busy.set(++unanswered > 0);
        whenDone(console.submit(source), reply -> {
            busy.set(--unanswered > 0);
            if (!reply.text().isEmpty()) {
                add(reply.failed() ? LineKind.FAILURE : LineKind.REPLY, reply.text());
            }
        });
    }

    void stop() {
        console.interrupt();
    }

    /**
     * Goes this many lines further back, or forward if negative, and returns the text there. What was being typed is
     * kept.
     */
    String recall(int steps, String typed) {
        List<String> history = console.history();
        draft = stepsBack == 0 ? typed : draft;
        stepsBack = Math.max(0, Math.min(history.size(), stepsBack + steps));
        return stepsBack == 0 ? draft : history.get(history.size() - stepsBack);
    }

    /** Completes text to the longest common prefix of its completions, or lists them if that adds nothing. */
    void complete(String typed, Consumer<String> longer) {
        whenDone(console.complete(typed), completions -> {
            String common =
                    completions.stream().reduce(ConsoleModel::commonStart).orElse(typed);
            if (common.length() > typed.length()) {
                longer.accept(common);
            } else if (completions.size() > 1) {
                int word = typed.replaceFirst("\\p{javaJavaIdentifierPart}*\\z", "")
                        .length();
                String list = completions.stream()
                        .limit(MAX_COMPLETIONS)
                        .map(way -> way.substring(Math.min(word, way.length())))
                        .collect(Collectors.joining("   "));
                add(LineKind.HINT, list + (completions.size() > MAX_COMPLETIONS ? "   …" : ""));
            }
        });
    }

    String transcript() {
        return entries.stream()
                .map(entry -> (entry.kind == LineKind.INPUT ? "> " : "") + entry.text)
                .collect(Collectors.joining("\n"));
    }

    private static String commonStart(String one, String other) {
        int differsAt = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return differsAt < 0 ? one : one.substring(0, differsAt);
    }

    private void add(LineKind kind, String text) {
        entries.add(new Entry(kind, text));
        if (entries.size() > MAX_ENTRIES) {
            entries.remove(0);
        }
    }

    /** The console's answers never fail: a failure is a reply like any other. */
    private <T> void whenDone(CompletableFuture<T> answer, Consumer<T> use) {
        CompletableFuture<?> unused = answer.thenAccept(value -> work.onWindowThread(() -> use.accept(value)));
    }

    @Override
    public void close() {
        console.close();
    }
}
