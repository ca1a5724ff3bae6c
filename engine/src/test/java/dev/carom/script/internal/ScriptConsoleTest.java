package dev.carom.script.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.World;
import dev.carom.script.internal.ScriptConsole.Reply;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class ScriptConsoleTest {
    private static final World WORLD = new World();
    private static final AtomicInteger READS = new AtomicInteger();

    /** One console for all tests, because JShell takes a second to start. */
    private static final ScriptConsole CONSOLE = new ScriptConsole(new LoggedScriptApi(new WorldAccess() {
        @Override
        public <T> CompletableFuture<T> read(Function<World, T> reader) {
            READS.incrementAndGet();
            return CompletableFuture.completedFuture(reader.apply(WORLD));
        }

        @Override
        public <T> CompletableFuture<T> write(String label, Function<World, T> writer) {
            return read(writer);
        }
    }));

    @AfterAll
    static void close() throws Exception {
        CONSOLE.close();
        assertThat(run("1").text()).contains("closed");
    }

    @Test
    void aScriptSpawnsReadsAndKills() throws Exception {
        assertThat(run("var ball = ecs.spawn(LocalTransform.at(0, 5, 0), new PhysicsRadius(0.5))")
                        .text())
                .startsWith("ball = Entity[");
        assertThat(run("ecs.position(ball)")).isEqualTo(new Reply("(0.0, 5.0, 0.0)", false));
        assertThat(run("ecs.kill(ball); ecs.kill(ball) // twice").text()).isEqualTo("true\nfalse");
    }

    @Test
    void printingGoesToTheReply() throws Exception {
        assertThat(run("for (int i = 0; i < 2; i++) System.out.println(\"größe \" + i);")
                        .text())
                .isEqualTo("größe 0\ngröße 1");
    }

    @Test
    void aCompileErrorPointsAtItsPlaceAndEndsTheLine() throws Exception {
        Reply reply = run("ecs.tock(); ecs.spawn()");

        assertThat(reply.failed()).isTrue();
        assertThat(reply.text()).isEqualTo("cannot find symbol\n  symbol:   method tock()\n    ecs.tock();\n       ^");
        assertThat(run("if (true) {").text()).contains("end of file");
    }

    @Test
    void anExceptionIsOneLine() throws Exception {
        assertThat(run("ecs.named(\"nobody\")"))
                .isEqualTo(new Reply("IllegalArgumentException: No living entity is called \"nobody\"", true));
        assertThat(run("ecs.spawn(new PhysicsRadius(-1))").text()).contains("PhysicsRadius.value");
        assertThat(run("int down() { return down(); } down()").text()).isEqualTo("StackOverflowError");
        assertThat(run("System.exit(0)").text()).contains("may not end");
    }

    @Test
    void aMethodSaysWhatItStillNeeds() throws Exception {
        assertThat(run("int twice() { return 2 * once(); }").text()).contains("until this is declared: method once()");
        assertThat(run("int once() { return 21; } twice()").text()).isEqualTo("42");
    }

    @Test
    void anEndlessLoopIsStoppedAndVariablesSurvive() throws Exception {
        run("int kept = 7");
        Thread.UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
        int before = READS.get();
        CompletableFuture<Reply> loop =
                CONSOLE.submit("{ System.out.print(\"x\".repeat(50_000)); ecs.tick(); while (true) {} }");
        CompletableFuture<Reply> queued = CONSOLE.submit("kept = 8");
        while (READS.get() == before && !loop.isDone()) {
            Thread.sleep(5);
        }
        assertThat(CONSOLE.isBusy()).isTrue();
        CONSOLE.interrupt();

        assertThat(loop.get(30, TimeUnit.SECONDS).text())
                .hasSizeLessThan(21_000)
                .endsWith("not shown.\nStopped.");
        assertThat(queued.get(30, TimeUnit.SECONDS).failed()).isTrue();
        assertThat(run("kept").text()).isEqualTo("7");
        assertThat(Thread.getDefaultUncaughtExceptionHandler()).isSameAs(handler);
    }

    @Test
    void aStopThatComesBeforeTheLoopStartsIsNotLost() throws Exception {
        CompletableFuture<Reply> loop = CONSOLE.submit("while (true) {}");
        CONSOLE.interrupt();

        assertThat(loop.get(30, TimeUnit.SECONDS)).isEqualTo(new Reply("Stopped.", true));
    }

    @Test
    void historySkipsBlanksAndRepeats() throws Exception {
        for (String line : List.of("/help", " ", "1 + 1", "1 + 1")) {
            run(line);
        }

        assertThat(CONSOLE.history()).endsWith("/help", "1 + 1");
    }

    @Test
    void completionGivesWholeLines() throws Exception {
        assertThat(CONSOLE.complete("int n = ecs.enti").get(30, TimeUnit.SECONDS))
                .containsExactly("int n = ecs.entityCount()");
    }

    private static Reply run(String source) throws Exception {
        return CONSOLE.submit(source).get(30, TimeUnit.SECONDS);
    }
}
