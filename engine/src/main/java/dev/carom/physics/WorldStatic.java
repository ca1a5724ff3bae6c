package dev.carom.physics;

import dev.carom.ecs.Component;

/** Marks a scene entry that loads as a {@link StaticCollider} in the {@link StaticRegistry}, and not as an entity. */
@Component(help = "Level geometry, kept in the static registry. Only the body's mask decides whether it collides.")
public record WorldStatic() {}
