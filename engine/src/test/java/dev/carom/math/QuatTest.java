package dev.carom.math;

import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.direction;
import static dev.carom.testing.Rig.point;
import static dev.carom.testing.Rig.turn;
import static dev.carom.testing.Rig.v;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QuatTest {
    private final Random random = new Random(4);

    @Test
    void aQuarterTurnAboutYTakesXToMinusZ() {
        assertNear(Quat.about(v(0, 3, 0), Math.PI / 2).rotate(Vec3.X), v(0, 0, -1), 1e-15);
    }

    @Test
    void eulerAnglesGiveTheRotationBackEvenLookingStraightUpOrDown() {
        for (int trial = 0; trial < 300; trial++) {
            Quat rotation = trial % 3 == 0
                    ? Quat.fromEuler(point(random, 3).with(0, (trial % 2 - 0.5) * Math.PI))
                    : turn(random);
            assertNear(Quat.fromEuler(rotation.toEuler()).rotate(v(1, 2, 3)), rotation.rotate(v(1, 2, 3)), 1e-6);
        }
    }

    @Test
    void theTurnBetweenTwoDirectionsAlsoHandlesOpposites() {
        Vec3 from = direction(random);
        for (Vec3 to : List.of(direction(random), from, from.negated())) {
            assertNear(Quat.between(from, to).rotate(from), to, 1e-9);
        }
    }

    @Test
    void aPoseAndItsInverseCancel() {
        Pose pose = new Pose(point(random, 9), turn(random));
        assertNear(pose.times(pose.inverse()).toWorld(v(1, 2, 3)), v(1, 2, 3), 1e-12);
    }
}
