package dev.carom.benchmarks;

import dev.carom.math.Vec3;

/** A sphere of mass 1, as every engine can be given it and report it. */
record Ball(Vec3 position, Vec3 velocity, Vec3 spin, double radius) {
    Ball(Vec3 position, Vec3 velocity, double radius) {
        this(position, velocity, Vec3.ZERO, radius);
    }
}
