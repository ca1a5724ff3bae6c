package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Separation;
import dev.carom.physics.ColliderId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains a pair of another engine, from its shapes, its filter rule and what it reported. */
final class ExternalWhy {

    private final TickView view;
    private final ExternalEngine engine;
    private final NameTable names;
    private final ContactRows contacts;

    ExternalWhy(TickView view, ExternalEngine engine) {
        this.view = view;
        this.engine = engine;
        names = new NameCache().names(view);
        contacts = new ContactRows(view);
    }

    PairExplanation explain(ColliderId a, ColliderId b) {
        Optional<PosedCollider> first = view.collider(a);
        Optional<PosedCollider> second = view.collider(b);
        if (first.isEmpty() || second.isEmpty()) {
            return missing(view, names, first.isEmpty() ? a : b);
        }
        return explain(first.get(), second.get());
    }

    CandidateRow row(PosedCollider a, PosedCollider b) {
        Separation apart = Geometry.separation(a.shape(), a.pose(), b.shape(), b.pose());
        return new CandidateRow(
                a.id(),
                b.id(),
                name(a),
                name(b),
                explain(a, b).verdict(),
                !engine.filter().pairs(a, b),
                apart.gap(),
                apart.point());
    }

    private PairExplanation explain(PosedCollider a, PosedCollider b) {
        double gap =
                Geometry.separation(a.shape(), a.pose(), b.shape(), b.pose()).gap();
        String both = name(a) + " and " + name(b);
        String distance = gap < 0 ? " They overlap by " + metres(-gap) + "." : " They are " + metres(gap) + " apart.";
        Optional<ContactRow> contact = contacts.between(a.id(), b.id());
        if (contact.isPresent()) {
            double impulse = contact.get().normalImpulse();
            return contact.get().trigger()
                    ? answer("trigger", both + " touch, but one is a trigger." + distance, gap)
                    : answer(
                            "touching",
                            both + " touch, with "
                                    + (Double.isNaN(impulse)
                                            ? "an unknown impulse."
                                            : (engine.estimated().contains("impulse") ? "an estimated" : "a")
                                                    + " normal impulse of " + ValueText.rounded(impulse) + " N·s."),
                            gap);
        }
        if (!a.moves() && !b.moves()) {
            return answer("neither-moves", both + " are both static." + distance, gap);
        }
        if (!engine.filter().pairs(a, b)) {
            String lacks = Stream.of(List.of(a, b), List.of(b, a))
                    .filter(pair -> !pair.get(0).accepts(pair.get(1))
                            && (engine.filter() != ExternalEngine.Filter.MOVER
                                    || pair.get(0).moves()))
                    .map(pair -> WhyAnalysis.lack(
                            view,
                            name(pair.get(0)),
                            name(pair.get(1)),
                            pair.get(1).layer()))
                    .collect(Collectors.joining(", and "));
            return answer("layer-mask", lacks + "." + distance, gap);
        }
        Optional<JointRow> joint = JointRow.between(view, names, a.id(), b.id());
        if (joint.isPresent() || view.owner(a.id()).equals(view.owner(b.id()))) {
            return answer(
                    joint.isPresent() ? "joined" : "same-main",
                    both
                            + joint.map(row -> " are joined by " + row.name() + ", whose collide is off.")
                                    .orElse(" are parts of one body.")
                            + distance,
                    gap);
        }
        if (Double.isNaN(gap)) {
            return answer("disabled", "The pose of one of " + both + " is not finite.", gap);
        }
        if (gap >= 0) {
            return answer("apart", both + " are " + metres(gap) + " apart.", gap);
        }
        String silence = !view.knowsContacts()
                ? "The game sent no contacts for this tick, so it is unknown whether they collide."
                : engine.filter() == ExternalEngine.Filter.UNKNOWN
                        ? "The engine reported no contact, and its filter rule is unknown."
                        : "Their layers and masks pair, yet the engine reported no contact.";
        return answer("unreported", both + " overlap by " + metres(-gap) + ". " + silence, gap);
    }

    static PairExplanation missing(TickView view, NameTable names, ColliderId id) {
        return answer(
                "not-alive",
                names.of(id) + (view.isAlive(id) ? " has no shape." : " is not alive in tick " + view.tick() + "."),
                Double.NaN);
    }

    private String name(PosedCollider collider) {
        return names.of(collider.id());
    }

    private static String metres(double length) {
        return WhyAnalysis.metres(length);
    }

    static PairExplanation answer(String verdict, String text, double gap) {
        return new PairExplanation(verdict, text, gap, Optional.empty());
    }
}
