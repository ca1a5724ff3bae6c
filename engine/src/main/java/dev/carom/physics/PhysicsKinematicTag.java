package dev.carom.physics;

import dev.carom.ecs.Component;

/** Marks a collider that a {@link KinematicPath}, its main entity or the game moves. Nothing pushes it. */
@Component(help = "Moved by a path, its main entity or the game. It pushes and carries bodies, and nothing pushes it.")
public record PhysicsKinematicTag() {}
