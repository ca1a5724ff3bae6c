package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Subtracts and intersects convex pieces. Meshes neither cut nor are cut, and the report says where that matters. */
final class CsgCarver {
    /** Pairs of faces that one import may test, which bounds its time to a few seconds. */
    private static final long BUDGET = 30_000_000;

    /** What it costs to make a solid of a piece, for each pair of its faces. */
    private static final int BUILD_COST = 10;

    private final LevelReport report;
    private final Memoizer<CsgPiece, Optional<Polyhedron>> solids = Memoizer.byIdentity();
    private long spent;

    CsgCarver(LevelReport report) {
        this.report = report;
    }

    /** Returns what is left of some pieces when the node at a path, made of the cutters, is taken from them. */
    List<CsgPiece> subtract(List<CsgPiece> pieces, List<CsgPiece> cutters, String path) {
        List<CsgPiece> rest = pieces;
        for (Polyhedron cutter : convex(cutters, "subtraction")) {
            List<CsgPiece> next = new ArrayList<>();
            for (CsgPiece piece : rest) {
                Optional<Polyhedron> solid = target(piece, cutter, path)
                        .filter(found -> found.intersection(cutter).isPresent());
                solid.ifPresentOrElse(
                        found -> found.minus(cutter).forEach(part -> next.add(piece.withCut(part))),
                        () -> next.add(piece));
            }
            Limit.COLLIDERS.check(next.size(), path);
            rest = next;
        }
        report.approximated(path, "It is a CSG subtraction. What it cuts became convex pieces around the hole.");
        return rest;
    }

    /** Returns the parts of some pieces that lie inside the cutters. */
    List<CsgPiece> intersect(List<CsgPiece> pieces, List<CsgPiece> cutters, String path) {
        List<Polyhedron> convex = convex(cutters, "intersection");
        List<CsgPiece> inside = new ArrayList<>();
        for (CsgPiece piece : pieces) {
            if (solid(piece).isEmpty()) {
                reportUncut(piece, path);
                inside.add(piece);
                continue;
            }
            for (Polyhedron cutter : convex) {
                target(piece, cutter, path)
                        .flatMap(solid -> solid.intersection(cutter))
                        .ifPresent(part -> inside.add(piece.withCut(part)));
            }
            Limit.COLLIDERS.check(inside.size(), path);
        }
        report.approximated(path, "It is a CSG intersection. What it keeps became convex pieces.");
        return inside;
    }

    private List<Polyhedron> convex(List<CsgPiece> cutters, String operation) {
        return cutters.stream()
                .map(cutter -> solid(cutter)
                        .orElseThrow(() -> new UnusableException("It is a CSG " + operation
                                + " with a shape that is not a convex solid, so what it cuts away stays.")))
                .toList();
    }

    private Optional<Polyhedron> target(CsgPiece piece, Polyhedron cutter, String path) {
        Optional<Polyhedron> solid = solid(piece);
        spend((long) solid.map(found -> found.faces().size())
                        .orElse(piece.form().weight())
                * cutter.faces().size());
        if (solid.isEmpty() && mayReach(piece, cutter)) {
            reportUncut(piece, path);
        }
        return solid;
    }

    private static boolean mayReach(CsgPiece piece, Polyhedron cutter) {
        return !(piece.form() instanceof SourceShape.Mesh mesh)
                || cutter.faces().stream()
                        .allMatch(face -> mesh.vertices().stream()
                                .anyMatch(vertex ->
                                        face.inside().distance(piece.world().point(vertex)) < 0));
    }

    private void reportUncut(CsgPiece piece, String path) {
        report.approximated(
                piece.path(), "It is not a convex solid, so the CSG operation of " + path + " leaves it whole.");
    }

    private Optional<Polyhedron> solid(CsgPiece piece) {
        spend(0);
        return piece.cut() != null
                ? piece.solid()
                : solids.get(piece, () -> {
                    Optional<Polyhedron> solid = piece.solid();
                    long faces = solid.map(found -> found.faces().size()).orElse(0);
                    spend(BUILD_COST * faces * faces);
                    return solid;
                });
    }

    private void spend(long work) {
        spent += work;
        if (spent > BUDGET) {
            throw new UnusableException(
                    "The level has too many CSG operations to carve them all, so what this one cuts away stays.");
        }
    }
}
