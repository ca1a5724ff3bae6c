package dev.carom.debug.internal.stream;

import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.ecs.Entity;
import dev.carom.math.Pose;
import dev.carom.physics.JointState;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import dev.carom.scene.internal.JsonText;
import dev.carom.scene.internal.SceneJson;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Applies a stream's tick lines to its world, and hands each tick on. */
final class StreamDecoder {
    /** A tick that is further ahead starts a new run, in place of repeating the last one so often. */
    private static final int MAX_SKIPPED_TICKS = 3600;

    private final StreamHello hello;
    private final TickSink sink;
    private final StreamWorld world = new StreamWorld();
    private final StreamNames names = new StreamNames(world);
    private final StreamTick view;
    private final PoseDecoder poses;
    private final ContactDecoder contacts;
    private final OutputDecoder output;
    private List<String> estimated;
    private int droppedTicks;

    StreamDecoder(StreamHello hello, TickSink sink) {
        this.hello = hello;
        this.sink = sink;
        view = new StreamTick(hello, world);
        poses = new PoseDecoder(world, names, hello.units());
        contacts = new ContactDecoder(world, names, hello.units(), view.events);
        output = new OutputDecoder(hello.units());
        estimated = hello.estimated();
    }

    /** Decodes one line. A bad one throws before its tick is handed on. */
    void decode(StreamValue line) {
        long tick = line.get("tick").whole(0, Integer.MAX_VALUE);
        long elapsed = view.tick < 0 ? 1 : Math.max(1, tick - view.tick);
        boolean restarts = line.get("restart").json().asBoolean();
        if (restarts) {
            sink.startRun();
        } else {
            repeatUntil(tick);
        }
        world.begin(tick, restarts);
        view.begin(tick);
        names.bind(line.get("ids"));
        line.get("removed").items().forEach(name -> world.find(name.text()).ifPresent(this::remove));
        List<StreamValue> entries = line.get("entities").items();
        entries.forEach(entry -> world.reserve(nameOf(entry)));
        entries.forEach(this::put);
        if (poses.decode(line, (double) elapsed * hello.config().tickSeconds()) && !estimated.contains("velocity")) {
            estimated = Stream.concat(estimated.stream(), Stream.of("velocity")).toList();
        }
        view.knowsContacts = contacts.decode(line);
        line.get("joints").items().forEach(this::reportJoint);
        view.output = output.decode(line);
        if (line.get("dropped").isPresent()) {
            droppedTicks = (int) Math.min(
                    Integer.MAX_VALUE, droppedTicks + line.get("dropped").whole(0, Integer.MAX_VALUE));
        }
        handOn(false);
    }

    /** A recording has every tick, so those that the game skipped repeat the last, and are marked. */
    private void repeatUntil(long tick) {
        if (view.tick >= 0 && tick - view.tick <= MAX_SKIPPED_TICKS) {
            while (view.tick + 1 < tick) {
                view.begin(view.tick + 1);
                handOn(true);
            }
        }
    }

    private void handOn(boolean isSkipped) {
        view.setEngine(new ExternalEngine(hello.engine(), hello.filter(), isSkipped, droppedTicks, estimated));
        sink.accept(view);
    }

    private void remove(StreamEntity entity) {
        world.remove(entity);
        view.events.add(TickEvents.DEATH, entity.key(), 0);
        view.events.departed.put(entity.key(), entity.name());
    }

    private static String nameOf(StreamValue entry) {
        entry.get("name").require(!entry.get("name").text().isBlank(), "a name");
        return entry.get("name").text();
    }

    private void put(StreamValue json) {
        String name = nameOf(json);
        SceneEntry entry = readEntry(
                name,
                json.json(),
                other -> world.handleOf(other).orElseThrow(() -> StreamNames.unknown(other, json)),
                hello.units());
        List<ComponentValues> own = entry.unknownComponents().keySet().stream()
                .map(key -> world.custom.read(key, json.json().path(key)))
                .toList();
        world.put(StreamEntity.of(world.reserve(name), entry, own));
    }

    /** Reads an entry as a scene file has it, and converts its units. It always has a transform. */
    static SceneEntry readEntry(String name, JsonNode json, Function<String, Entity> references, UnitConversion units) {
        try {
            SceneEntry read = SceneJson.readEntry(json.toString(), references);
            SceneEntry entry = read.with(read.get(LocalTransform.class));
            return units.isIdentity()
                    ? entry
                    : entry.with(
                            entry.components().stream().map(units::component).toArray(Record[]::new));
        } catch (SceneException e) {
            throw new IllegalArgumentException(
                    new SceneException("", 0, JsonText.shown(name), e.field(), e.reason()).getMessage(), e);
        }
    }

    /** Takes a row of {@code joints}. Both anchors are where the joint's entity is. */
    private void reportJoint(StreamValue row) {
        int index = ColliderKeys.index(names.keyOf(row.get("name").text(), row));
        double scale = hello.units().scale();
        boolean isLength = view.find(view.idAt(index), PhysicsJoint.class)
                .filter(joint -> joint.type() == JointType.SLIDER || joint.type() == JointType.DISTANCE)
                .isPresent();
        Pose pose = world.motions.pose(index);
        view.reportJoint(
                index,
                new JointState(
                        row.get("value").number(Double.NaN) * (isLength ? scale : 1),
                        row.get("force").number(Double.NaN) * scale,
                        row.get("torque").number(Double.NaN) * scale * scale,
                        row.get("error").number(Double.NaN) * scale,
                        pose.position(),
                        pose.rotation(),
                        pose.position(),
                        pose.rotation(),
                        0));
    }
}
