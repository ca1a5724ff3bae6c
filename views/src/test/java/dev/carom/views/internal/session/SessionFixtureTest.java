package dev.carom.views.internal.session;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.math.Vec3;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a session that shows two balls over a floor. */
public abstract class SessionFixtureTest {
    protected static final int FLOOR = 1;
    protected static final int LEFT = 2;
    protected static final int RIGHT = 3;

    @TempDir
    protected Path folder;

    protected SessionFixture fixture;
    protected Session session;
    protected Document document;

    @BeforeEach
    void openBench() {
        fixture = new SessionFixture(folder.resolve("settings"));
        session = fixture.session;
        document = session.document();
        fixture.show(SessionFixture.ballsOverFloor());
    }

    @AfterEach
    void closeBench() {
        fixture.close();
    }

    protected void raise(int entry) {
        document.edit("Raise", scene -> scene.update(entry, found -> found.movedBy(Vec3.Y)));
    }

    protected void step(int ticks) {
        fixture.step(ticks);
    }

    /** Returns an entry's collider in the latest frame. */
    protected PosedCollider solid(int entry) {
        return session.feed()
                .colliderOf(entry)
                .flatMap(session.feed().frame()::solid)
                .orElseThrow();
    }
}
