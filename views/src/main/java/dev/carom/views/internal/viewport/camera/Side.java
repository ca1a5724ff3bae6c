package dev.carom.views.internal.viewport.camera;

/** The orthographic views along the world's axes. */
public enum Side {
    /** From +Z. */
    FRONT(0, 0),
    /** From +X. */
    SIDE(Math.PI / 2, 0),
    /** From above, with −Z up the screen. */
    TOP(0, Math.PI / 2);

    final double yaw;
    final double pitch;

    Side(double yaw, double pitch) {
        this.yaw = yaw;
        this.pitch = pitch;
    }
}
