package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.stream.internal.PackedContacts;
import java.util.List;

/** Applies a tick's contacts, in either form. What the game left out is NaN. */
final class ContactDecoder {
    private static final Vec3 UNKNOWN = Vec3.all(Double.NaN);

    private final StreamWorld world;
    private final StreamNames names;
    private final UnitConversion units;
    private final TickEvents events;

    ContactDecoder(StreamWorld world, StreamNames names, UnitConversion units, TickEvents events) {
        this.world = world;
        this.names = names;
        this.units = units;
        this.events = events;
    }

    /** Returns whether the line has contacts. */
    boolean decode(StreamValue line) {
        StreamValue list = line.get("contacts");
        StreamValue table = line.get(PackedContacts.KEY);
        if (!list.isPresent() && !table.isPresent()) {
            return false;
        }
        List<StreamValue> rows = list.items();
        PackedContacts packed = table.isPresent() ? converted(PackedContacts.read(table.json())) : new PackedContacts();
        world.beginContacts(rows.size() + packed.count);
        rows.forEach(this::add);
        for (int row = 0; row < packed.count; row++) {
            add(names.keyOf(packed.a[row], table), names.keyOf(packed.b[row], table), false, packed, row, List.of());
        }
        world.contacts.end(events);
        return true;
    }

    private PackedContacts converted(PackedContacts contacts) {
        units.vectors(contacts.points, units.scale());
        units.vectors(contacts.normals, 1);
        for (int row = 0; row < contacts.count; row++) {
            contacts.depths[row] *= units.scale();
            contacts.impulses[row] *= units.scale();
        }
        return contacts;
    }

    private void add(StreamValue row) {
        List<Vec3> manifold =
                row.get("points").items().stream().map(StreamValue::vector).toList();
        PackedContacts one = new PackedContacts();
        one.count = 1;
        one.points = new double[3];
        one.normals = new double[3];
        Packed.putVector(one.points, 0, row.get("point").vector(manifold.isEmpty() ? UNKNOWN : manifold.get(0)));
        Packed.putVector(one.normals, 0, row.get("normal").vector(UNKNOWN));
        one.depths = new double[] {row.get("depth").number(Double.NaN)};
        one.impulses = new double[] {row.get("impulse").number(Double.NaN)};
        long a = names.keyOf(row.get("a").text(), row);
        long b = names.keyOf(row.get("b").text(), row);
        add(
                a,
                b,
                row.get("trigger").json().asBoolean(),
                converted(one),
                0,
                manifold.stream().map(units::point).toList());
    }

    private void add(long a, long b, boolean isTrigger, PackedContacts rows, int row, List<Vec3> manifold) {
        if (a == b) {
            throw new IllegalArgumentException("each contact must be between two different entities");
        }
        world.contacts.add(
                a,
                b,
                isTrigger || world.triggers.get(ColliderKeys.index(a)) || world.triggers.get(ColliderKeys.index(b)),
                rows,
                row,
                manifold,
                events);
    }
}
