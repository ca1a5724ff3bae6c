package dev.carom.stream.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.PhysicsConfig;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes one reader's lines. It remembers what that reader has, so a line holds only what differs, however many ticks
 * were dropped or rolled back since the last.
 */
final class LineEncoder {
    /** A reader undoes up to 120 ticks. A longer way back is sent as a restart. */
    private static final int MAX_ROLLBACK_TICKS = 120;

    /** It also keeps only so many poses to undo. */
    private static final int MAX_ROLLBACK_POSES = 1_000_000;

    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private final GameIdentity game;
    private final Optional<String> token;
    private final PackedPoses poses = new PackedPoses();

    /** By id: the entry that the reader has, and the ticks in which it and its pose were sent. */
    private final List<SenderWorld.@Nullable Named> sent = new ArrayList<>();

    private long[] entryTicks = {};
    private long[] poseTicks = {};

    /** The names that a rollback could bring back, with the ticks that removed them. */
    private final Map<String, Long> removedIn = new HashMap<>();

    private long sentUpdates;
    private long firstTick = -1;
    private long lastTick = -1;
    private long highestTick = -1;

    /** A token, even an empty one, is for a listener, which is also offered the controls. */
    LineEncoder(GameIdentity game, Optional<String> token) {
        this.game = game;
        this.token = token;
    }

    /** Writes the line of the tick that the world has just taken in, after the hello if it is the first. */
    void write(OutputStream target, SenderWorld world, TickData data, TickOutput output, long dropped)
            throws IOException {
        try (JsonGenerator out = JSON.createGenerator(target)) {
            out.setRootValueSeparator(null);
            if (firstTick < 0) {
                writeHello(out, data.engine);
            }
            out.writeStartObject();
            out.writeNumberField("tick", data.tick);
            if (dropped > 0) {
                out.writeNumberField("dropped", dropped);
            }
            long back = highestTick - data.tick;
            if (firstTick < 0
                    || data.tick <= firstTick
                    || back >= MAX_ROLLBACK_TICKS
                    || back * world.capacity() > MAX_ROLLBACK_POSES) {
                if (firstTick >= 0) {
                    out.writeBooleanField("restart", true);
                }
                restart(data.tick);
            }
            List<String> notes = writeChanges(out, world, data.tick);
            if (data.knowsContacts) {
                data.contacts.write(out);
            }
            writeJoints(out, world, data.joints);
            OutputJson.write(out, output, notes);
            out.writeEndObject();
            out.writeRaw('\n');
        }
        sentUpdates = world.updates;
        lastTick = data.tick;
        highestTick = Math.max(highestTick, data.tick);
    }

    private static void writeJoints(JsonGenerator out, SenderWorld world, List<TickData.JointLoad> joints)
            throws IOException {
        if (joints.isEmpty()) {
            return;
        }
        out.writeArrayFieldStart("joints");
        for (TickData.JointLoad joint : joints) {
            SenderWorld.Named entity = world.get(joint.id());
            if (entity != null) {
                out.writeStartObject();
                out.writeStringField("name", entity.name());
                OutputJson.writeKnown(out, "value", joint.value());
                OutputJson.writeKnown(out, "force", joint.force());
                OutputJson.writeKnown(out, "torque", joint.torque());
                OutputJson.writeKnown(out, "error", joint.error());
                out.writeEndObject();
            }
        }
        out.writeEndArray();
    }

    private void restart(long tick) {
        sent.clear();
        removedIn.clear();
        firstTick = tick;
        highestTick = tick;
    }

    private void writeHello(JsonGenerator out, TickData.EngineInfo engine) throws IOException {
        out.writeStartObject();
        out.writeObjectFieldStart("hello");
        out.writeNumberField("protocol", 1);
        out.writeStringField("engine", engine.name());
        out.writeStringField("name", game.name());
        PhysicsConfig config = EntryJson.inRange(
                PhysicsConfig.DEFAULT.withTickRate(engine.tickRate()).withGravity(engine.gravity()));
        out.writeNumberField("tickRate", config.tickRate());
        out.writeStringField("filter", engine.filter());
        OutputJson.writeVector(out, "gravity", config.gravity());
        out.writeObjectFieldStart("layerNames");
        for (Map.Entry<Integer, String> layer : new TreeMap<>(game.layerNames()).entrySet()) {
            out.writeStringField(layer.getKey().toString(), layer.getValue());
        }
        out.writeEndObject();
        if (token.isPresent()) {
            OutputJson.writeTexts(out, "controls", List.of("pause", "step", "resume", "set"));
            if (!token.get().isEmpty()) {
                out.writeStringField("token", token.get());
            }
        }
        out.writeEndObject();
        out.writeEndObject();
        out.writeRaw('\n');
    }

    /** Returns what the entries could not hold. The reader has just undone whatever was sent in this tick or later. */
    @SuppressWarnings("ReferenceEquality") // The world makes a new instance for each change.
    private List<String> writeChanges(JsonGenerator out, SenderWorld world, long tick) throws IOException {
        if (tick <= lastTick) {
            removedIn.replaceAll((name, when) -> Math.min(when, tick));
        }
        removedIn.values().removeIf(when -> when < highestTick - MAX_ROLLBACK_TICKS);
        sent.addAll(Collections.nCopies(world.capacity() - sent.size(), null));
        entryTicks = Capacity.fit(entryTicks, sent.size());
        poseTicks = Capacity.fit(poseTicks, sent.size());
        List<SenderWorld.Named> entries = new ArrayList<>();
        poses.count = 0;
        for (int id = 0; id < sent.size(); id++) {
            SenderWorld.Named now = world.get(id);
            SenderWorld.Named before = sent.get(id);
            if (before != null && now != before && (now == null || !now.name().equals(before.name()))) {
                removedIn.put(before.name(), tick);
            }
            boolean isNew = now != null && (now != before || entryTicks[id] >= tick);
            if (now != null && isNew) {
                entries.add(now);
                entryTicks[id] = tick;
            }
            if (world.movedIn[id] > 0 && (isNew || world.movedIn[id] > sentUpdates || poseTicks[id] >= tick)) {
                poses.copyRow(world.poses, id, poses.add(id));
                poseTicks[id] = tick;
            }
            sent.set(id, now);
        }
        removedIn.keySet().removeIf(name -> world.handleOf(name).isPresent());
        OutputJson.writeTexts(
                out,
                "removed",
                removedIn.keySet().stream()
                        .filter(name -> removedIn.getOrDefault(name, -1L) == tick)
                        .sorted()
                        .toList());
        List<String> notes = entries.isEmpty() ? List.of() : writeEntries(out, world, entries);
        if (poses.count > 0) {
            poses.write(out);
        }
        return notes;
    }

    private static List<String> writeEntries(JsonGenerator out, SenderWorld world, List<SenderWorld.Named> entries)
            throws IOException {
        EntryJson json = new EntryJson(out, world);
        out.writeArrayFieldStart("entities");
        for (SenderWorld.Named entity : entries) {
            json.write(entity);
        }
        out.writeEndArray();
        out.writeObjectFieldStart("ids");
        for (SenderWorld.Named entity : entries) {
            out.writeNumberField(entity.name(), entity.entry().handle().index());
        }
        out.writeEndObject();
        return json.notes();
    }
}
