package dev.carom.views.internal.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.Scene;
import dev.carom.views.internal.session.SessionFixture;
import org.junit.jupiter.api.Test;

class LayerMatrixTest {
    private final Scene scene = SessionFixture.ballsOverFloor();

    @Test
    void twoStaticsMakeNoPair() {
        Scene twoFloors = scene.add(scene.get(1));
        assertThat(LayerMatrix.of(twoFloors).cell(0, 0)).isEqualTo(LayerMatrix.Cell.NO_PAIRS);
        assertThat(LayerMatrix.of(twoFloors).cell(0, 1)).isEqualTo(LayerMatrix.Cell.ALL);
    }

    @Test
    void oneBallThatIgnoresTheFloorMakesItSome() {
        Scene edited = scene.update(2, ball -> ball.with(new PhysicsLayer(2, 2)));
        assertThat(LayerMatrix.of(edited).cell(0, 1)).isEqualTo(LayerMatrix.Cell.SOME);
        assertThat(LayerMatrix.of(edited).cell(1, 1)).isEqualTo(LayerMatrix.Cell.ALL);
        assertThat(LayerMatrix.of(LayerMatrix.set(edited, 0, 1, true)).cell(1, 0))
                .isEqualTo(LayerMatrix.Cell.ALL);
    }

    @Test
    void separatingTwoLayersClearsOnlyTheirBitsOnBothSides() {
        Scene apart = LayerMatrix.set(scene, 0, 1, false);
        assertThat(apart.get(1).get(PhysicsLayer.class).mask()).isEqualTo(~2);
        assertThat(apart.get(2).get(PhysicsLayer.class).mask()).isEqualTo(~1);
        assertThat(LayerMatrix.of(apart).cell(0, 1)).isEqualTo(LayerMatrix.Cell.NONE);
    }

    @Test
    void aRegistryStaticsOwnMaskDoesNotCount() {
        Scene deaf = scene.update(1, floor -> floor.with(new PhysicsLayer(1, 0)));
        assertThat(LayerMatrix.of(deaf).cell(0, 1)).isEqualTo(LayerMatrix.Cell.NONE);
        Scene registered =
                deaf.update(1, floor -> floor.without(PhysicsStaticTag.class).with(new WorldStatic()));
        assertThat(LayerMatrix.of(registered).cell(0, 1)).isEqualTo(LayerMatrix.Cell.ALL);
    }
}
