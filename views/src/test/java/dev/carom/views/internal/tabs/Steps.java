package dev.carom.views.internal.tabs;

import dev.carom.debug.internal.Command;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Bench;
import java.util.stream.Stream;

/** Seeks in a bench's run, and finds things in it by name. */
public final class Steps {
    private Steps() {}

    public static void seek(Bench bench, long tick) {
        bench.session.playback().send(new Command.Seek(tick));
        bench.settle();
    }

    public static ColliderId id(Bench bench, String name) {
        return bench.session.feed().frame().names().find(name).orElseThrow();
    }

    public static void select(Bench bench, String... names) {
        bench.session
                .selection()
                .select(Stream.of(names).map(name -> id(bench, name)).toList());
    }

    /** Gives an entry of {@link Bench#ballsOverFloor} a mask that lacks the floor's layer. */
    public static Scene masked(Scene scene, String name) {
        SceneEntry ball = scene.entries().stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow();
        return scene.put(ball.with(new PhysicsLayer(2, 2)));
    }
}
