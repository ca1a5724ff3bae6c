package dev.carom.views.internal.tabs.stages;

import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.CharacterReport;
import dev.carom.debug.internal.analysis.ContactRow;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.tabs.parts.Verdicts;
import java.util.List;
import java.util.stream.Stream;

/** A stage of a tick, and what it did for one body, in words. */
enum TickStage {
    SWEEPS,
    CELLS,
    CANDIDATES,
    FILTER,
    CONTACTS,
    IMPULSES,
    JOINTS,
    RESULT;

    final String title = DisplayNames.label(name());

    /** Returns the stages that a body went through, as far as the source tells of them. */
    static List<TickStage> allOf(TickStages tick) {
        return Stream.of(values())
                .filter(stage -> switch (stage) {
                    case SWEEPS -> tick.character().isPresent();
                    case CELLS -> tick.hasBroadphase() && tick.character().isEmpty();
                    case CANDIDATES, FILTER -> tick.hasBroadphase();
                    case IMPULSES -> tick.character().isEmpty();
                    case JOINTS -> !tick.joints().isEmpty();
                    case CONTACTS, RESULT -> true;
                })
                .toList();
    }

    static List<CharacterReport.SweepRow> sweeps(TickStages tick) {
        return tick.character().map(CharacterReport::sweeps).orElse(List.of());
    }

    /** Returns the stage's outcome in a word or two. */
    String figure(TickStages tick) {
        return switch (this) {
            case SWEEPS -> Counts.text(sweeps(tick).size());
            case JOINTS -> Counts.text(tick.joints().size());
            case CELLS -> Counts.text(tick.cells().size()) + " searched";
            case CANDIDATES -> Counts.text(tick.candidates().size(), "pair", "pairs");
            case FILTER -> Counts.text(removed(tick).size()) + " removed";
            case CONTACTS -> Counts.text(tick.contacts().size()) + " touching";
            case IMPULSES ->
                netImpulse(tick).isFinite() ? Verdicts.amount(netImpulse(tick).length()) + " N·s" : "unknown";
            case RESULT -> Verdicts.amount(tick.after().velocity().length()) + " m/s";
        };
    }

    String story(TickStages tick) {
        int offered = tick.candidates().size();
        int passed = offered - removed(tick).size();
        return switch (this) {
            case SWEEPS ->
                tick.character()
                        .map(report -> (report.obstacle() + " " + report.footing()).strip())
                        .orElse("");
            case JOINTS -> Counts.text(tick.joints().size(), "joint acts", "joints act") + " on " + tick.name() + ".";
            case CELLS ->
                "The grid searches " + Counts.text(tick.cells().size(), "cell", "cells") + " for bodies near "
                        + tick.name() + ". Colliders are found by their bounds.";
            case CANDIDATES -> Counts.text(offered, "thing is", "things are") + " close enough for the narrowphase.";
            case FILTER ->
                "Layers, masks, joints and main entities remove " + Counts.text(offered - passed) + " of "
                        + Counts.text(offered, "pair", "pairs") + " before any exact test.";
            case CONTACTS ->
                !tick.hasBroadphase()
                        ? "The game reports " + Counts.text(tick.contacts().size(), "contact", "contacts") + "."
                        : "The exact tests find " + Counts.text(tick.contacts().size(), "contact", "contacts") + " in "
                                + Counts.text(passed, "pair", "pairs") + ".";
            case IMPULSES ->
                tick.contacts().isEmpty()
                        ? "Nothing touches " + tick.name() + ", so the solver leaves it alone."
                        : !netImpulse(tick).isFinite()
                                ? "The game does not report all of the impulses."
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

    /** Leaves out the friction where that is unknown. */
    static Vec3 impulseOnA(ContactRow row) {
        return row.normal()
                .times(row.normalImpulse())
                .plus(row.frictionImpulse().isFinite() ? row.frictionImpulse() : Vec3.ZERO);
    }

    private static Vec3 netImpulse(TickStages tick) {
        return tick.contacts().stream().map(TickStage::impulseOnA).reduce(Vec3.ZERO, Vec3::plus);
    }
}
