package dev.carom.physics.internal.events;

import dev.carom.ecs.Entity;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Contact;
import dev.carom.physics.ContactEvent;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads out the reported contacts, and the events that lie between them and those shown before. */
public final class ContactReport {
    /** Is given one contact after another, from a's side, in a reader that it must not keep. */
    @FunctionalInterface
    public interface Visitor {
        void visit(ContactReader contact);
    }

    private final PhysicsContext context;
    private final PairCache pairCache;
    private final ContactReader reader;

    /** False after a restore, when nothing was shown before. */
    public boolean hasEvents;

    public ContactReport(PhysicsContext context, PairCache pairCache) {
        this.context = context;
        this.pairCache = pairCache;
        reader = new ContactReader(context);
    }

    public int count() {
        int count = 0;
        for (int index = 0; index < context.blockCount; index++) {
            ContactList list = pairCache.shown(context.blocks[index]);
            count += list.size;
            for (int contact = 0; pairCache.hasClosed && contact < list.size; contact++) {
                count -= list.has(contact, ContactList.CLOSED) ? 1 : 0;
            }
        }
        return count;
    }

    public void forEachContact(Visitor visitor) {
        for (int index = 0; index < context.blockCount; index++) {
            ContactList list = pairCache.shown(context.blocks[index]);
            for (int contact = 0; contact < list.size; contact++) {
                if (!list.has(contact, ContactList.CLOSED)) {
                    visit(visitor, list, contact);
                }
            }
        }
    }

    private void visit(Visitor visitor, ContactList list, int contact) {
        reader.moveTo(list, contact, true);
        visitor.visit(reader);
    }

    /** Visits the events pair by pair. A pair that begins and loses a body in one tick begins and then ends. */
    public void forEachEvent(Visitor began, Visitor ended) {
        for (int index = 0; hasEvents && index < context.blockCount; index++) {
            compare(context.blocks[index].before, pairCache.shown(context.blocks[index]), began, ended);
        }
    }

    private void compare(ContactList before, ContactList now, Visitor began, Visitor ended) {
        int earlier = 0;
        for (int contact = 0; contact <= now.size; contact++) {
            long pair = contact < now.size ? now.pair(contact) : Long.MAX_VALUE;
            boolean goesOn = false;
            for (; earlier < before.size && before.pair(earlier) <= pair; earlier++) {
                if (!before.has(earlier, ContactList.CLOSED)) {
                    goesOn = before.pair(earlier) == pair && now.isSameAs(contact, before, earlier);
                    if (!goesOn) {
                        visit(ended, before, earlier);
                    }
                }
            }
            if (contact < now.size && !goesOn) {
                visit(began, now, contact);
            }
            if (contact < now.size && now.has(contact, ContactList.CLOSED)) {
                visit(ended, now, contact);
            }
        }
    }

    /** Returns the contacts of one collider, or of all. */
    public List<Contact> contacts(@Nullable ColliderId of) {
        List<Contact> contacts = new ArrayList<>();
        int index = of == null || of.isRegistryStatic() ? -1 : of.entity().index();
        forEachContact(contact -> {
            if (of == null
                    || ((contact.selfIndex() == index || contact.otherIndex() == index)
                            && (contact.self().equals(of) || contact.other().equals(of)))) {
                contacts.add(contact.toContact());
            }
        });
        return Collections.unmodifiableList(contacts);
    }

    public Optional<Contact> surfaceContact(Entity body) {
        if (!context.world.isAlive(body) || body.index() >= context.bodies.count) {
            return Optional.empty();
        }
        ContactList list = pairCache.shown(context.blockOf(body.index()));
        List<Contact> found = new ArrayList<>();
        for (int contact = list.lowerBound(ContactList.pair(body.index(), 0));
                contact < list.size && list.self(contact) == body.index();
                contact++) {
            if (list.has(contact, ContactList.SURFACE)
                    && list.get(contact, ContactList.SELF_VERSION) == body.version()) {
                visit(each -> found.add(each.toContact()), list, contact);
            }
        }
        return found.stream().max(Comparator.comparingDouble(Contact::depth));
    }

    public List<ContactEvent> events() {
        List<ContactEvent> events = new ArrayList<>();
        forEachEvent(
                contact -> events.add(new ContactEvent(true, contact.self(), contact.other(), contact.isTrigger())),
                contact -> events.add(new ContactEvent(false, contact.self(), contact.other(), contact.isTrigger())));
        return Collections.unmodifiableList(events);
    }
}
