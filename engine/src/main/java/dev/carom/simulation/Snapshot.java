package dev.carom.simulation;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Name;
import dev.carom.ecs.internal.StateBytes;
import dev.carom.ecs.internal.StateImage;
import dev.carom.gameplay.DestroyTag;
import dev.carom.gameplay.Spawned;
import dev.carom.physics.CharacterState;
import dev.carom.physics.JointState;
import dev.carom.physics.StaticRegistry;
import dev.carom.physics.internal.body.AppliedForce;
import dev.carom.physics.internal.body.KinematicMotion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The whole state of a simulation between two ticks. It is immutable, and any simulation can be restored to it. */
public final class Snapshot {
    /** What the engine itself puts into a world, and no scene file names. */
    private static final List<Class<? extends Record>> RUNTIME_TYPES = List.of(
            Name.class,
            KinematicMotion.class,
            StaticRegistry.class,
            Spawned.class,
            DestroyTag.class,
            AppliedForce.class,
            JointState.class,
            CharacterState.class);

    final StateImage image;

    Snapshot(StateImage image) {
        this.image = image;
    }

    /**
     * Reads what {@link #toBytes} wrote, in the same version of Carom.
     *
     * @param types finds a component's type by its name, or throws
     * @throws IllegalArgumentException if the bytes are damaged
     */
    public static Snapshot fromBytes(byte[] bytes, Function<String, ComponentType<?>> types) {
        Map<String, ComponentType<?>> known = new HashMap<>();
        RUNTIME_TYPES.forEach(type -> known.put(type.getSimpleName(), ComponentType.of(type)));
        return new Snapshot(StateBytes.read(bytes, name -> known.computeIfAbsent(name, types)));
    }

    public long tick() {
        return image.reader().number();
    }

    /** Returns about how much memory it holds. */
    public long byteSize() {
        return image.byteSize();
    }

    /** Returns it as bytes, equal for equal states. They follow the engine's layout, so they are no format for saving. */
    public byte[] toBytes() {
        return StateBytes.write(image);
    }
}
