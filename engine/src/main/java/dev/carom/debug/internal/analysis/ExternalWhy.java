package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains a pair or a query of another engine, from its shapes, its filter rule and what it reported. */
public final class ExternalWhy {
    private final TickView view;
    private final ExternalEngine engine;
    private final NameTable names;

    public ExternalWhy(TickView view, ExternalEngine engine) {
        this.view = view;
        this.engine = engine;
        names = new NameCache().names(view);
    }

    PairExplanation explain(ColliderId a, ColliderId b) {
        Optional<PosedCollider> first = collider(a);
        Optional<PosedCollider> second = collider(b);
        if (first.isEmpty() || second.isEmpty()) {
            return missing(first.isEmpty() ? a : b);
        }
        return explain(first.get(), second.get());
    }

    private PairExplanation explain(PosedCollider a, PosedCollider b) {
        double gap =
                Geometry.separation(a.shape(), a.pose(), b.shape(), b.pose()).gap();
        String both = name(a) + " and " + name(b);
        String distance = gap < 0 ? " They overlap by " + metres(-gap) + "." : " They are " + metres(gap) + " apart.";
        Optional<ContactRow> contact = ContactRows.between(view, a.id(), b.id());
        if (contact.isPresent()) {
            double impulse = contact.get().normalImpulse();
            return contact.get().trigger()
                    ? answer("trigger", both + " touch, but one is a trigger." + distance, gap)
                    : answer(
                            "touching",
                            both + " touch, with "
                                    + (Double.isNaN(impulse)
                                            ? "an unknown impulse."
                                            : "a normal impulse of " + ValueText.rounded(impulse) + " N·s."),
                            gap);
        }
        if (!moves(a) && !moves(b)) {
            return answer("neither-moves", both + " are both static." + distance, gap);
        }
        if (!passesFilter(a, b)) {
            String lacks = Stream.of(List.of(a, b), List.of(b, a))
                    .filter(pair -> !accepts(pair.get(0), pair.get(1))
                            && (engine.filter() != ExternalEngine.Filter.MOVER || moves(pair.get(0))))
                    .map(pair -> lack(name(pair.get(0)), pair.get(1)))
                    .collect(Collectors.joining(", and "));
            return answer("layer-mask", lacks + "." + distance, gap);
        }
        if (gap >= 0) {
            return answer("apart", both + " are " + metres(gap) + " apart.", gap);
        }
        String silence = !engine.reportsContacts()
                ? "The game sent no contacts for this tick, so it is unknown whether they collide."
                : engine.filter() == ExternalEngine.Filter.UNKNOWN
                        ? "The engine reported no contact, and its filter rule is unknown."
                        : "Their layers and masks pair, yet the engine reported no contact.";
        return answer("unreported", both + " overlap by " + metres(-gap) + ". " + silence, gap);
    }

    private boolean passesFilter(PosedCollider a, PosedCollider b) {
        return switch (engine.filter()) {
            case BOTH -> accepts(a, b) && accepts(b, a);
            case EITHER -> accepts(a, b) || accepts(b, a);
            case MOVER -> (moves(a) && accepts(a, b)) || (moves(b) && accepts(b, a));
            case UNKNOWN -> true;
        };
    }

    /** Says why a ray or a sphere cast did or did not hit something. */
    public PairExplanation explain(ExternalEngine.CastQuery query, ColliderId id) {
        PosedCollider target = collider(id).orElse(null);
        if (target == null) {
            return missing(id);
        }
        Vec3 path = query.to().minus(query.from());
        Pose middle = new Pose(
                query.from().plus(path.times(0.5)),
                path.length() > 0 ? Quat.between(Vec3.Y, path.normalized()) : Quat.IDENTITY);
        double gap = Geometry.separation(
                        new Capsule(query.radius(), path.length() + 2 * query.radius()),
                        middle,
                        target.shape(),
                        target.pose())
                .gap();
        if (query.hit().equals(name(target))) {
            return answer("touching", query.name() + " hit " + name(target) + ".", gap);
        }
        if ((query.mask() & target.layer()) == 0) {
            return answer("layer-mask", lack(query.name(), target) + ".", gap);
        }
        Optional<Hit> reach = query.against(target);
        if (reach.isEmpty() && gap > 0) {
            return answer("apart", query.name() + " misses " + name(target) + " by " + metres(gap) + ".", gap);
        }
        double distance = reach.map(Hit::distance).orElse(0.0);
        Optional<Hit> nearer = names.find(query.hit())
                .flatMap(this::collider)
                .flatMap(query::against)
                .filter(hit -> hit.distance() <= distance);
        return nearer.map(hit -> answer(
                        "blocked",
                        query.name() + " hit " + query.hit() + " after " + metres(hit.distance())
                                + ", before it could reach " + name(target) + " after " + metres(distance) + ".",
                        gap))
                .orElse(answer(
                        "unreported",
                        query.name() + " meets " + name(target) + " after " + metres(distance)
                                + " and its mask has that layer, yet the engine did not report the hit.",
                        gap));
    }

    private Optional<PosedCollider> collider(ColliderId id) {
        return PosedCollider.of(id, view.entry(id, ""));
    }

    private PairExplanation missing(ColliderId id) {
        return answer(
                "not-alive",
                names.of(id) + (view.isAlive(id) ? " has no shape." : " is not alive in tick " + view.tick() + "."),
                Double.NaN);
    }

    private String lack(String chooser, PosedCollider other) {
        return other.layer() == 0
                ? name(other) + " is on no layer"
                : chooser + "'s mask lacks " + ValueText.layers(other.layer(), view.layerNames()) + ", which "
                        + name(other) + " is on";
    }

    private static boolean accepts(PosedCollider chooser, PosedCollider other) {
        return (chooser.mask() & other.layer()) != 0;
    }

    private static boolean moves(PosedCollider collider) {
        return collider.type() == BodyType.DYNAMIC || collider.type() == BodyType.KINEMATIC;
    }

    private String name(PosedCollider collider) {
        return names.of(collider.id());
    }

    private static String metres(double length) {
        return WhyAnalysis.metres(length);
    }

    private static PairExplanation answer(String verdict, String text, double gap) {
        return new PairExplanation(verdict, text, gap, Optional.empty());
    }
}
