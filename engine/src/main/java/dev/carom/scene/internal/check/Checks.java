package dev.carom.scene.internal.check;

import dev.carom.math.Aabb;
import dev.carom.physics.BodyType;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.SpatialMap;
import dev.carom.scene.Problem;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.SceneRules;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Runs every check, the gravest first. */
public final class Checks {
    private static final String OUTSIDE_MAP = "outside-map";
    private static final String NO_EFFECT = "no-effect";

    private Checks() {}

    public static List<Problem> run(Scene scene, BooleanSupplier cancelled) {
        Findings findings = new Findings(cancelled);
        List<Part> parts = Part.allOf(scene, cancelled);
        PartIndex obstacles =
                new PartIndex(parts.stream().filter(Part::isObstacle).toList());
        new FilterChecks(scene, parts, obstacles, findings).run();
        new OverlapCheck(scene, parts, obstacles, findings).run();
        checkMap(scene.singleton(SpatialMap.class), parts, findings);
        new DuplicateCheck(parts, findings).run();
        new SeamCheck(obstacles, findings).run();
        scene.entries().forEach(entry -> checkEffects(entry, findings));
        return findings.all();
    }

    private static void checkMap(SpatialMap map, List<Part> parts, Findings findings) {
        if (!map.bounded()) {
            return;
        }
        Aabb bounds = map.bounds();
        findings.search(OUTSIDE_MAP, parts, part -> {
            boolean isInside =
                    part.isDynamic() ? bounds.contains(part.pose().position()) : bounds.overlaps(part.bounds());
            boolean mayTravel =
                    part.type() == BodyType.KINEMATIC && part.entry().has(KinematicPath.class);
            if (!isInside && !mayTravel && part.type() != BodyType.SURFACE) {
                String message = part.quoted() + " starts outside the bounded map, from " + bounds.min() + " to "
                        + bounds.max() + ", where nothing pairs. Move it, or enlarge SpatialMap.";
                findings.add(OUTSIDE_MAP, part.pose().position(), message, part.entry());
            }
        });
    }

    private static void checkEffects(SceneEntry entry, Findings findings) {
        for (SceneRules.Breach reason : SceneRules.idleComponents(entry)) {
            findings.add(NO_EFFECT, entry.pose().position(), "On \"" + entry.name() + "\", " + reason + ".", entry);
        }
    }
}
