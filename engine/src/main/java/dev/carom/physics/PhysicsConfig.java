package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import dev.carom.math.Vec3;
import java.util.Optional;

/** The singleton with the settings of the whole simulation. */
@Component(help = "The settings of the whole simulation.")
public record PhysicsConfig(
        @Field(
                unit = "m/s²",
                min = -PhysicsLimits.MAX_ACCELERATION,
                max = PhysicsLimits.MAX_ACCELERATION,
                help = "Acts everywhere. Gravity sources add to it.")
        Vec3 gravity,

        @Field(min = 1, max = 256, help = "Solver steps after each detection. More make tall piles stiffer.")
        int solverIterations,

        @Field(unit = "m", min = 0, max = 1, help = "Shapes this close count as touching.")
        double contactSlop,

        @Field(unit = "Hz", min = 1, max = 10_000, help = "Ticks in a second.")
        double tickRate,

        @Field(min = 1, max = 64, help = "Divides a tick into so many whole passes, each with its own detection.")
        int substeps,

        @Field(min = 1, max = 4, help = "1, 2 or 4: repeats the passes of a tick, and picks the LOD caps.")
        int timeScale,

        @Field(unit = "m/s", min = 0, max = PhysicsLimits.MAX_SPEED, help = "Slower impacts do not bounce.")
        double bounceThreshold,

        @Field(unit = "1/s", min = 0, max = 1e4, help = "Added to every body's damping.")
        double airFriction,

        @Field(unit = "1/s", min = 0, max = 1e4, help = "Slows every body's spin.")
        double airAngularDrag,

        @Field(help = "Bodies at rest stop being solved until something disturbs them.")
        boolean sleep,

        @Field(
                min = 0,
                max = PhysicsLimits.MAX_BODIES,
                help = "Dynamic and kinematic bodies past this number are disabled.")
        int maxBodies)
        implements Validated {
    public static final PhysicsConfig DEFAULT =
            new PhysicsConfig(new Vec3(0, -9.81, 0), 4, 0.001, 60, 1, 1, 0.5, 0, 0, true, 2_000_000);

    /** Returns the simulated seconds in one tick, time scale included. */
    public double tickSeconds() {
        return timeScale / tickRate;
    }

    @Override
    public Optional<FieldProblem> problem() {
        return timeScale == 3
                ? Optional.of(new FieldProblem("timeScale", "must be 1, 2 or 4, but is 3"))
                : Optional.empty();
    }

    public PhysicsConfig withGravity(Vec3 gravity) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withSolverIterations(int solverIterations) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withContactSlop(double contactSlop) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withTickRate(double tickRate) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withSubsteps(int substeps) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withTimeScale(int timeScale) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withBounceThreshold(double bounceThreshold) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withAirFriction(double airFriction) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withAirAngularDrag(double airAngularDrag) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withSleep(boolean sleep) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }

    public PhysicsConfig withMaxBodies(int maxBodies) {
        return new PhysicsConfig(
                gravity,
                solverIterations,
                contactSlop,
                tickRate,
                substeps,
                timeScale,
                bounceThreshold,
                airFriction,
                airAngularDrag,
                sleep,
                maxBodies);
    }
}
