package dev.carom.stream;

import dev.carom.ecs.World;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.stream.internal.Drawing;
import dev.carom.stream.internal.OutputBuffer;
import dev.carom.stream.internal.TickOutput;
import java.util.List;

/**
 * A game's own lines, shapes, labels, log lines, plotted values, marks and queries. Each call belongs to the tick that
 * is running, or else to the next one, and a drawing shows in that tick alone.
 *
 * <p>Any thread may call it. While no debugger or sender reads it, it keeps nothing. Colours are {@code 0xRRGGBB}, and
 * a channel names a group of drawings that the window can hide.
 */
public final class DebugOutput {
    private final OutputBuffer buffer;

    DebugOutput(OutputBuffer buffer) {
        this.buffer = buffer;
    }

    /** Returns the output that a world's embedded debugger and its sender read. Call this on the world's thread. */
    public static DebugOutput of(World world) {
        return world.resource(DebugOutput.class, unused -> new DebugOutput(OutputBuffer.of(world)));
    }

    /** Tells whether anything reads the output, so that a game can skip work that only serves it. */
    public boolean isEnabled() {
        return buffer.hasReaders();
    }

    public void line(String channel, Vec3 from, Vec3 to, int color) {
        draw(Drawing.Kind.LINE, channel, from, to, 0, color);
    }

    public void arrow(String channel, Vec3 from, Vec3 to, int color) {
        draw(Drawing.Kind.ARROW, channel, from, to, 0, color);
    }

    public void sphere(String channel, Vec3 center, double radius, int color) {
        draw(Drawing.Kind.SPHERE, channel, center, center, radius, color);
    }

    /** Draws a capsule by the centres of its two caps. */
    public void capsule(String channel, Vec3 from, Vec3 to, double radius, int color) {
        draw(Drawing.Kind.CAPSULE, channel, from, to, radius, color);
    }

    private void draw(Drawing.Kind kind, String channel, Vec3 from, Vec3 to, double radius, int color) {
        if (isEnabled()) {
            buffer.draw(new Drawing(kind, channel, color, from, to, radius, Vec3.ZERO, Quat.IDENTITY, ""));
        }
    }

    public void box(String channel, Pose pose, Vec3 halfExtents, int color) {
        if (isEnabled()) {
            Vec3 at = pose.position();
            buffer.draw(new Drawing(Drawing.Kind.BOX, channel, color, at, at, 0, halfExtents, pose.rotation(), ""));
        }
    }

    public void label(String channel, Vec3 at, String text, int color) {
        if (isEnabled()) {
            buffer.draw(new Drawing(Drawing.Kind.LABEL, channel, color, at, at, 0, Vec3.ZERO, Quat.IDENTITY, text));
        }
    }

    public void log(String text) {
        buffer.log(text);
    }

    /** Sets a number to plot. Of several under one name in a tick, the last counts. */
    public void value(String name, double value) {
        buffer.value(name, value);
    }

    /** Puts a mark on the timeline. */
    public void mark(String text) {
        buffer.mark(text);
    }

    /**
     * Reports a query that the game made, so that Why? can explain a miss. It is a ray if the radius is 0, an overlap
     * test if its two ends are equal, and otherwise a sphere cast.
     *
     * @param hits the names of what it hit, nearest first
     */
    public void query(String name, Vec3 from, Vec3 to, double radius, int mask, String... hits) {
        if (isEnabled()) {
            buffer.query(new TickOutput.ReportedQuery(name, from, to, radius, mask, List.of(hits)));
        }
    }
}
