package dev.carom.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.internal.ConvexDecomposition;
import dev.carom.simulation.Simulation;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs the engine in a class loader that has none of its dependencies. */
class OptionalLibrariesTest {
    /** A game that uses physics and straight paths, and then asks for what is missing. */
    public static final class Game implements Supplier<List<String>> {
        public Game() {}

        @Override
        public List<String> get() {
            try (Simulation simulation = Simulation.create(1)) {
                World world = simulation.world();
                Entity ball = world.spawn(LocalTransform.DEFAULT, new PhysicsRadius(0.5), NavRequest.to(Vec3.X));
                simulation.step();
                int corners = world.buffer(ball, NavPath.class).size();
                world.setSingleton(NavSettings.DEFAULT.withNavMesh(true));
                world.set(ball, NavRequest.to(Vec3.Z));
                simulation.step();
                return List.of(
                        corners + " corners, then pending "
                                + world.get(ball, NavRequest.class).pending(),
                        NavBridge.of(world).view().problem(),
                        openJolt(world),
                        ConvexDecomposition.missing().orElse(""));
            }
        }

        private static String openJolt(World world) {
            try (JoltSpace space = JoltSpace.open(world)) {
                return "opened, without " + space.unmirrored();
            } catch (IllegalStateException e) {
                return e.getMessage();
            }
        }
    }

    @Test
    void withoutRecastAndJoltTheRestWorksAndEachSaysWhatIsMissing() throws Exception {
        List<?> said = play();

        assertThat(said.get(0)).isEqualTo("2 corners, then pending true");
        assertThat(said.get(1)).asString().contains("org.recast4j:recast");
        assertThat(said.get(2)).asString().contains("com.github.stephengold:jolt-jni");
        assertThat(said.get(3)).asString().contains("com.github.stephengold:Libbulletjme");
    }

    @Test
    void joltsClassesWithoutItsNativeLibrarySaySo() throws Exception {
        assertThat(play(com.github.stephengold.joltjni.Jolt.class).get(2))
                .asString()
                .contains("native library", "ReleaseSp");
    }

    @Test
    void vhacdsClassesWithoutItsNativeLibrarySaySo() throws Exception {
        assertThat(play(vhacd4.Vhacd4.class).get(3))
                .asString()
                .contains("Convex decomposition", "native library", "SpRelease");
    }

    private static List<?> play(Class<?>... fromExtraJars) throws Exception {
        URL[] path = Stream.concat(Stream.of(World.class, Game.class), Stream.of(fromExtraJars))
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader bare = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            Supplier<?> game = (Supplier<?>)
                    bare.loadClass(Game.class.getName()).getConstructor().newInstance();
            return (List<?>) game.get();
        }
    }
}
