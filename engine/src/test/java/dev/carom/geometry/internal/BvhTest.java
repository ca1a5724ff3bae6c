package dev.carom.geometry.internal;

import static dev.carom.testing.Rig.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.geometry.Box;
import dev.carom.geometry.Geometry;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BvhTest {
    private final Random random = new Random(1);
    private final Bvh tree = new Bvh();
    private final IntList found = new IntList();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5, 700})
    void queriesAgreeWithBruteForceInATreeThatIsBuiltAgain(int count) {
        tree.build(flat(boxes(1000)), 1000);
        List<Aabb> boxes = boxes(count);
        tree.build(flat(boxes), count);
        compare(boxes);
    }

    @Test
    void anInfiniteBoxIsAlwaysFoundAndANaNBoxNever() {
        double[] boxes = new double[6 * 100];
        Arrays.fill(boxes, 0, 3, Double.NEGATIVE_INFINITY);
        Arrays.fill(boxes, 3, 6, Double.POSITIVE_INFINITY);
        Arrays.fill(boxes, 6, 12, Double.NaN);
        tree.build(boxes, 100);

        tree.overlapping(0, 0, 0, 0, 0, 0, found);
        assertThat(sorted()).hasSize(99).doesNotContain(1);
        tree.alongSegment(5, 5, 5, 1, 0, 0, 0, found);
        assertThat(sorted()).containsExactly(0);
    }

    @Test
    void boxesOfEveryMagnitudeDoNotOverflowTheStack() {
        double[] boxes = new double[6 * 100_000];
        Arrays.setAll(boxes, i -> Math.scalb(1.0, Math.floorDiv(i, 6) % 2000 - 1000));
        tree.build(boxes, 100_000);

        tree.overlapping(1, 1, 1, 1, 1, 1, found);
        assertThat(found.size()).isEqualTo(50);
    }

    private void compare(List<Aabb> boxes) {
        for (int query = 0; query < 60; query++) {
            Aabb region = box().grown(3);
            Vec3 min = region.min();
            Vec3 max = region.max();
            tree.overlapping(min.x(), min.y(), min.z(), max.x(), max.y(), max.z(), found);
            assertThat(sorted()).isEqualTo(matching(boxes, region::overlaps));

            Vec3 span = query % 2 == 0 ? point() : point().with(query % 3, 0);
            tree.alongSegment(min.x(), min.y(), min.z(), span.x(), span.y(), span.z(), 2, found);
            assertThat(sorted()).isEqualTo(matching(boxes, box -> crosses(box.grown(2), min, span)));
        }
    }

    private static boolean crosses(Aabb box, Vec3 from, Vec3 span) {
        return Geometry.raycast(new Box(box.halfExtents()), Pose.at(box.center()), from, span, span.length())
                .isPresent();
    }

    private static List<Integer> matching(List<Aabb> boxes, Predicate<Aabb> test) {
        return IntStream.range(0, boxes.size())
                .filter(i -> test.test(boxes.get(i)))
                .boxed()
                .toList();
    }

    private List<Integer> sorted() {
        found.sort();
        return IntStream.range(0, found.size()).mapToObj(found::get).toList();
    }

    private List<Aabb> boxes(int count) {
        return Stream.generate(this::box).limit(count).toList();
    }

    private Aabb box() {
        boolean floor = random.nextInt(100) == 0;
        return Aabb.around(
                point(), floor ? new Vec3(400, 0, 400) : point().abs().times(0.05));
    }

    private Vec3 point() {
        return new Vec3(random.nextDouble(-20, 20), random.nextDouble(-20, 20), random.nextDouble(-20, 20));
    }

    private static double[] flat(List<Aabb> boxes) {
        return boxes.stream()
                .flatMap(box -> Stream.of(box.min(), box.max()))
                .flatMapToDouble(corner -> IntStream.range(0, 3).mapToDouble(corner::get))
                .toArray();
    }
}
