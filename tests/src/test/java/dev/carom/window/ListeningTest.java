package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.debug.internal.listen.ListenAddress;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.files.LoadedContent;
import dev.carom.views.internal.session.Mode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ListeningTest extends EditorDriver {
    /** A bullet flies through a wall in tick 4, while the game casts a ray through glass and draws a magenta line. */
    private static String stream() {
        StringBuilder lines = new StringBuilder("""
                {'hello': {'protocol': 1, 'controls': ['pause', 'resume', 'set']}}
                {'tick': 0, 'entities': [{'name': 'wall', 'PhysicsBox': {'halfExtents': [0.1, 2, 2]}}, \
                {'name': 'glass', 'PhysicsBox': {}, 'LocalTransform': {'position': [-2, 1, 1]}, 'PhysicsLayer': {'layer': 4}}, \
                {'name': 'bullet', 'PhysicsRadius': {'value': 0.1}, 'LocalTransform': {'position': [-3.5, 0, 0]}}]}
                """);
        for (int tick = 1; tick <= 6; tick++) {
            lines.append("""
                    {'tick': %d, 'poses': {'bullet': [%s, 0, 0, 0, 0, 0, 1]}, 'values': {'ammo': %1$d}, 'log': ['fired %1$d'], \
                    'queries': [{'name': 'sight', 'from': [-4, 1, 1], 'to': [4, 1, 1], 'mask': 1, 'hit': 'wall'}], \
                    'draw': [{'shape': 'line', 'channel': 'aim', 'color': '#ff00ff', 'from': [-3, -1, 0], 'to': [3, 1, 0]}]}
                    """.formatted(tick, tick - 3.5));
        }
        return lines.toString().replace('\'', '"');
    }

    private boolean showsMagenta() {
        Image image = viewImage();
        int width = (int) image.getWidth();
        return IntStream.range(0, width * (int) image.getHeight())
                .map(at -> image.getPixelReader().getArgb(at % width, at / width))
                .anyMatch(argb -> (argb >> 16 & 255) > 180 && (argb >> 8 & 255) < 60 && (argb & 255) > 180);
    }

    @Test
    void aGameThatConnectsIsShownPausedExplainedAndMadeAScene() throws IOException {
        GameListener listener = new GameListener(ListenAddress.loopback(0));
        onFx(() -> window().files().opener().show(LoadedContent.of(listener)));
        assertThat(find("#listening", Label.class).getText())
                .contains("port " + listener.address().port());

        try (Socket game =
                new Socket(InetAddress.getLoopbackAddress(), listener.address().port())) {
            game.setSoTimeout(60_000);
            game.getOutputStream().write(stream().getBytes(StandardCharsets.UTF_8));
            await(
                    "the last tick",
                    () -> session().feed().frame().tick() == 6
                            && session().playback().mode() == Mode.REMOTE);
            keys(KeyCode.SPACE);
            BufferedReader commands =
                    new BufferedReader(new InputStreamReader(game.getInputStream(), StandardCharsets.UTF_8));
            assertThat(commands.readLine()).isEqualTo("{\"pause\":true}");
            find("The game is paused", Label.class);

            settle();
            assertThat(showsMagenta()).isTrue();
            onFx(() -> viewport().options().hiddenChannels().set(Set.of("aim")));
            settle();
            assertThat(showsMagenta()).isFalse();

            click("glass");
            run("Move");
            pull("move Y", new Vec3(0, 1, 0));
            letGo();
            JsonNode set = new ObjectMapper().readTree(commands.readLine()).get("set");
            assertThat(set.get("name").asText()).isEqualTo("glass");
            assertThat(set.at("/LocalTransform/position/0").asDouble()).isEqualTo(-2);
            assertThat(set.at("/LocalTransform/position/1").asDouble()).isBetween(1.05, 2.1);
            onFx(() -> session().selection().clear());

            run("Queries Tab");
            click("sight");
            find("sight's mask lacks layer 3, which glass is on.", Node.class);
            run("Plots Tab");
            find("ammo", Label.class);

            click("Problems (1)");
            click("tunnel");
            await("the tunnel's tick", () -> session().feed().frame().tick() == 4);
            assertThat(fx(() -> session().selection().colliders())).hasSize(2);

            run("Open This Tick as a Scene");
            answer("Open the Scene");
            await("the scene", () -> session().playback().mode() == Mode.EDITING);
            assertThat(scene().entries()).extracting(SceneEntry::name).containsExactly("wall", "glass", "bullet");
            assertThat(scene().entries()
                            .get(2)
                            .get(LocalTransform.class)
                            .position()
                            .x())
                    .isEqualTo(0.5);
        }
    }
}
