package dev.carom.views.internal.viewport.camera;

/** The orthographic views along the world's axes. */
public enum Side {
    /** From +Z. */
    FRONT("Front", 0, 0),
    /** From +X. */
    SIDE("Side", Math.PI / 2, 0),
    /** From above, with −Z up the screen. */
    TOP("Top", 0, Math.PI / 2);

    private final String label;
    final double yaw;
    final double pitch;

    Side(String label, double yaw, double pitch) {
        this.yaw = yaw;
        this.pitch = pitch;
        this.label = label;
    }

    public String label() {
        return label;
    }
}
