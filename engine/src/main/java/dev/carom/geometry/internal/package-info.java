/**
 * The shape tests behind {@link dev.carom.geometry.Geometry} and the physics. They work in a shape's local space, on
 * one convex piece at a time: a triangle of a mesh, or piece 0 of any other shape. Those that take a {@code Proximity}
 * or a {@code PieceList} allocate nothing, and may run on many threads if each brings its own.
 */
@NullMarked
package dev.carom.geometry.internal;

import org.jspecify.annotations.NullMarked;
