package dev.carom.scene.internal;

/** JSON as text. */
public final class JsonText {
    private JsonText() {}

    /** Returns a value without the space around it. */
    public static String normalize(String json) {
        return json.strip();
    }
}
