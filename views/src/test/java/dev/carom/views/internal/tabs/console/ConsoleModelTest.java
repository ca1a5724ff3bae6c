package dev.carom.views.internal.tabs.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.scene.Scene;
import dev.carom.views.internal.session.SessionFixture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConsoleModelTest {
    @TempDir
    private Path folder;

    @Test
    void earlierLinesComeBackAndWhatWasBeingTypedIsKept() {
        try (SessionFixture fixture = new SessionFixture(folder);
                ConsoleModel model = new ConsoleModel(fixture.session)) {
            model.submit("/help");
            model.submit("  ");
            model.submit("/reset");
            assertThat(model.busy().get()).isTrue();
            fixture.await(() -> !model.busy().get());

            assertThat(model.recall(1, "half a line")).isEqualTo("/reset");
            assertThat(model.recall(1, "/reset")).isEqualTo("/help");
            assertThat(model.recall(1, "/help")).isEqualTo("/help");
            assertThat(model.recall(-2, "/help")).isEqualTo("half a line");
            assertThat(model.transcript()).contains("> /help", "ecs.kill(e)");
        }
    }

    @Test
    void aScriptReachesWhateverIsOpenNowAndNamesComplete() {
        try (SessionFixture fixture = new SessionFixture(folder);
                ConsoleModel model = new ConsoleModel(fixture.session)) {
            fixture.show(Scene.EMPTY);
            fixture.show(SessionFixture.ballsOverFloor());
            model.submit("ecs.position(ecs.named(\"left\")).y()");
            fixture.await(() -> !model.busy().get());
            assertThat(model.entries()).last().isEqualTo(new ConsoleModel.Entry(ConsoleModel.LineKind.REPLY, "5.0"));

            List<String> longer = new ArrayList<>();
            model.complete("ecs.enti", longer::add);
            fixture.await(() -> !longer.isEmpty());
            assertThat(longer).containsExactly("ecs.entityCount()");
        }
    }
}
