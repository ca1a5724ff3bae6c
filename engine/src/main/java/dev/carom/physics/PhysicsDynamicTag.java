package dev.carom.physics;

import dev.carom.ecs.Component;

/** Makes a box, a capsule, a cylinder or a hull a dynamic body. A sphere is one without it. */
@Component(help = "Moved by gravity, forces, contacts and joints. A sphere is dynamic without it.")
public record PhysicsDynamicTag() {}
