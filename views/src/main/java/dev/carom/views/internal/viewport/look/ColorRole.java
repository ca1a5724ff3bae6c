package dev.carom.views.internal.viewport.look;

import java.util.Locale;

/** What a colour means. A colour role is the same in the view, the tables and the legend. */
public enum ColorRole {
    BACKGROUND(0x171b22, 0xf1f3f6),
    GRID(0x9aa7ba, 0x46536a),
    TEXT(0xdde3ec, 0x1f2630),
    /** A dynamic body. */
    BODY(0x56b4e9, 0x3f9fe0),
    /** A body that sleeps, or has no value for the colouring in use. */
    IDLE(0x77839a, 0x8f99ab),
    STATIC(0x56627a, 0xb9c2d1),
    KINEMATIC(0x1fb88f, 0x009e73),
    TRIGGER(0xe08cc0, 0xb8478f),
    SURFACE(0x7a675a, 0xdccdb8),
    /** Reference art, which never collides. */
    ART(0x707070, 0xc8c8c8),
    SPAWNER(0x9bd7f7, 0x0072b2),
    SELECTION(0xf7ec59, 0x14181f),
    /** Contact points and normals. */
    CONTACT(0xff8a3d, 0xf26a0a),
    CELL(0x9c8cf0, 0x6a55cf),
    VELOCITY(0xe9eef5, 0x27415f),
    BOUNDS(0xa9b4c6, 0x5b6778),
    GRAVITY(0xe6b450, 0x9a6a00),
    NAVIGATION(0x52d6c8, 0x00857c),
    /** Another time: an old future, a trail or a predicted path. */
    GHOST(0xcfd8e6, 0x56627a),
    GOOD(0x1fb88f, 0x00805e),
    WARNING(0xe6b450, 0x9a6a00),
    ERROR(0xff6b57, 0xc4321c),
    AXIS_X(0xf0704a, 0xd04a1a),
    AXIS_Y(0x4fd1a1, 0x00966d),
    AXIS_Z(0x5aa2ff, 0x1c66d6);

    final int dark;
    final int light;

    ColorRole(int dark, int light) {
        this.dark = dark;
        this.light = light;
    }

    /** Returns the looked-up colour that {@link Palette#css} defines, such as {@code -carom-axis-x}. */
    public String cssName() {
        return "-carom-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static ColorRole ofAxis(int axis) {
        return axis == 0 ? AXIS_X : axis == 1 ? AXIS_Y : AXIS_Z;
    }
}
