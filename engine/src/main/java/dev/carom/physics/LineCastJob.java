package dev.carom.physics;

/** Runs once for each entity that a line hits, under the rules of a {@link BodyJob}. */
@FunctionalInterface
public interface LineCastJob {
    void execute(BodyView body, CastHit hit);
}
