package dev.carom.physics;

/** Marks a component, such as a spawner, whose entity's dynamic shape describes bodies to make and is no body itself. */
public interface BodyTemplate {}
