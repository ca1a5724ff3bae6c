package dev.carom.debug.internal.stream;

import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.stream.internal.ColumnDecoder;
import dev.carom.stream.internal.PackedContacts;
import java.util.List;

/** Applies a tick's contacts, in either form. What the game left out is NaN. */
final class ContactDecoder {
    private static final Vec3 UNKNOWN = Vec3.all(Double.NaN);

    private final StreamWorld world;
    private final StreamNames names;
    private final UnitConversion units;
    private final TickEvents events;
    private final PackedContacts packed = new PackedContacts();
    private final PackedContacts one = new PackedContacts();
    private final ColumnDecoder columns = new ColumnDecoder(PackedContacts.KEY);

    private long[] firsts = {};
    private long[] seconds = {};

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
        packed.resize(0);
        if (table.isPresent()) {
            packed.read(table.json(), columns);
            convert(packed);
        }
        world.beginContacts(rows.size() + packed.count);
        rows.forEach(this::add);
        firsts = keysOf(packed.a, firsts, table);
        seconds = keysOf(packed.b, seconds, table);
        world.contacts.add(packed, firsts, seconds, world.triggers::get, List.of(), events);
        world.endContacts(events);
        return true;
    }

    private void convert(PackedContacts contacts) {
        for (int row = 0; !units.isIdentity() && row < contacts.count; row++) {
            Packed.putVector(contacts.points, 3 * row, units.point(Packed.vector(contacts.points, 3 * row)));
            Packed.putVector(contacts.normals, 3 * row, units.direction(Packed.vector(contacts.normals, 3 * row)));
            contacts.depths[row] = (float) (contacts.depths[row] * units.scale());
            contacts.impulses[row] = (float) (contacts.impulses[row] * units.scale());
        }
    }

    private void add(StreamValue row) {
        List<Vec3> manifold =
                row.get("points").items().stream().map(StreamValue::vector).toList();
        one.resize(1);
        Packed.putVector(one.points, 0, row.get("point").vector(manifold.isEmpty() ? UNKNOWN : manifold.get(0)));
        Packed.putVector(one.normals, 0, row.get("normal").vector(UNKNOWN));
        one.depths[0] = (float) row.get("depth").number(Double.NaN);
        one.impulses[0] = (float) row.get("impulse").number(Double.NaN);
        convert(one);
        long[] a = {names.keyOf(row.get("a").text(), row)};
        long[] b = {names.keyOf(row.get("b").text(), row)};
        boolean isTrigger = row.get("trigger").json().asBoolean();
        world.contacts.add(
                one,
                a,
                b,
                index -> isTrigger || world.triggers.get(index),
                manifold.stream().map(units::point).toList(),
                events);
    }

    private long[] keysOf(int[] ids, long[] reused, StreamValue table) {
        long[] keys = Capacity.fit(reused, packed.count);
        for (int row = 0; row < packed.count; row++) {
            keys[row] = names.keyOf(ids[row], table);
        }
        return keys;
    }
}
