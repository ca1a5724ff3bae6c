package dev.carom.physics;

import static dev.carom.testing.Rig.G;
import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Plane;
import dev.carom.math.Vec3;
import dev.carom.simulation.SimulationException;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JobTest {
    private final Rig rig = Rig.weightless();

    @Test
    void hooksAndJobsRunInTheirDeclaredOrder() {
        rig.config(config -> config.withSubsteps(2));
        rig.add(ball(0.5));
        List<String> log = new ArrayList<>();
        for (PhysicsHook moment : PhysicsHook.values()) {
            rig.physics.addHook(moment, world -> log.add(moment.name()));
        }
        rig.physics.addLineCastJob(
                () -> v(-5, 0, 0),
                () -> v(5, 0, 0),
                QueryFilter.ALL,
                (body, hit) -> log.add("hit at " + hit.distance()));
        rig.physics.addBodyJob(body -> log.add("body"));
        rig.ticks(1);
        assertThat(log)
                .containsExactly(
                        "BEFORE_IMPORT",
                        "AFTER_IMPORT",
                        "hit at 4.5",
                        "body",
                        "hit at 4.5",
                        "body",
                        "BEFORE_EXPORT",
                        "AFTER_EXPORT");
    }

    @Test
    void aBodyJobIsAForceAndSeesEveryKindOfBody() {
        Entity pushed = rig.add(ball(0.5).mass(4));
        rig.add(KinematicBodyBuilder.of(new Capsule(0.25, 2)).at(0, 9, 0).trigger());
        Set<String> seen = new TreeSet<>();
        rig.physics.addBodyJob(body -> {
            seen.add(body.bodyType() + " " + body.radius() + " " + body.isTrigger());
            if (body.isDynamic()) {
                body.addVelocity(8 / body.mass() * body.passSeconds(), 0, 0);
            }
        });
        rig.seconds(1);
        assertNear(rig.velocity(pushed), v(2, 0, 0), 1e-4);
        assertThat(seen).containsExactly("DYNAMIC 0.5 false", "KINEMATIC 0.25 true");
    }

    @Test
    void aContactJobSeesBothSidesAndCanUndoAnImpactOnOne() {
        Entity striker = rig.add(ball(0.5).at(-1, 0, 0).velocity(3, 0, 0).bounciness(1));
        Entity struck = rig.add(ball(0.5));
        List<Double> changes = new ArrayList<>();
        rig.physics.addContactJob((body, contact) -> {
            changes.add(contact.velocityChange(0) * contact.normal(0));
            if (body.entity().equals(struck)) {
                contact.setVelocityChange(0, 1, 0);
            }
        });
        rig.ticks(1);
        assertThat(changes).containsExactly(3.0, 3.0);
        assertNear(rig.velocity(striker), Vec3.ZERO, 1e-6);
        assertNear(rig.velocity(struck), Vec3.Y, 1e-6);
    }

    @Test
    void aContactJobSeesTheOtherAndCanUndoTheSpin() {
        Entity floor = rig.add(box(9, 1, 9).at(0, -1, 0).layer(4));
        Entity skidder = rig.add(ball(0.5).at(0, 0.51, 0).velocity(1, -4, 0));
        List<Double> spins = new ArrayList<>();
        rig.physics.addContactJob((body, contact) -> {
            if (body.isDynamic()) {
                assertThat(List.of(contact.otherIndex(), contact.otherLayer())).containsExactly(floor.index(), 4);
                spins.add(contact.angularVelocityChange(2));
                contact.setAngularVelocityChange(0, 0, 0);
            }
        });
        rig.ticks(1);
        assertThat(spins).hasSize(1);
        assertThat(spins.get(0)).isCloseTo(-5.0 / 7 / 0.5, within(1e-3));
        assertNear(rig.spin(skidder), Vec3.ZERO, 1e-5);
        assertThat(rig.physics.contactsOf(ColliderId.of(floor))).hasSize(1);
    }

    @Test
    void aPoseThatAJobWritesIsExported() {
        Entity moved = rig.add(ball(0.5));
        rig.physics.addBodyJob(body -> {
            body.setPosition(1, 2, 3);
            body.setRotationOffset(0, 0, Math.PI / 2);
        });
        rig.ticks(1);
        assertNear(rig.world.get(moved, LocalTransform.class).pose().toWorld(Vec3.X), v(1, 3, 3), 1e-3);
    }

    @Test
    void aSizeAMassAndALockSetAfterTheImportLastForThatTick() {
        Entity grown = rig.add(ball(0.1).velocity(4, 1, 0));
        Entity struck = rig.add(ball(0.5).at(1.5, 0, 0));
        List<String> imported = new ArrayList<>();
        rig.physics.addHook(
                PhysicsHook.AFTER_IMPORT,
                world -> rig.physics.forEachBody(body -> {
                    if (body.entity().equals(grown)) {
                        imported.add(body.radius() + " " + body.mass() + " " + body.isRotationBlocked());
                        body.setRadius(1);
                        body.setMass(3);
                        body.setRotationBlocked(true);
                    }
                }));
        rig.ticks(1);
        assertThat(rig.velocity(struck).x()).isCloseTo(3, within(1e-3));
        assertThat(rig.spin(grown)).isEqualTo(Vec3.ZERO);
        rig.ticks(1);
        assertThat(imported).containsExactly("0.1 1.0 false", "0.1 1.0 false");
    }

    @Test
    void aSurfaceJobSeesOnlyTheBodiesOnASurface() {
        rig.add(StaticBodyBuilder.of(new Plane()));
        Entity grounded = rig.add(ball(0.5).at(0, 0.5, 0));
        Entity above = rig.add(ball(0.5).at(5, 2, 0));
        rig.add(box(1, 1, 1).at(5, 3.5, 0));
        rig.physics.addSurfaceJob((body, contact) -> body.setVelocity(0, 7 * contact.normal(1), 0));
        rig.ticks(1);
        assertThat(List.of(rig.velocity(grounded), rig.velocity(above))).containsExactly(v(0, 7, 0), Vec3.ZERO);
    }

    @Test
    void aMaterialSetAfterTheImportActsInThatTickAndIsNotExported() {
        rig.floor();
        Entity body = rig.add(ball(0.5).at(0, 0.51, 0).velocity(0, -4, 0));
        rig.physics.addHook(
                PhysicsHook.AFTER_IMPORT,
                world -> rig.physics.forEachBody(each -> {
                    if (each.isDynamic()) {
                        assertThat(each.bounciness()).isZero();
                        each.setMaterial(1, 0, 1);
                    }
                }));
        rig.ticks(2);
        assertNear(rig.velocity(body), v(0, 4, 0), 1e-4);
        assertThatThrownBy(() -> rig.physics.forEachBody(each -> {})).hasMessageContaining("AFTER_IMPORT");
    }

    @Test
    void aJobThatThrowsOnAWorkerNamesTheTickAndLosesNothing() {
        try (Rig threaded = new Rig(3)) {
            List<Entity> bodies = IntStream.range(0, 3000)
                    .mapToObj(at -> threaded.add(ball(0.4).at(at, 0, 0)))
                    .toList();
            threaded.physics.addBodyJob(body -> {
                if (threaded.simulation.tick() == 3 && body.index() % 1000 == 999) {
                    throw new IllegalStateException("body " + body.index());
                }
            });
            threaded.ticks(2);
            Vec3 before = threaded.position(bodies.get(0));
            assertThatThrownBy(threaded.simulation::step)
                    .isInstanceOf(SimulationException.class)
                    .hasMessage("Tick 3 failed in jobs: body 999");
            assertThat(threaded.position(bodies.get(0))).isEqualTo(before);
            threaded.ticks(1);
            assertNear(threaded.velocity(bodies.get(2999)), v(0, -3 * G / 60, 0), 1e-5);
        }
    }

    @Test
    void aJobThatWritesNanDisablesOnlyThatBody() {
        Entity victim = rig.add(ball(0.5));
        Entity neighbour = rig.add(ball(0.5).at(0.9, 0, 0));
        rig.physics.addBodyJob(body -> body.addVelocity(body.entity().equals(victim) ? Double.NaN : 0, 0, 0));
        rig.ticks(5);
        assertThat(rig.physics.brokenBodies()).containsExactly(victim);
        assertThat(rig.position(neighbour).isFinite()).isTrue();
    }
}
