package dev.carom.debug.internal.inquiry;

import dev.carom.debug.internal.frame.Bodies;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.debug.internal.moment.NameCache;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lists a tick's contacts as rows. */
public final class ContactRows {
    private final Moment moment;
    private final Contacts contacts = new Contacts();
    private final NameCache.Roll names;

    private final BitSet dynamic = new BitSet();

    private ContactRows(Moment moment) {
        this.moment = moment;
        moment.listContacts(contacts, true);
        names = new NameCache().roll(moment);
        Bodies bodies = new Bodies();
        moment.listBodies(bodies, Interest.NOTHING);
        for (int body = 0; body < bodies.count; body++) {
            dynamic.set(Keys.index(bodies.keys[body]));
        }
    }

    /** Lists the contacts that pass a filter. Where they are too many, it keeps the deepest. */
    public static Rows<ContactRow> list(Moment moment, RowFilter filter) {
        return new ContactRows(moment).list(filter);
    }

    /** Returns the contact of two things, if they have one. */
    static Optional<ContactRow> between(Moment moment, ColliderId a, ColliderId b) {
        ContactRows rows = new ContactRows(moment);
        long one = Keys.of(a);
        long other = Keys.of(b);
        Contacts all = rows.contacts;
        return IntStream.range(0, all.count)
                .filter(at -> (all.first[at] == one && all.second[at] == other)
                        || (all.first[at] == other && all.second[at] == one))
                .mapToObj(rows::row)
                .findFirst();
    }

    private Rows<ContactRow> list(RowFilter filter) {
        int[] chosen = IntStream.range(0, contacts.count)
                .filter(contact ->
                        filter.accepts(contacts.a(contact), contacts.b(contact), id -> names.of(Keys.of(id))))
                .toArray();
        float shallowest = shallowestKept(chosen, filter.limit());
        List<ContactRow> rows = IntStream.concat(
                        Arrays.stream(chosen).filter(contact -> contacts.depths[contact] > shallowest),
                        Arrays.stream(chosen).filter(contact -> contacts.depths[contact] == shallowest))
                .limit(filter.limit())
                .sorted()
                .mapToObj(this::row)
                .toList();
        return new Rows<>(moment.tick(), rows, chosen.length);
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
        Optional<PhysicsBody> bodyA = dynamicBody(a);
        Optional<PhysicsBody> bodyB = dynamicBody(b);
        double giveA = bodyA.map(body -> 1 / (body.mass() * body.hardness())).orElse(0.0);
        double giveB = bodyB.map(body -> 1 / (body.mass() * body.hardness())).orElse(0.0);
        return new ContactRow(
                a,
                b,
                names.of(contacts.first[contact]),
                names.of(contacts.second[contact]),
                contacts.point(contact),
                contacts.normal(contact),
                contacts.depths[contact],
                contacts.impulses[contact],
                friction,
                bodyA.map(body -> impulse.times(1 / body.mass())).orElse(Vec3.ZERO),
                bodyB.map(body -> impulse.times(-1 / body.mass())).orElse(Vec3.ZERO),
                giveA == 0 || contacts.isTrigger(contact) ? 0 : giveA / (giveA + giveB),
                moment.tick() - contacts.births[contact],
                contacts.isTrigger(contact));
    }

    private Optional<PhysicsBody> dynamicBody(ColliderId id) {
        return !id.isRegistryStatic() && dynamic.get(id.entity().index())
                ? Optional.of(moment.find(id, PhysicsBody.class).orElse(PhysicsBody.DEFAULT))
                : Optional.empty();
    }
}
