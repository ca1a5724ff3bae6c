package dev.carom.scene.internal;

import java.util.Locale;

/** Counts as people read them, the same in every locale. */
public final class Counts {
    private Counts() {}

    /** Returns such as "41,200". */
    public static String text(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Returns such as "1 body" or "2,000 bodies". */
    public static String text(long count, String one, String many) {
        return text(count) + " " + (count == 1 ? one : many);
    }
}
