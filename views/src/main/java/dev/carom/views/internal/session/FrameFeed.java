package dev.carom.views.internal.session;

import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.physics.ColliderId;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The latest frame, and every event in order. The window pulls them once for each picture that it draws. */
public final class FrameFeed {
    /** Describing components costs the simulation's thread time in every frame, so a larger selection is sampled. */
    public static final int MAX_WATCHED = 32;

    private final ReadOnlyObjectWrapper<Frame> frame = new ReadOnlyObjectWrapper<>(Frame.empty());
    private final List<Consumer<List<DebugEvent>>> readers = new ArrayList<>();
    private final Map<Object, Set<FrameRequest.Part>> wanted = new HashMap<>();
    private FrameRequest frameRequest = FrameRequest.NOTHING;
    private @Nullable Target target;

    /** Returns the latest frame. Its bodies, contacts and cells are reused soon, so copy what must last. */
    public Frame frame() {
        return frame.get();
    }

    public ReadOnlyObjectProperty<Frame> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    /** Hands each batch of events to a reader. Opening something else counts as rewriting them all. */
    public void onEvents(Consumer<List<DebugEvent>> reader) {
        readers.add(reader);
    }

    /** Says which parts of a frame {@code who} needs from now on. Frames hold what anybody needs. */
    public void want(Object who, Set<FrameRequest.Part> parts) {
        wanted.put(who, Set.copyOf(parts));
        Set<FrameRequest.Part> all = EnumSet.noneOf(FrameRequest.Part.class);
        wanted.values().forEach(all::addAll);
        ask(new FrameRequest(all, frameRequest.watched()));
    }

    /** Returns what an entry became in the latest frame. */
    public Optional<ColliderId> colliderOf(int entryId) {
        return frame().entries().colliderOf(entryId);
    }

    /** Returns the id of the entry that something in the latest frame came from. */
    public Optional<Integer> entryOf(ColliderId id) {
        return frame().entries().entryOf(id).stream().boxed().findFirst();
    }

    /** Takes the waiting events and the newest frame, if there is one. */
    public void pull() {
        Target source = target;
        if (source != null) {
            List<DebugEvent> events = new ArrayList<>();
            source.drainEvents(events::add);
            source.takeFrame().ifPresent(frame::set);
            publish(events);
        }
    }

    void connect(Target next) {
        target = next;
        next.want(frameRequest);
        frame.set(Frame.empty());
        publish(List.of(DebugEvent.of(-1, DebugEvent.Kind.REWRITTEN, "")));
    }

    void watch(List<ColliderId> ids) {
        ask(frameRequest.withWatched(ids.subList(0, Math.min(ids.size(), MAX_WATCHED))));
    }

    private void publish(List<DebugEvent> events) {
        if (!events.isEmpty()) {
            readers.forEach(reader -> reader.accept(events));
        }
    }

    private void ask(FrameRequest next) {
        if (!next.equals(frameRequest)) {
            frameRequest = next;
            if (target != null) {
                target.want(next);
            }
        }
    }
}
