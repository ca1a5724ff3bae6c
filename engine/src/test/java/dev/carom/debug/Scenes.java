package dev.carom.debug;

import dev.carom.gameplay.Health;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.List;

/** Small scenes for the debugger's tests. */
public final class Scenes {
    /** A ball of radius 0.5 whose underside starts 4.5 m up meets the floor after √(2 · 4.5 / 9.81) = 0.958 s. */
    public static final int LANDING_TICK = 58;

    private Scenes() {}

    /** Returns a wide box whose top is at y = 0. */
    public static SceneEntry floor() {
        return SceneEntry.of(
                "floor", LocalTransform.at(0, -1, 0), new PhysicsBox(new Vec3(50, 1, 50)), new PhysicsStaticTag());
    }

    public static SceneEntry ball(String name, double x, double y, double z) {
        return SceneEntry.of(name, LocalTransform.at(x, y, z), new PhysicsRadius(0.5), PhysicsVelocity.DEFAULT);
    }

    public static Scene drop() {
        return Scene.of(floor(), ball("ball", 0, 5, 0));
    }

    /** Returns balls that fall into a heap between a floor and a wall of the registry. Every fifth soon dies. */
    public static Scene heap(int balls) {
        List<SceneEntry> entries = new ArrayList<>(List.of(
                floor(),
                SceneEntry.of(
                        "wall",
                        LocalTransform.at(-1.5, 1, 0),
                        new PhysicsBox(new Vec3(0.5, 2, 5)),
                        new WorldStatic())));
        int side = (int) Math.ceil(Math.cbrt(balls));
        for (int at = 0; at < balls; at++) {
            int level = at / (side * side);
            int row = at / side % side;
            SceneEntry ball = ball(
                            "ball " + at, at % side * 1.05 + 0.13 * level, 0.6 + 1.1 * level, row * 1.05 + 0.07 * level)
                    .with(PhysicsBody.DEFAULT.withBounciness(0.3));
            entries.add(at % 5 == 4 ? ball.with(Health.full(3 + at)) : ball);
        }
        return Scene.EMPTY.addAll(entries);
    }
}
