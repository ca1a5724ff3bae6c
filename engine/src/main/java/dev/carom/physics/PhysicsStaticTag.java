package dev.carom.physics;

import dev.carom.ecs.Component;

/** Marks a collider that never moves by itself. Unlike a {@link StaticCollider} it is an entity, with a mask and events. */
@Component(help = "A collider that stays put. It is an entity: it has a mask, gets contacts and can have Health.")
public record PhysicsStaticTag() {}
