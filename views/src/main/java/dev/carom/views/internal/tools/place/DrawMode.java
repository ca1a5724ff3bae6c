package dev.carom.views.internal.tools.place;

/** How a entry template is drawn on a surface. */
enum DrawMode {
    /** It is only placed. */
    FIXED(""),
    BOX("drag its footprint"),
    WEDGE("drag from its foot to its top"),
    UPRIGHT("drag out its radius"),
    BALL("drag out its radius");

    private final String hint;

    DrawMode(String hint) {
        this.hint = hint;
    }

    String hint() {
        return this == FIXED ? "Click to place it." : "Click to place it, or " + hint + ".";
    }

    /** Returns whether it is drawn from its middle. */
    boolean isRound() {
        return this == UPRIGHT || this == BALL;
    }
}
