package dev.carom.views.internal.tabs.stages;

import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.tabs.parts.Verdicts;
import java.util.List;

/** A stage of a tick, and what it did for one body, in words. */
enum TickStage {
    CELLS,
    CANDIDATES,
    FILTER,
    CONTACTS,
    IMPULSES,
    RESULT;

    final String title = DisplayNames.label(name());

    /** Returns the stage's outcome in a word or two. */
    String figure(TickStages tick) {
        return switch (this) {
            case CELLS -> Counts.text(tick.cells().size()) + " searched";
            case CANDIDATES -> Counts.text(tick.candidates().size(), "pair", "pairs");
            case FILTER -> Counts.text(removed(tick).size()) + " removed";
            case CONTACTS -> Counts.text(tick.contacts().size()) + " touching";
            case IMPULSES -> Verdicts.amount(netImpulse(tick).length()) + " N·s";
            case RESULT -> Verdicts.amount(tick.after().velocity().length()) + " m/s";
        };
    }

    String story(TickStages tick) {
        int offered = tick.candidates().size();
        int passed = offered - removed(tick).size();
        return switch (this) {
            case CELLS ->
                "The grid searches " + Counts.text(tick.cells().size(), "cell", "cells") + " for bodies near "
                        + tick.name() + ". Colliders are found by their bounds.";
            case CANDIDATES -> Counts.text(offered, "thing is", "things are") + " close enough for the narrowphase.";
            case FILTER ->
                "Layers, masks and main entities remove " + Counts.text(offered - passed) + " of "
                        + Counts.text(offered, "pair", "pairs") + " before any exact test.";
            case CONTACTS ->
                "The exact tests find " + Counts.text(tick.contacts().size(), "contact", "contacts") + " in "
                        + Counts.text(passed, "pair", "pairs") + ".";
            case IMPULSES ->
                tick.contacts().isEmpty()
                        ? "Nothing touches " + tick.name() + ", so the solver leaves it alone."
                        : "Together the contacts give " + tick.name() + " an impulse of " + figure(tick) + ".";
            case RESULT ->
                tick.name() + " moves "
                        + Verdicts.amount(
                                tick.before().position().distanceTo(tick.after().position()))
                        + " m, and its speed goes from "
                        + Verdicts.amount(tick.before().velocity().length()) + " to "
                        + figure(tick) + ".";
        };
    }

    static List<CandidateRow> removed(TickStages tick) {
        return tick.candidates().stream().filter(CandidateRow::filtered).toList();
    }

    /** Returns a contact as the tick's body has it: with that body as A. */
    static ContactRow ownSide(TickStages tick, ContactRow row) {
        return row.a().equals(tick.body())
                ? row
                : new ContactRow(
                        row.b(),
                        row.a(),
                        row.nameB(),
                        row.nameA(),
                        row.point(),
                        row.normal().negated(),
                        row.depth(),
                        row.normalImpulse(),
                        row.frictionImpulse().negated(),
                        row.velocityChangeB(),
                        row.velocityChangeA(),
                        row.trigger() ? 0 : 1 - row.pushShareA(),
                        row.age(),
                        row.trigger());
    }

    static Vec3 impulseOnA(ContactRow row) {
        return row.normal().times(row.normalImpulse()).plus(row.frictionImpulse());
    }

    private static Vec3 netImpulse(TickStages tick) {
        return tick.contacts().stream()
                .map(row -> impulseOnA(ownSide(tick, row)))
                .reduce(Vec3.ZERO, Vec3::plus);
    }
}
