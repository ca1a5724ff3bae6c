package dev.carom.physics;

/**
 * Runs once for each side of each contact, under the rules of a {@link BodyJob}. One body's contacts come one after
 * another, on one thread, in a fixed order.
 */
@FunctionalInterface
public interface ContactJob {
    void execute(BodyView body, ContactView contact);
}
