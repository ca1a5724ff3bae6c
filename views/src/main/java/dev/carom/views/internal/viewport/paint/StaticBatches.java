package dev.carom.views.internal.viewport.paint;

import dev.carom.geometry.Box;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.DrawList;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.draw.RetainedMesh;
import dev.carom.views.internal.viewport.pick.Drawable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Static batching: keeps the faces of solid boxes, hulls and meshes that do not move on the graphics card. What moves,
 * changes colour or turns see-through leaves its batch, and is painted like anything else until it has rested.
 */
final class StaticBatches {
    /** Fewer are painted as quickly, and would only make small batches. */
    private static final int MIN_FACES = 4_000;

    private static final int BATCH_FACES = 8_192;

    /** JavaFX takes about two microseconds to accept a triangle, and must not hold up the window for long. */
    private static final int FACES_PER_IMAGE = 16_000;

    /** The rest is painted, with levels of detail. Each takes about 150 bytes of the heap. */
    private static final long MAX_FACES =
            Math.min(8_000_000, Runtime.getRuntime().maxMemory() / 1_000);

    /** In images. */
    private static final int REST = 12;

    private final RenderMeshCache models;
    private final IdentityHashMap<Drawable, Member> members = new IdentityHashMap<>();
    private final List<Batch> batches = new ArrayList<>();
    private long image;
    private boolean isFilling;

    private static final class Member {
        final Drawable drawable;
        final List<RenderMesh> meshes;
        final int faces;
        int color;
        long offeredAt;
        long changedAt;

        @Nullable
        Batch batch;

        Member(Drawable drawable, List<RenderMesh> meshes) {
            this.drawable = drawable;
            this.meshes = meshes;
            faces = meshes.stream().mapToInt(RenderMesh::faceCount).sum();
        }

        boolean isTwoSided() {
            return drawable.shape() instanceof TriangleMesh;
        }
    }

    /** Members of one colour. A large one has a batch to itself, with a retained mesh for each of its parts. */
    private static final class Batch {
        final List<Member> members;
        final int color;
        final List<RetainedMesh> meshes = new ArrayList<>();

        Batch(List<Member> members) {
            this.members = members;
            color = members.get(0).color;
        }

        boolean isAlone() {
            return members.size() == 1;
        }

        boolean isWhole() {
            return meshes.size() == (isAlone() ? members.get(0).meshes.size() : 1);
        }
    }

    StaticBatches(RenderMeshCache models) {
        this.models = models;
    }

    /** Says that a drawable is solid in the next image, in view or not. One that is not offered is left out. */
    void offer(Drawable drawable, int color) {
        Member member = members.computeIfAbsent(drawable, key -> new Member(drawable, meshesOf(drawable.shape())));
        if (member.offeredAt != image || member.color != color || image == 0) {
            member.changedAt = image;
        }
        member.offeredAt = image + 1;
        member.color = color;
    }

    /** Brings the batches up to date with what was offered, and lists them in the image. */
    void update(Collection<Drawable> all, DrawList drawList) {
        image++;
        dropStale(all);
        boolean isWaiting = gather();
        int room = FACES_PER_IMAGE;
        for (Batch batch : batches) {
            while (room > 0 && !batch.isWhole()) {
                batch.meshes.add(bake(batch));
                room -= batch.meshes.get(batch.meshes.size() - 1).faceCount();
            }
            Member first = batch.members.get(0);
            long paint = Paint.lit(first.color);
            batch.meshes.forEach(
                    mesh -> drawList.retained.add(new DrawList.Retained(mesh, paint, first.offeredAt == image)));
        }
        isFilling = isWaiting || !batches.stream().allMatch(Batch::isWhole);
    }

    /** Tells whether the card draws a drawable's faces in this image. */
    boolean holds(Drawable drawable) {
        Member member = members.get(drawable);
        return member != null && member.offeredAt == image && member.batch != null && member.batch.isWhole();
    }

    /** Tells whether further images would move more to the card. */
    boolean isFilling() {
        return isFilling;
    }

    /** A batch that lost a member is made anew of the others. A lone member is only hidden, for as long as it is in the scene. */
    private void dropStale(Collection<Drawable> all) {
        if (members.values().stream().anyMatch(member -> member.offeredAt != image)) {
            Set<Drawable> present = Collections.newSetFromMap(new IdentityHashMap<>());
            if (members.values().stream()
                    .anyMatch(member -> member.offeredAt != image && member.batch != null && member.batch.isAlone())) {
                present.addAll(all);
            }
            members.values()
                    .removeIf(member -> member.offeredAt != image
                            && !(member.batch != null && member.batch.isAlone() && present.contains(member.drawable)));
        }
        List<Batch> stale = batches.stream()
                .filter(batch -> !batch.members.stream().allMatch(member -> fits(member, batch)))
                .toList();
        batches.removeAll(stale);
        for (Batch batch : stale) {
            batch.members.forEach(member -> member.batch = null);
            add(0, batch.members.stream().filter(member -> fits(member, batch)).toList());
        }
    }

    private boolean fits(Member member, Batch batch) {
        return batch.isAlone()
                ? members.containsKey(member.drawable)
                : member.offeredAt == image && member.color == batch.color;
    }

    /** Batches the members that have rested, and tells whether enough others are still resting. */
    private boolean gather() {
        List<Member> loose = members.values().stream()
                .filter(member -> member.batch == null && member.faces > 0)
                .toList();
        long room = MAX_FACES
                - members.values().stream()
                        .filter(member -> member.batch != null)
                        .mapToLong(member -> member.faces)
                        .sum();
        List<Member> rested = loose.stream()
                .filter(member -> image - member.changedAt >= REST && member.faces <= room)
                .toList();
        if (facesOf(rested) < MIN_FACES) {
            return facesOf(loose.stream().filter(member -> member.faces <= room).toList()) >= MIN_FACES;
        }
        List<Member> open = new ArrayList<>();
        long left = room;
        int openFaces = 0;
        // Neighbours share a batch, which keeps its points small and its rebuilding rare.
        for (Member member : rested.stream()
                .sorted(Comparator.comparing(Member::isTwoSided)
                        .thenComparingInt(each -> each.color)
                        .thenComparingDouble(each -> each.drawable.centre().x()))
                .toList()) {
            left -= member.faces;
            if (left < 0) {
                break;
            }
            if (!open.isEmpty()
                    && (openFaces + member.faces > BATCH_FACES
                            || member.color != open.get(0).color
                            || member.isTwoSided() != open.get(0).isTwoSided())) {
                add(batches.size(), List.copyOf(open));
                open.clear();
                openFaces = 0;
            }
            open.add(member);
            openFaces += member.faces;
        }
        add(batches.size(), open);
        return false;
    }

    private static long facesOf(List<Member> some) {
        return some.stream().mapToLong(member -> member.faces).sum();
    }

    private void add(int place, List<Member> group) {
        if (!group.isEmpty()) {
            Batch batch = new Batch(group);
            group.forEach(member -> member.batch = batch);
            batches.add(place, batch);
        }
    }

    private List<RenderMesh> meshesOf(Shape shape) {
        if (shape instanceof TriangleMesh mesh) {
            return models.of(mesh).stream().map(part -> part.full).toList();
        }
        return shape instanceof ConvexHull hull
                ? List.of(models.of(hull))
                : shape instanceof Box ? List.of(models.box()) : List.of();
    }

    /** Makes a batch's next mesh. A member that is not alone has one part. */
    private static RetainedMesh bake(Batch batch) {
        int part = batch.meshes.size();
        Member first = batch.members.get(0);
        RetainedMesh baked = new RetainedMesh(
                first.drawable.centre(),
                first.isTwoSided(),
                batch.members.stream()
                        .mapToInt(member -> member.meshes.get(part).vertexCount())
                        .sum(),
                batch.members.stream()
                        .mapToInt(member -> member.meshes.get(part).faceCount())
                        .sum());
        for (Member member : batch.members) {
            RenderMesh mesh = member.meshes.get(part);
            Pose pose = member.drawable.pose();
            Vec3 size = member.drawable.shape() instanceof Box box ? box.halfExtents() : Vec3.all(1);
            int base = baked.pointCount();
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                baked.addPoint(pose.toWorld(mesh.vertex(vertex).times(size)));
            }
            for (int face = 0; face < mesh.faceCount(); face++) {
                baked.addFace(
                        base + mesh.triangles[3 * face],
                        base + mesh.triangles[3 * face + 1],
                        base + mesh.triangles[3 * face + 2],
                        pose.rotation().rotate(mesh.normal(face)));
            }
        }
        return baked;
    }
}
