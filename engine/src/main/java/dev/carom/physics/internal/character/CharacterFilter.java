package dev.carom.physics.internal.character;

import dev.carom.ecs.Entity;
import dev.carom.physics.ColliderId;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.query.ShapeCaster;

/** What stands in a character's way: every solid collider that its layers let it meet. */
final class CharacterFilter implements ShapeCaster.Filter {
    ColliderId skipped = ColliderId.of(Entity.NULL);
    boolean seesBodies = true;

    private final Bodies bodies;
    private final int character;
    private final double pushableMass;

    CharacterFilter(Bodies bodies, int character, double pushableMass) {
        this.bodies = bodies;
        this.character = character;
        this.pushableMass = pushableMass;
    }

    @Override
    public boolean sees(ColliderProxy proxy) {
        return !proxy.isTrigger
                && proxy.entity != character
                && PairFilter.allows(bodies, character, proxy)
                && !proxy.id().equals(skipped);
    }

    @Override
    public boolean sees(int body) {
        return seesBodies
                && PairFilter.allows(bodies, body, character)
                && !bodies.id(body).equals(skipped);
    }

    /** Returns the mass of a collider's body, or 0 if it is not dynamic. */
    double massOf(ColliderId collider) {
        int entity = collider.entity().index();
        return collider.isRegistryStatic() || !bodies.has(entity, Bodies.DYNAMIC)
                ? 0
                : 1 / (double) bodies.material(bodies.owner(entity), Bodies.INVERSE_MASS);
    }

    /** Tells whether a collider is loose and light, so that the character pushes it and does not step onto it. */
    boolean isPushable(ColliderId collider) {
        double mass = massOf(collider);
        return mass > 0
                && mass <= pushableMass
                && !bodies.has(bodies.owner(collider.entity().index()), Bodies.JOINTED);
    }
}
