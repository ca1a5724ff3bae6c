package dev.carom.ecs;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/** What a field holds, and the Java type of its plain value. */
public enum FieldKind {
    /** A {@code Boolean}. */
    BOOLEAN,
    /** An {@code Integer}. */
    INT,
    /** An {@code Integer} read as 32 layers. Files show it unsigned. */
    BITS,
    /** A {@code Long}. */
    LONG,
    /** A {@code Double}, also for a {@code float} field. */
    NUMBER,
    /** A {@link Vec3}. */
    VECTOR,
    /** A {@link Quat}. */
    ROTATION,
    /** An {@link Entity}. */
    ENTITY,
    /** A {@code String} among the field's choices: an enum constant in camel case. */
    CHOICE,
    /** A {@code String}. */
    TEXT,
    /** A {@code List} with the plain value of each part of a nested record. */
    RECORD,
    /** A {@code List} of plain values, each described by the field's only part. */
    LIST
}
