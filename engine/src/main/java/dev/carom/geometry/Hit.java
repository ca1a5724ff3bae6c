package dev.carom.geometry;

import dev.carom.math.Vec3;

/**
 * Where a cast first touches a shape.
 *
 * @param distance how far the ray or sphere travelled, 0 if it began in touch
 * @param point the touched point of the shape's surface
 * @param normal the unit direction out of the shape at that point
 */
public record Hit(double distance, Vec3 point, Vec3 normal) {}
