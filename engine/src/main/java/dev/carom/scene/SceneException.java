package dev.carom.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene that cannot be read, saved or loaded. The message is for people, and reads like
 * {@code pit.carom.json, line 12, "ball": PhysicsRadius.value must be at least 0.000001, but is -1}. The parts that are
 * not known are empty, or 0 for the line.
 */
public final class SceneException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final String entity;
    private final String field;
    private final String reason;

    /** Makes an exception with no place. */
    public SceneException(String reason) {
        this("", 0, "", "", reason);
    }

    /** Makes an exception about a whole file. */
    public SceneException(String file, String reason, @Nullable Throwable cause) {
        this(file, 0, "", "", reason);
        initCause(cause);
    }

    /**
     * Makes an exception with its place.
     *
     * @param field such as {@code PhysicsRadius.value}
     * @param reason continues a sentence that starts with the field, if there is one
     */
    public SceneException(String file, int line, String entity, String field, String reason) {
        super(describe(file, line, entity, field, reason));
        this.file = file;
        this.line = line;
        this.entity = entity;
        this.field = field;
        this.reason = reason;
    }

    private static String describe(String file, int line, String entity, String field, String reason) {
        List<String> place = new ArrayList<>(List.of(file, line > 0 ? "line " + line : ""));
        place.add(entity.isEmpty() ? "" : '"' + entity + '"');
        place.removeIf(String::isEmpty);
        String sentence = field.isEmpty() ? reason : field + " " + reason;
        return place.isEmpty() ? sentence : String.join(", ", place) + ": " + sentence;
    }

    public String file() {
        return file;
    }

    /** Returns the line, counted from 1. */
    public int line() {
        return line;
    }

    public String entity() {
        return entity;
    }

    public String field() {
        return field;
    }

    /** Returns the message without its place and its field. */
    public String reason() {
        return reason;
    }
}
