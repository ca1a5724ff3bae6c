package dev.carom.views.internal.viewport.look;

/** How static and kinematic colliders are filled. */
public enum ColliderStyle {
    /** Solid, but walls and ceilings between the eye and the camera's target are translucent. */
    CUTAWAY("Cutaway"),
    SOLID("Solid"),
    SEE_THROUGH("See-through"),
    OUTLINED("Outlined");

    private final String label;

    ColliderStyle(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
