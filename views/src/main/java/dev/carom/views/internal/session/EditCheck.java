package dev.carom.views.internal.session;

import dev.carom.physics.PhysicsPart;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneDiff;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.References;
import dev.carom.scene.internal.SceneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds an edit to the rules of a scene file, so that whatever is in the editor can be saved and opened again. */
final class EditCheck {
    private EditCheck() {}

    /** Says why no file could hold what an edit changed. What it left alone is not looked at. */
    static Optional<String> problemWith(Scene before, Scene after) {
        SceneDiff changes = after.changesSince(before);
        return Stream.concat(changes.added().stream(), changes.changed().stream())
                .flatMap(entry -> valueProblem(before, entry).or(() -> after.problemWith(entry)).stream())
                .findFirst()
                .or(() -> referrerProblem(before, after, changes))
                .or(() -> SceneRules.valueProblem(after.singletons()).map(Object::toString));
    }

    private static Optional<String> valueProblem(Scene before, SceneEntry entry) {
        List<Record> fresh = new ArrayList<>(entry.components());
        before.find(entry.id()).map(SceneEntry::components).ifPresent(fresh::removeAll);
        return SceneRules.valueProblem(fresh).map(Object::toString);
    }

    /** An entry that moves into the static registry, or stops being a dynamic body, may break what refers to it. */
    private static Optional<String> referrerProblem(Scene before, Scene after, SceneDiff changes) {
        boolean anyMoved = changes.changed().stream().anyMatch(entry -> changesRole(before.get(entry.id()), entry));
        return after.entries().stream()
                .takeWhile(entry -> anyMoved)
                .filter(entry -> !References.in(entry.components()).isEmpty())
                .flatMap(
                        entry -> after.problemWith(entry).map(problem -> "“" + entry.name() + "”: " + problem).stream())
                .findFirst();
    }

    private static boolean changesRole(SceneEntry old, SceneEntry entry) {
        return old.has(WorldStatic.class) != entry.has(WorldStatic.class)
                || !old.find(PhysicsPart.class).equals(entry.find(PhysicsPart.class))
                || (!old.components().stream()
                                .map(Record::getClass)
                                .toList()
                                .equals(entry.components().stream()
                                        .map(Record::getClass)
                                        .toList())
                        && !old.bodyType().equals(entry.bodyType()));
    }
}
