package dev.carom.physics.internal.query;

import dev.carom.math.Vec3;
import dev.carom.physics.CastHit;
import java.util.List;

/** A line or sphere cast that somebody made, kept for the view. */
public record CastRecord(long tick, Vec3 from, Vec3 to, double radius, List<CastHit> hits) {}
