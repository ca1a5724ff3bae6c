package dev.carom.scene;

/**
 * One of the {@link Samples}.
 *
 * @param name what the command line calls it, such as {@code pachinko}
 * @param description one sentence on what to look at
 */
public record Sample(String name, String title, String description) {}
