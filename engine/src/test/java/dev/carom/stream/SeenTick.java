package dev.carom.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Entity;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.SceneEntry;
import dev.carom.stream.internal.TickOutput;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One tick of a stream file as Carom has recorded it, by names. */
record SeenTick(
        Map<String, SceneEntry> entries,
        Map<String, List<ComponentValues>> components,
        Map<Entity, String> names,
        Map<String, Touch> contacts,
        TickOutput output,
        ExternalEngine engine) {
    /** The normal points toward the first name of the pair. */
    record Touch(Vec3 point, Vec3 normal, double depth, double impulse) {}

    static SeenTick of(Path file, long tick) {
        try (RecordedTimeline timeline = RecordedTimeline.open(file)) {
            assertThat(timeline.truncationNotice()).isEmpty();
            assertThat(tick).isBetween(timeline.first(), timeline.last());
            timeline.goTo(tick);
            TickView view = timeline.view();
            NameTable table = new NameCache().names(view);
            SeenTick seen = new SeenTick(
                    new TreeMap<>(),
                    new HashMap<>(),
                    new HashMap<>(),
                    new TreeMap<>(),
                    view.output(),
                    ExternalEngine.of(view).orElseThrow());
            table.ids().forEach(id -> {
                seen.entries.put(table.of(id), view.entry(id, table.of(id)));
                seen.components.put(table.of(id), view.components(id));
                seen.names.put(id.entity(), table.of(id));
            });
            Contacts list = new Contacts();
            view.listContacts(list, true);
            for (int row = 0; row < list.count; row++) {
                String a = table.of(list.a(row));
                String b = table.of(list.b(row));
                seen.contacts.put(
                        a + " + " + b,
                        new Touch(list.point(row), list.normal(row), list.depths[row], list.impulses[row]));
                seen.contacts.put(
                        b + " + " + a,
                        new Touch(list.point(row), list.normal(row).negated(), list.depths[row], list.impulses[row]));
            }
            return seen;
        }
    }

    <T extends Record> T get(String name, Class<T> type) {
        assertThat(entries).containsKey(name);
        return entries.get(name)
                .find(type)
                .orElseThrow(() -> new AssertionError(name + " has no " + type.getSimpleName()));
    }

    Vec3 position(String name) {
        return get(name, LocalTransform.class).position();
    }

    /** Returns the degrees by which something has turned about Z. */
    double turn(String name) {
        Vec3 x = get(name, LocalTransform.class).rotation().rotate(Vec3.X);
        return Math.toDegrees(Math.atan2(x.y(), x.x()));
    }

    Touch touch(String a, String b) {
        assertThat(contacts).containsKey(a + " + " + b);
        return contacts.get(a + " + " + b);
    }

    static void assertNear(Vec3 found, double x, double y, double z, double tolerance) {
        assertThat(found.distanceTo(new Vec3(x, y, z)))
                .as("%s against (%s, %s, %s)", found, x, y, z)
                .isLessThan(tolerance);
    }

    String jointName(String body) {
        return entries.keySet().stream()
                .filter(name -> entries.get(name)
                        .find(PhysicsJoint.class)
                        .filter(joint -> body.equals(names.get(joint.a())))
                        .isPresent())
                .findFirst()
                .orElseThrow();
    }

    PhysicsJoint jointOf(String body) {
        return get(jointName(body), PhysicsJoint.class);
    }
}
