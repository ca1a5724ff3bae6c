package dev.carom.stream;

import com.jme3.bullet.PhysicsSpace;
import dev.carom.stream.internal.BulletSource;
import dev.carom.stream.internal.GameHooks;
import dev.carom.stream.internal.OutputBuffer;

/** Attaches a {@link StreamSender} to Bullet. The game brings Libbulletjme, and loads its native library. */
public final class BulletSender {
    private BulletSender() {}

    /** Attaches with {@link SenderOptions#defaults}. */
    public static StreamSender attach(PhysicsSpace space) {
        return attach(space, SenderOptions.defaults());
    }

    /** Sends each simulation step from the next on. An object is named by its user object, if that is a text. */
    public static StreamSender attach(PhysicsSpace space, SenderOptions options) {
        OutputBuffer output = new OutputBuffer();
        BulletSource source = new BulletSource(space);
        GameHooks hooks = options.start(source, output);
        source.attach(hooks);
        return new StreamSender(hooks, new DebugOutput(output));
    }
}
