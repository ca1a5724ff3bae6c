package dev.carom.physics;

/**
 * The beginning or the end of a {@link Contact}. An end follows every beginning, whatever ends the contact.
 *
 * @param began true for a beginning, false for an end
 */
public record ContactEvent(boolean began, ColliderId a, ColliderId b, boolean trigger) {}
