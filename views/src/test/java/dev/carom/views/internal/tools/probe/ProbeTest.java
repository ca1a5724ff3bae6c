package dev.carom.views.internal.tools.probe;

import static dev.carom.views.internal.tools.ToolFixture.FLOOR;
import static dev.carom.views.internal.tools.ToolFixture.assertNear;
import static dev.carom.views.internal.tools.ToolFixture.at;
import static dev.carom.views.internal.tools.ToolFixture.box;
import static dev.carom.views.internal.tools.ToolFixture.turned;
import static dev.carom.views.internal.tools.ToolFixture.withShift;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.geometry.Capsule;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.ToolFixture;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.PointerState;
import org.junit.jupiter.api.Test;

class ProbeTest {
    private static final Capsule PLAYER = new Capsule(0.4, 1.8);

    private static String verdict(Vec3 feet, SceneEntry... around) {
        return CapsuleFit.at(feet, PLAYER, ToolFixture.of(around)).verdict(ToolFixture.of(around));
    }

    @Test
    void thePlayerFitsUnderALintelOnlyIfThatIsHighEnough() {
        assertThat(verdict(Vec3.ZERO, FLOOR, box("lintel", new Vec3(0, 2.85, 0), Vec3.all(1))))
                .isEqualTo("Fits");
        assertThat(verdict(Vec3.ZERO, FLOOR, box("lintel", new Vec3(0, 2.7, 0), Vec3.all(1))))
                .isEqualTo("Blocked: 0.1 m into lintel");
    }

    @Test
    void thePlayerClimbsAStepButNotAWallAndFallsToTheGround() {
        CapsuleFit onStep =
                CapsuleFit.at(Vec3.ZERO, PLAYER, ToolFixture.of(FLOOR, box("step", Vec3.ZERO, new Vec3(1, 0.25, 1))));
        assertNear(onStep.feet(), new Vec3(0, 0.25, 0));
        assertThat(verdict(Vec3.ZERO, FLOOR, box("wall", Vec3.ZERO, Vec3.all(1))))
                .startsWith("Blocked");
        assertNear(
                CapsuleFit.at(new Vec3(1, 6, 1), PLAYER, ToolFixture.of(FLOOR)).feet(), new Vec3(1, 0, 1));
    }

    @Test
    void thePlayerTellsTheSlopeOrThatThereIsNoGround() {
        SceneEntry slope = turned(FLOOR, Quat.about(Vec3.Z, Math.toRadians(20)));
        assertThat(verdict(Vec3.Y, slope)).isEqualTo("Fits, on a slope of 20°");
        assertThat(verdict(Vec3.ZERO, FLOOR, box("step", new Vec3(1.2, 0, 0), new Vec3(1, 0.25, 1))))
                .isEqualTo("Fits");
        assertThat(verdict(Vec3.Y)).isEqualTo("Fits, with no ground under it");
    }

    @Test
    void theRulerTakesACornerOffTheGridAndGivesTheSlope() {
        NearbyColliders around = ToolFixture.of(FLOOR, box("crate", new Vec3(2.2, 1.5, -1), new Vec3(1, 1.5, 1)));
        PointerState corner = at(new Vec3(3.15, 2.95, 0));
        assertThat(Measurement.between(new Vec3(-0.8, 0, 0), corner, around).text())
                .isEqualTo("5 m  (X 4, Y 3, slope 36.9°)");
        assertThat(Measurement.between(new Vec3(-0.8, 0, 0), withShift(corner), around)
                        .text())
                .isEqualTo("4 m");
    }

    @Test
    void aCornerAttractsTheRulerFromJustOutsideItsOutline() {
        Vec3 corner = new Vec3(1.2, 3, 0);
        NearbyColliders around = ToolFixture.of(FLOOR, box("crate", new Vec3(2.2, 1.5, -1), new Vec3(1, 1.5, 1)));
        assertNear(Measurement.endAt(at(corner).movedBy(-4, -2), around), corner);
    }

    @Test
    void aBallIsDroppedFromItsHeightOrFromUnderACeiling() {
        assertThat(BallLaunch.dropped(at(Vec3.ZERO), 0.25, 2, ToolFixture.of(FLOOR))
                        .position()
                        .y())
                .isCloseTo(2.25, within(0.01));
        NearbyColliders roofed = ToolFixture.of(FLOOR, box("roof", new Vec3(0, 1.6, 0), new Vec3(0.5, 0.1, 0.5)));
        assertThat(BallLaunch.dropped(at(Vec3.ZERO), 0.25, 2, roofed).position().y())
                .isBetween(1.2, 1.25);
    }

    @Test
    void aShotHeadsForThePointersSpotAndAThrowGoesTheWayOfTheDrag() {
        Vec3 spot = new Vec3(2, 0, 1);
        BallLaunch shot = BallLaunch.shot(at(spot), ToolFixture.of(FLOOR));
        assertNear(shot.velocity().normalized(), spot.minus(shot.position()).normalized());
        BallLaunch thrown = new BallLaunch(Vec3.Y, Vec3.ZERO).thrown(at(spot), at(spot.plus(Vec3.X.times(3))), spot);
        assertNear(thrown.velocity(), new Vec3(6, 0, 0));
    }
}
