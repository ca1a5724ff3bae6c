package dev.carom.views.internal.tabs.problems;

import dev.carom.debug.Diagnosis;
import dev.carom.math.Vec3;
import dev.carom.scene.Leak;
import dev.carom.scene.Problem;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A row of the tab: a problem that the check found, a leak, or a finding in the run.
 *
 * @param trail the way that a ball took out of the level; empty for a problem
 */
record ProblemRow(Problem problem, List<Vec3> trail, Optional<Diagnosis> finding) {
    private static final String LEAK = "leak";

    /** Returns the findings by tick, the leaks, worst first, and then the problems. */
    static List<ProblemRow> all(List<Diagnosis> findings, List<Leak> leaks, List<Problem> problems) {
        return Stream.of(
                        findings.stream().map(ProblemRow::of),
                        leaks.stream().map(ProblemRow::of),
                        problems.stream().map(problem -> new ProblemRow(problem, List.of(), Optional.empty())))
                .flatMap(Function.identity())
                .toList();
    }

    private static ProblemRow of(Diagnosis finding) {
        return new ProblemRow(
                new Problem(
                        finding.code(), List.of(), finding.entities(), finding.message(), Optional.of(finding.where())),
                List.of(),
                Optional.of(finding));
    }

    /** Returns the tick of a finding, and otherwise NaN. */
    double tick() {
        return finding.map(found -> (double) found.tick()).orElse(Double.NaN);
    }

    private static ProblemRow of(Leak leak) {
        String message = Counts.text(leak.balls(), "ball", "balls") + " fell out of the level here"
                + (leak.entities().isEmpty() ? "." : ", beside \"" + String.join("\", \"", leak.entities()) + "\".");
        return new ProblemRow(
                new Problem(LEAK, leak.entryIds(), leak.entities(), message, Optional.of(leak.where())),
                leak.trail(),
                Optional.empty());
    }

    ColorRole role() {
        return problem.code().equals(LEAK) ? ColorRole.ERROR : ColorRole.WARNING;
    }

    /** Returns the likely culprit's name without its folder. The message has it in full. */
    String culprit() {
        return problem.entities().stream()
                .findFirst()
                .map(name -> name.substring(name.lastIndexOf('/') + 1))
                .orElse("");
    }

    Vec3 place() {
        return problem.where().orElse(Vec3.all(Double.NaN));
    }

    /** Tells whether some text occurs in the row, in any letter case. */
    boolean mentions(String text) {
        return Stream.of(problem.code(), String.join(" ", problem.entities()), problem.message())
                .anyMatch(part ->
                        part.toLowerCase(Locale.ROOT).contains(text.strip().toLowerCase(Locale.ROOT)));
    }
}
