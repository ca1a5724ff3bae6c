package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A copy of a tick's contacts, which is quick to make and from which any thread can list rows. */
public final class ContactRows {
    private final long tick;
    private final Contacts contacts = new Contacts();
    private final NameCache.NameResolver names;

    /** By entity index, and 0 for what is not dynamic: 1 / mass, and 1 / (mass × hardness). A part has its body's. */
    private final double[] inverseMasses;

    private final double[] gives;

    public ContactRows(TickView view) {
        tick = view.tick();
        view.listContacts(contacts, true);
        names = new NameCache().resolver(view);
        FrameBodies bodies = new FrameBodies();
        view.listBodies(bodies, FrameRequest.NOTHING);
        inverseMasses = new double[view.entityCapacity()];
        gives = new double[view.entityCapacity()];
        ComponentColumns columns = view.columns(PhysicsBody.class);
        double[] masses = columns == null ? new double[0] : columns.doubles("mass");
        double[] hardnesses = columns == null ? new double[0] : columns.doubles("hardness");
        int[] owners = new int[bodies.count];
        double[] wholeMasses = new double[view.entityCapacity()];
        for (int body = 0; body < bodies.count; body++) {
            int row = columns == null ? -1 : columns.rowOf(ColliderKeys.index(bodies.keys[body]));
            owners[body] = view.owner(bodies.id(body)).entity().index();
            wholeMasses[owners[body]] += row < 0 ? PhysicsBody.DEFAULT.mass() : masses[row];
        }
        for (int body = 0; body < bodies.count; body++) {
            int entity = ColliderKeys.index(bodies.keys[body]);
            int row = columns == null ? -1 : columns.rowOf(entity);
            inverseMasses[entity] = 1 / wholeMasses[owners[body]];
            gives[entity] = inverseMasses[entity] / (row < 0 ? PhysicsBody.DEFAULT.hardness() : hardnesses[row]);
        }
    }

    /** Returns the contact of two things, if they have one. */
    Optional<ContactRow> between(ColliderId a, ColliderId b) {
        long one = ColliderKeys.of(a);
        long other = ColliderKeys.of(b);
        Contacts all = contacts;
        return IntStream.range(0, all.count)
                .filter(at -> (all.first[at] == one && all.second[at] == other)
                        || (all.first[at] == other && all.second[at] == one))
                .mapToObj(this::row)
                .findFirst();
    }

    /** Lists the contacts that pass a filter. Where they are too many, it keeps the deepest. */
    public RowPage<ContactRow> list(RowFilter filter) {
        int[] chosen = IntStream.range(0, contacts.count)
                .filter(contact ->
                        filter.accepts(contacts.a(contact), contacts.b(contact), id -> names.of(ColliderKeys.of(id))))
                .toArray();
        float shallowest = shallowestKept(chosen, filter.limit());
        List<ContactRow> rows = IntStream.concat(
                        Arrays.stream(chosen)
                                .filter(contact -> Float.compare(contacts.depths[contact], shallowest) > 0),
                        Arrays.stream(chosen)
                                .filter(contact -> Float.compare(contacts.depths[contact], shallowest) == 0))
                .limit(filter.limit())
                .sorted()
                .mapToObj(this::row)
                .toList();
        return new RowPage<>(tick, rows, chosen.length);
    }

    private float shallowestKept(int[] chosen, int limit) {
        if (chosen.length <= limit || limit <= 0) {
            return Float.NEGATIVE_INFINITY;
        }
        return (float) Arrays.stream(chosen)
                .mapToDouble(contact -> contacts.depths[contact])
                .sorted()
                .toArray()[chosen.length - limit];
    }

    private ContactRow row(int contact) {
        ColliderId a = contacts.a(contact);
        ColliderId b = contacts.b(contact);
        Vec3 friction = Packed.vector(contacts.frictions, 3 * contact);
        Vec3 impulse =
                contacts.normal(contact).times(contacts.impulses[contact]).plus(friction);
        double giveA = valueOf(a, gives);
        double giveB = valueOf(b, gives);
        return new ContactRow(
                a,
                b,
                names.of(contacts.first[contact]),
                names.of(contacts.second[contact]),
                contacts.point(contact),
                contacts.manifold(contact),
                contacts.normal(contact),
                contacts.depths[contact],
                contacts.impulses[contact],
                friction,
                giveA == 0 ? Vec3.ZERO : impulse.times(valueOf(a, inverseMasses)),
                giveB == 0 ? Vec3.ZERO : impulse.times(-valueOf(b, inverseMasses)),
                giveA == 0 || contacts.isTrigger(contact) ? 0 : giveA / (giveA + giveB),
                tick - contacts.births[contact],
                contacts.isTrigger(contact));
    }

    private static double valueOf(ColliderId id, double[] byEntity) {
        return id.isRegistryStatic() || id.entity().index() >= byEntity.length
                ? 0
                : byEntity[id.entity().index()];
    }
}
