package dev.carom.scene.internal.check;

import dev.carom.math.Vec3;
import dev.carom.scene.Problem;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.JsonText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Collects problems by code, up to a limit for each. */
final class Findings {
    private static final int MAX_PER_CODE = 200;

    private final Map<String, List<Problem>> byCode = new LinkedHashMap<>();
    private final BooleanSupplier cancelled;

    Findings(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    static void stopIf(BooleanSupplier cancelled) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** Returns a length such as "4 mm" or "1.25 m". */
    static String length(double metres) {
        return metres < 0.9995
                ? Math.round(metres * 1000) + " mm"
                : JsonText.number(Math.round(metres * 100) / 100.0) + " m";
    }

    /** Checks each item in turn, until this code has all the problems that are shown. */
    <T> void search(String code, List<T> items, Consumer<T> check) {
        for (T item : items) {
            stopIf(cancelled);
            if (byCode.getOrDefault(code, List.of()).size() > MAX_PER_CODE) {
                return;
            }
            check.accept(item);
        }
    }

    void add(String code, Vec3 where, String message, SceneEntry... entries) {
        add(new Problem(
                code,
                Stream.of(entries).map(SceneEntry::id).toList(),
                Stream.of(entries).map(SceneEntry::name).toList(),
                message,
                Optional.of(where)));
    }

    void add(Problem problem) {
        List<Problem> problems = byCode.computeIfAbsent(problem.code(), unused -> new ArrayList<>());
        if (problems.size() < MAX_PER_CODE) {
            problems.add(problem);
        } else if (problems.size() == MAX_PER_CODE) {
            String more = "There are more of this kind than the " + MAX_PER_CODE + " that are listed.";
            problems.add(new Problem(problem.code(), List.of(), List.of(), more, Optional.empty()));
        }
    }

    List<Problem> all() {
        return byCode.values().stream().flatMap(List::stream).toList();
    }
}
