package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.SourceTick;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import dev.carom.scene.internal.JsonText;
import dev.carom.scene.internal.SceneJson;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Applies a stream's tick lines to its world, and hands each tick on. */
final class StreamDecoder {
    /** A tick that is further ahead starts a new run, in place of repeating the last one so often. */
    private static final int MAX_SKIPPED_TICKS = 3600;

    private static final long MAX_TICK = Integer.MAX_VALUE;
    private static final Vec3 UNKNOWN = Vec3.all(Double.NaN);

    private final StreamHello hello;
    private final Consumer<SourceTick> sink;
    private final Runnable onRestart;
    private final StreamWorld world = new StreamWorld();
    private final CustomComponents custom = new CustomComponents();
    private final StreamTick view;

    StreamDecoder(StreamHello hello, Consumer<SourceTick> sink, Runnable onRestart) {
        this.onRestart = onRestart;
        this.hello = hello;
        this.sink = sink;
        view = new StreamTick(hello, world);
    }

    /** Decodes one line. A bad one throws before its tick is handed on. */
    void decode(StreamValue line) {
        long tick = line.get("tick").whole(0, MAX_TICK);
        boolean restarts = line.get("restart").json().asBoolean();
        if (restarts) {
            onRestart.run();
        } else {
            holdUntil(tick);
        }
        world.begin(tick, restarts);
        view.events.clear();
        line.get("removed").items().forEach(name -> world.find(name.text()).ifPresent(this::remove));
        List<StreamValue> entries = line.get("entities").items();
        entries.forEach(entry -> world.reserve(nameOf(entry)));
        entries.forEach(entry -> put(entry, tick));
        StreamValue poses = line.get("poses");
        poses.keys().forEach(name -> move(entity(name, poses), poses.get(name).numbers(7, 13), tick));
        if (line.get("contacts").isPresent()) {
            readContacts(line.get("contacts"), tick);
        }
        view.report(
                line.get("contacts").isPresent(),
                line.get("queries").items().stream()
                        .filter(query -> query.get("from").isPresent())
                        .map(this::query)
                        .toList());
        view.tick = tick;
        view.refresh(custom);
        sink.accept(view);
    }

    /** A recording has every tick, so those that the game skipped repeat the last, with their contacts unknown. */
    private void holdUntil(long tick) {
        if (view.tick >= 0 && tick - view.tick <= MAX_SKIPPED_TICKS) {
            while (view.tick + 1 < tick) {
                view.tick++;
                view.events.clear();
                view.report(false, List.of());
                sink.accept(view);
            }
        }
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

    private void put(StreamValue json, long tick) {
        String name = nameOf(json);
        SceneEntry entry;
        try {
            entry = SceneJson.readEntry(
                    json.json().toString(), other -> world.handleOf(other).orElseThrow(() -> unknownName(other, json)));
        } catch (SceneException e) {
            throw new IllegalArgumentException(
                    new SceneException("", 0, JsonText.shown(name), e.field(), e.reason()).getMessage(), e);
        }
        Map<String, ComponentValues> own = new HashMap<>();
        entry.unknownComponents()
                .keySet()
                .forEach(key -> own.put(key, custom.read(key, json.json().path(key))));
        world.put(StreamEntity.of(world.reserve(name), hello.convert(entry), own, tick));
    }

    private StreamEntity entity(String name, StreamValue where) {
        return world.find(name).orElseThrow(() -> unknownName(name, where));
    }

    private static IllegalArgumentException unknownName(String name, StreamValue where) {
        return new IllegalArgumentException(
                where.path() + " names \"" + JsonText.shown(name) + "\", which was not sent under entities");
    }

    /** Without velocities in the pose, the linear one is estimated from the change of position. */
    private void move(StreamEntity entity, double[] numbers, long tick) {
        Pose pose = new Pose(
                hello.point(Packed.vector(numbers, 0)),
                hello.rotation(Packed.rotation(numbers, 3).normalized()));
        Optional<PhysicsVelocity> velocity = Optional.empty();
        if (numbers.length > 7) {
            velocity = Optional.of(new PhysicsVelocity(
                    hello.point(Packed.vector(numbers, 7)), hello.direction(Packed.vector(numbers, 10))));
        } else if (tick > entity.tick()) {
            double perSecond = hello.config().tickRate() / (double) (tick - entity.tick());
            velocity = Optional.of(new PhysicsVelocity(
                    pose.position().minus(entity.pose().position()).times(perSecond), Vec3.ZERO));
        }
        world.put(entity.moved(pose, velocity, tick));
    }

    private void readContacts(StreamValue list, long tick) {
        Map<List<Long>, StreamContact> now = new LinkedHashMap<>();
        for (StreamValue row : list.items()) {
            StreamEntity a = entity(row.get("a").text(), row);
            StreamEntity b = entity(row.get("b").text(), row);
            row.require(a.key() != b.key(), "between two different entities");
            List<Long> pair = StreamContact.pair(a.key(), b.key());
            StreamContact before = world.contacts.get(pair);
            boolean isTrigger = row.get("trigger").json().asBoolean()
                    || Stream.of(a, b)
                            .anyMatch(side -> side.collider()
                                    .filter(PosedCollider::trigger)
                                    .isPresent());
            StreamContact contact = new StreamContact(
                    a.key(),
                    b.key(),
                    row.get("point").isPresent() ? hello.point(row.get("point").vector()) : UNKNOWN,
                    row.get("normal").isPresent()
                            ? hello.direction(row.get("normal").vector())
                            : UNKNOWN,
                    row.get("depth").number(Double.NaN) * hello.metersPerUnit(),
                    row.get("impulse").number(Double.NaN) * hello.metersPerUnit(),
                    isTrigger,
                    before == null ? tick : before.birth());
            row.require(now.put(pair, contact) == null, "the only row of its pair");
            if (before == null) {
                view.events.add(TickEvents.BEGIN, a.key(), b.key());
            }
        }
        world.contacts.forEach((pair, old) -> {
            if (!now.containsKey(pair)) {
                view.events.add(TickEvents.END, old.first(), old.second());
            }
        });
        world.contacts = now;
    }

    private ExternalEngine.CastQuery query(StreamValue query) {
        Vec3 from = hello.point(query.get("from").vector());
        Vec3 to = hello.point(query.get("to").vector());
        double radius = query.get("radius").number(0) * hello.metersPerUnit();
        query.require(
                from.isFinite() && to.isFinite() && radius >= 0 && Double.isFinite(radius),
                "finite, with a radius of at least 0");
        int mask = query.get("mask").isPresent()
                ? (int) query.get("mask").whole(Integer.MIN_VALUE, 0xFFFFFFFFL)
                : PhysicsLayer.ALL;
        return new ExternalEngine.CastQuery(
                query.get("name").text(""),
                from,
                to,
                radius,
                mask,
                query.get("hit").text(""));
    }
}
