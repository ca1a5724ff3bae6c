package dev.carom.gameplay;

import static dev.carom.testing.Rig.ball;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionEvent;
import dev.carom.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    @Test
    void theSystemsWorkAloneOnEventsThatATestWrites() {
        World world = new World();
        Entity tough = world.spawn(Health.full(3));
        Entity frail = world.spawn(Health.full(2), new Name("frail"));
        for (Entity each : List.of(tough, frail, tough, frail)) {
            world.buffer(each, CollisionEvent.class).add(new CollisionEvent(Entity.NULL, Vec3.Y, 0.1));
        }
        new DamageSystem().onUpdate(world);
        assertThat(world.get(tough, Health.class)).isEqualTo(new Health(1, 3));
        DestroySystem destroy = new DestroySystem();
        destroy.onUpdate(world);
        assertThat(destroy.deaths()).containsExactly(new Death(frail, "frail"));
        assertThat(world.entityCount()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void eachContactCostsOneATickOnBothSidesWhateverTheSubsteps(int substeps) {
        Rig rig = new Rig().config(config -> config.withSubsteps(substeps));
        Entity floor = rig.floor();
        rig.world.set(floor, Health.full(50));
        Entity victim = rig.add(ball(0.5).at(0, 0.5, 0).with(Health.full(10)));
        rig.detect();
        rig.ticks(9);
        assertThat(rig.world.isAlive(victim)).isTrue();
        rig.ticks(1);
        assertThat(rig.simulation.deaths()).extracting(Death::entity).containsExactly(victim);
        assertThat(rig.history(victim, floor)).containsExactly("begin", "end");
        assertThat(rig.physics.contacts()).isEmpty();
        assertThat(rig.world.get(floor, Health.class).value()).isEqualTo(40);
    }

    @Test
    void aSettingCountsOnlyContactsThatBegin() {
        Rig rig = new Rig();
        rig.world.setSingleton(new DamageConfig(true));
        rig.floor();
        Entity body = rig.add(ball(0.5).at(0, 0.5, 0).with(Health.full(10)));
        rig.detect();
        rig.seconds(3);
        assertThat(rig.world.get(body, Health.class).value()).isEqualTo(9);
    }
}
