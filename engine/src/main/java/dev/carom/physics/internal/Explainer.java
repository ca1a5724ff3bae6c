package dev.carom.physics.internal;

import dev.carom.geometry.Geometry;
import dev.carom.physics.BodyType;
import dev.carom.physics.Collider;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Explanation;
import dev.carom.physics.Verdict;
import org.jspecify.annotations.Nullable;

/** Puts a pair through the filter and the tests that a pass uses, and says where it fell out. */
public final class Explainer {
    private final Space space;
    private final Bodies bodies;
    private final Colliders colliders;
    private final Touches touches;
    private final PairSearch search;

    Explainer(Space space, Colliders colliders, Touches touches, PairSearch search) {
        this.space = space;
        this.colliders = colliders;
        this.touches = touches;
        this.search = search;
        bodies = space.bodies;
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
        return new Explanation(verdict, gap, accepts(a, b), accepts(b, a));
    }

    /** Of two colliders, the one with the lower rank holds their contact. */
    private static long rank(Collider collider) {
        long kind = collider.type() == BodyType.DYNAMIC ? 0 : collider.type() == BodyType.KINEMATIC ? 1 : 2;
        return kind << 32 | collider.id().entity().index();
    }

    private boolean accepts(Collider collider, Collider other) {
        Solid solid = colliders.solid(collider.id());
        return solid != null
                ? PairFilter.accepts(solid, other.filter().layer())
                : PairFilter.accepts(collider.filter().mask(), other.filter().layer());
    }

    private Verdict verdict(Collider owner, Collider other, double gap) {
        if (owner.type() == BodyType.STATIC || owner.type() == BodyType.SURFACE) {
            return Verdict.NEITHER_MOVES;
        }
        int self = owner.id().entity().index();
        Solid solid = colliders.solid(other.id());
        int code = solid != null ? solid.code : other.id().entity().index();
        ContactList shown = touches.shown(space.blockOf(self));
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
        if (bodies.groups[self] == (solid != null ? solid.group : bodies.groups[code])) {
            return Verdict.SAME_MAIN;
        }
        if (solid != null ? !PairFilter.allows(bodies, self, solid) : !PairFilter.allows(bodies, self, code)) {
            return Verdict.LAYER_MASK;
        }
        return gap > space.settings.slop ? Verdict.APART : whyUnseen(owner, solid, code);
    }

    private Verdict whyUnseen(Collider owner, @Nullable Solid solid, int code) {
        int self = owner.id().entity().index();
        Solid kinematic = colliders.solid(owner.id());
        boolean isInMap = solid == null
                ? !bodies.has(self, Bodies.OUTSIDE) && !bodies.has(code, Bodies.OUTSIDE)
                : kinematic == null
                        ? PairFilter.mapAllows(bodies, self, solid)
                        : PairFilter.mapAllows(space.settings, kinematic, solid);
        if (!isInMap) {
            return Verdict.OUTSIDE_MAP;
        }
        Block block = space.blockOf(self);
        ContactList manifold = touches.isPreview ? block.oldManifold : block.manifold;
        int contact = manifold.find(self, code);
        boolean wasDropped =
                contact >= 0 ? manifold.has(contact, ContactList.DROPPED) : solid == null && search.crowded > 0;
        return wasDropped ? Verdict.OVER_BUDGET : Verdict.BETWEEN_UPDATES;
    }
}
