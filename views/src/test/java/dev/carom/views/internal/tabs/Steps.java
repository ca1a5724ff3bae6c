package dev.carom.views.internal.tabs;

import dev.carom.debug.internal.Command;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.SessionFixture;
import java.util.stream.Stream;

/** Seeks in a bench's run, and finds things in it by name. */
public final class Steps {
    private Steps() {}

    public static void seek(SessionFixture fixture, long tick) {
        fixture.session.playback().send(new Command.Seek(tick));
        fixture.settle();
    }

    public static ColliderId id(SessionFixture fixture, String name) {
        return fixture.session.feed().frame().names().find(name).orElseThrow();
    }

    public static void select(SessionFixture fixture, String... names) {
        fixture.session
                .selection()
                .select(Stream.of(names).map(name -> id(fixture, name)).toList());
    }

    /** Gives an entry of {@link SessionFixture#ballsOverFloor} a mask that lacks the floor's layer. */
    public static Scene masked(Scene scene, String name) {
        SceneEntry ball = scene.entries().stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow();
        return scene.put(ball.with(new PhysicsLayer(2, 2)));
    }
}
