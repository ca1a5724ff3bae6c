package dev.carom.stream;

import com.github.stephengold.joltjni.ContactListener;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.readonly.ConstBody;
import dev.carom.stream.internal.GameHooks;
import dev.carom.stream.internal.JoltIds;
import dev.carom.stream.internal.JoltSource;
import dev.carom.stream.internal.OutputBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Jolt's physics system with a {@link StreamSender}: a game makes one in place of {@code new PhysicsSystem()}. Each
 * {@link #update} is a tick. The game brings jolt-jni, and loads its native library.
 *
 * <p>It is a subclass because Jolt calls a step listener with its locks held, so that one cannot list the bodies.
 */
public final class StreamedJoltSystem extends PhysicsSystem {
    private final JoltSource source = new JoltSource(this);
    private final GameHooks hooks;
    private final StreamSender sender;
    private @Nullable ContactListener own;
    private @Nullable ContactListener installed;

    /** Makes one with {@link SenderOptions#defaults}. */
    public StreamedJoltSystem() {
        this(SenderOptions.defaults());
    }

    public StreamedJoltSystem(SenderOptions options) {
        OutputBuffer output = new OutputBuffer();
        hooks = options.start(source, output);
        sender = new StreamSender(hooks, new DebugOutput(output));
    }

    public StreamSender sender() {
        return sender;
    }

    /** Names a body by its id, which holds its index and sequence number. */
    public void nameBody(int bodyId, String name) {
        source.name(bodyId, name);
    }

    /** Names a body, which is otherwise called by its index. */
    public void nameBody(ConstBody body, String name) {
        nameBody(JoltIds.number(body.getId()), name);
    }

    /** Sets the game's own listener, which gets every call as it would without the sender. */
    @Override
    public void setContactListener(@Nullable ContactListener listener) {
        own = listener;
    }

    @Override
    public @Nullable ContactListener getContactListener() {
        return own;
    }

    @Override
    public int update(float deltaTime, int collisionSteps, TempAllocator allocator, JobSystem jobSystem) {
        hooks.beforeStep();
        ContactListener wanted = source.beginStep(deltaTime, hooks.isSending(), own);
        if (!Objects.equals(wanted, installed)) {
            super.setContactListener(wanted);
            installed = wanted;
        }
        int errors = super.update(deltaTime, collisionSteps, allocator, jobSystem);
        hooks.afterStep();
        return errors;
    }

    @Override
    public void close() {
        sender.close();
        super.close();
    }
}
