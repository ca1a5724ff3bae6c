package dev.carom.benchmarks;

import dev.carom.benchmarks.Setup.Block;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Judges a state from its positions and velocities alone, so that no engine marks its own work. */
final class Quality {
    private Quality() {}

    /** The depth of every overlap, between two balls or a ball and a block. */
    static DoubleSummaryStatistics overlaps(List<Ball> balls, List<Block> blocks) {
        List<Ball> sorted = new ArrayList<>(balls);
        sorted.sort(Comparator.comparingDouble(ball -> ball.position().x()));
        double reach = 2 * balls.stream().mapToDouble(Ball::radius).max().orElse(0);
        DoubleSummaryStatistics depths = new DoubleSummaryStatistics();
        for (int i = 0; i < sorted.size(); i++) {
            Ball ball = sorted.get(i);
            double limit = ball.position().x() + reach;
            for (int j = i + 1; j < sorted.size() && sorted.get(j).position().x() < limit; j++) {
                Ball other = sorted.get(j);
                addIfPositive(
                        depths, ball.radius() + other.radius() - ball.position().distanceTo(other.position()));
            }
            for (Block block : blocks) {
                addIfPositive(depths, ball.radius() - distance(ball.position(), block));
            }
        }
        return depths;
    }

    static double meanSpeed(List<Ball> balls) {
        return balls.stream()
                .mapToDouble(ball -> ball.velocity().length())
                .average()
                .orElse(0);
    }

    /** ½mv² + ½Iω², with m = 1 and I = ⅖mr². */
    static double kineticEnergy(List<Ball> balls) {
        return balls.stream()
                .mapToDouble(ball -> 0.5 * ball.velocity().dot(ball.velocity())
                        + 0.2 * ball.radius() * ball.radius() * ball.spin().dot(ball.spin()))
                .sum();
    }

    private static double distance(Vec3 point, Block block) {
        return point.minus(block.centre())
                .abs()
                .minus(block.halfExtents())
                .max(Vec3.ZERO)
                .length();
    }

    private static void addIfPositive(DoubleSummaryStatistics depths, double depth) {
        if (depth > 0) {
            depths.accept(depth);
        }
    }
}
