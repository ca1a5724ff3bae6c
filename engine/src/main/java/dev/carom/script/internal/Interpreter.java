package dev.carom.script.internal;

import dev.carom.script.ScriptApi;
import dev.carom.script.internal.ScriptConsole.Reply;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.EvalException;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis.Completeness;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;
import jdk.jshell.UnresolvedReferenceException;
import jdk.jshell.VarSnippet;
import jdk.jshell.execution.LocalExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;

/** One JShell session in this process, with its answers put in words. Only {@link #stop} is for other threads. */
final class Interpreter {
    private static final List<String> IMPORTS = List.of(
            "java.util",
            "java.util.stream",
            "dev.carom.math",
            "dev.carom.ecs",
            "dev.carom.geometry",
            "dev.carom.physics",
            "dev.carom.gameplay",
            "dev.carom.bridge",
            "dev.carom.scene");

    /** The script's own System prints to the console, and cannot end the editor with its work unsaved. */
    private static final List<String> SCOPE = List.of(
            "dev.carom.script.ScriptApi ecs = dev.carom.script.internal.ScriptLoader.of(new Object() {}).api();", """
            class System {
                static final java.io.PrintStream out = dev.carom.script.internal.ScriptLoader.of(new Object() {}).out();
                static final java.io.PrintStream err = out;
                static long nanoTime() { return java.lang.System.nanoTime(); }
                static long currentTimeMillis() { return java.lang.System.currentTimeMillis(); }
                static String getProperty(String name) { return java.lang.System.getProperty(name); }
                static void exit(int status) { throw new UnsupportedOperationException("A script may not end Carom"); }
            }""");

    private final Transcript transcript = new Transcript();
    private final JShell shell;

    Interpreter(ScriptApi api) {
        ScriptLoader loader = new ScriptLoader(api, new PrintStream(transcript, true, StandardCharsets.UTF_8));
        shell = JShell.builder()
                .executionEngine(inThisProcess(loader), Map.of())
                .compilerOptions("-proc:none")
                .build();
        ScriptLoader.engineLocation().ifPresent(shell::addToClasspath);
        Stream.concat(IMPORTS.stream().map(name -> "import " + name + ".*;"), SCOPE.stream())
                .forEach(snippet -> {
                    if (!evaluate(snippet)) {
                        throw new IllegalStateException(transcript.take());
                    }
                });
        transcript.take();
    }

    private static ExecutionControlProvider inThisProcess(ScriptLoader loader) {
        return new ExecutionControlProvider() {
            @Override
            public String name() {
                return "carom";
            }

            @Override
            public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
                return new LocalExecutionControl(loader);
            }
        };
    }

    /** Runs each snippet of the source in turn, up to the first that fails. */
    Reply run(String source, BooleanSupplier stopped) {
        String left = source;
        boolean fine = true;
        while (fine && !left.isBlank() && !stopped.getAsBoolean()) {
            CompletionInfo next = shell.sourceCodeAnalysis().analyzeCompletion(left);
            if (next.completeness() == Completeness.EMPTY) {
                break;
            }
            // What is not complete is compiled all the same, so that the compiler says what it lacks.
            boolean complete = next.completeness().isComplete();
            fine = evaluate(complete ? next.source().strip() : left);
            left = complete ? next.remaining() : "";
        }
        if (stopped.getAsBoolean()) {
            transcript.line("Stopped.");
        }
        return new Reply(transcript.take(), !fine || stopped.getAsBoolean());
    }

    List<String> complete(String line) {
        int[] anchor = new int[1];
        return shell.sourceCodeAnalysis().completionSuggestions(line, line.length(), anchor).stream()
                .map(suggestion -> line.substring(0, anchor[0]) + suggestion.continuation())
                .distinct()
                .toList();
    }

    void stop() {
        shell.stop();
    }

    void close() {
        shell.close();
    }

    private boolean evaluate(String snippet) {
        // JShell's local engine replaces the handler of the whole process, and does not put it back.
        Thread.UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
        try {
            return shell.eval(snippet).stream()
                    .filter(event -> event.causeSnippet() == null)
                    .allMatch(this::report);
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(handler);
        }
    }

    /** Writes down what came of a snippet, and returns whether it went well. */
    private boolean report(SnippetEvent event) {
        Snippet snippet = event.snippet();
        if (event.status() == Snippet.Status.REJECTED) {
            shell.diagnostics(snippet).filter(Diag::isError).forEach(error -> describe(error, snippet.source()));
            return false;
        } else if (event.exception() instanceof EvalException thrown) {
            String type = thrown.getExceptionClassName();
            String message = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
            transcript.line(type.substring(type.lastIndexOf('.') + 1) + message);
            return false;
        } else if (event.exception() instanceof UnresolvedReferenceException unresolved) {
            describeWait(unresolved.getSnippet());
            return false;
        }
        if (event.status() != Snippet.Status.VALID && snippet instanceof DeclarationSnippet declared) {
            describeWait(declared);
        } else if (event.value() != null && !event.value().isEmpty()) {
            boolean named =
                    snippet instanceof VarSnippet && snippet.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND;
            transcript.line((named ? ((VarSnippet) snippet).name() + " = " : "") + event.value());
        }
        return true;
    }

    private void describeWait(DeclarationSnippet declared) {
        String needed = shell.unresolvedDependencies(declared).collect(Collectors.joining(", "));
        transcript.line(declared.name() + " cannot be used until this is declared: " + needed);
    }

    /** Writes the compiler's message, then the line that it is about with a mark under the place. */
    private void describe(Diag error, String source) {
        error.getMessage(Locale.ROOT)
                .lines()
                .filter(line -> !line.strip().startsWith("location:"))
                .forEach(transcript::line);
        int at = (int) Math.max(0, Math.min(error.getPosition(), source.length()));
        int start = source.lastIndexOf('\n', at - 1) + 1;
        transcript.line("    " + source.substring(start).lines().findFirst().orElse(""));
        transcript.line("    " + " ".repeat(at - start) + "^");
    }
}
