package dev.carom.physics.internal.query;

import dev.carom.geometry.Geometry;
import dev.carom.physics.BodyType;
import dev.carom.physics.Collider;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Explanation;
import dev.carom.physics.Verdict;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.PairFinder;
import dev.carom.physics.internal.events.PairCache;
import org.jspecify.annotations.Nullable;

/** Puts a pair through the filter and the tests that a pass uses, and says where it fell out. */
public final class VerdictFinder {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final ColliderLookup colliders;
    private final PairCache pairCache;
    private final PairFinder search;

    public VerdictFinder(PhysicsContext context, ColliderLookup colliders, PairCache pairCache, PairFinder search) {
        this.context = context;
        this.colliders = colliders;
        this.pairCache = pairCache;
        this.search = search;
        bodies = context.bodies;
    }

    public Explanation explain(ColliderId idA, ColliderId idB) {
        Collider a = colliders.find(idA).orElse(null);
        Collider b = colliders.find(idB).orElse(null);
        if (a == null || b == null) {
            boolean exist = (a != null || colliders.has(idA.entity(), Bodies.BROKEN))
                    && (b != null || colliders.has(idB.entity(), Bodies.BROKEN));
            return new Explanation(exist ? Verdict.DISABLED : Verdict.NOT_ALIVE, Double.NaN, true, true);
        }
        double gap =
                Geometry.separation(a.shape(), a.pose(), b.shape(), b.pose()).gap();
        boolean aOwns = rank(a) < rank(b);
        Verdict verdict = aOwns ? verdict(a, b, gap) : verdict(b, a, gap);
        return new Explanation(verdict, gap, accepts(a, b), accepts(b, a), aOwns ? areJoined(a, b) : areJoined(b, a));
    }

    /** Of two colliders, the one with the lower rank holds their contact. */
    private static long rank(Collider collider) {
        long kind = collider.type() == BodyType.DYNAMIC ? 0 : collider.type() == BodyType.KINEMATIC ? 1 : 2;
        return kind << 32 | collider.id().entity().index();
    }

    private boolean areJoined(Collider owner, Collider other) {
        return owner.type() == BodyType.DYNAMIC
                && !other.id().isRegistryStatic()
                && PairFilter.areJoined(
                        bodies, owner.id().entity().index(), other.id().entity().index());
    }

    private boolean accepts(Collider collider, Collider other) {
        ColliderProxy proxy = colliders.proxy(collider.id());
        return proxy != null
                ? PairFilter.accepts(proxy, other.filter().layer())
                : PairFilter.accepts(collider.filter().mask(), other.filter().layer());
    }

    private Verdict verdict(Collider owner, Collider other, double gap) {
        if (owner.type() == BodyType.STATIC || owner.type() == BodyType.SURFACE) {
            return Verdict.NEITHER_MOVES;
        }
        int self = owner.id().entity().index();
        ColliderProxy proxy = colliders.proxy(other.id());
        int code = proxy != null ? proxy.code : other.id().entity().index();
        ContactList shown = pairCache.shown(context.blockOf(self));
        int contact = shown.find(self, code);
        if (contact >= 0
                && !shown.has(contact, ContactList.CLOSED)
                && shown.get(contact, ContactList.SELF_VERSION) == bodies.versions[self]
                && shown.get(contact, ContactList.OTHER_VERSION)
                        == other.id().entity().version()) {
            return shown.has(contact, ContactList.TRIGGER) ? Verdict.TRIGGER : Verdict.TOUCHING;
        }
        if (bodies.has(self, Bodies.DISABLED) || colliders.has(other.id().entity(), Bodies.DISABLED)) {
            return Verdict.DISABLED;
        }
        if (!PairFilter.hasTest(owner.shape(), other.shape())) {
            return Verdict.UNTESTED_SHAPES;
        }
        if (bodies.groups[self] == (proxy != null ? proxy.group : bodies.groups[code])) {
            return Verdict.SAME_MAIN;
        }
        if (PairFilter.areJoined(bodies, self, proxy != null ? proxy.entity : code)) {
            return Verdict.SAME_MAIN;
        }
        if (proxy != null ? !PairFilter.allows(bodies, self, proxy) : !PairFilter.allows(bodies, self, code)) {
            return Verdict.LAYER_MASK;
        }
        return gap > context.settings.slop ? Verdict.APART : whyUnseen(owner, proxy, code);
    }

    private Verdict whyUnseen(Collider owner, @Nullable ColliderProxy proxy, int code) {
        int self = owner.id().entity().index();
        ColliderProxy kinematic = colliders.proxy(owner.id());
        boolean isInMap = proxy == null
                ? !bodies.has(self, Bodies.OUTSIDE) && !bodies.has(code, Bodies.OUTSIDE)
                : kinematic == null
                        ? PairFilter.mapAllows(bodies, self, proxy)
                        : PairFilter.mapAllows(context.settings, kinematic, proxy);
        if (!isInMap) {
            return Verdict.OUTSIDE_MAP;
        }
        ContactBlock block = context.blockOf(self);
        ContactList contacts = pairCache.isPreview ? block.oldContacts : block.contacts;
        int contact = contacts.find(self, code);
        boolean wasDropped =
                contact >= 0 ? contacts.has(contact, ContactList.DROPPED) : proxy == null && search.crowded > 0;
        return wasDropped ? Verdict.OVER_BUDGET : Verdict.BETWEEN_UPDATES;
    }
}
