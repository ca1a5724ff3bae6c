package dev.carom.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes one field of a component. It is optional. A range applies to each axis of a vector. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Field {
    /** One or two sentences, shown on hover. */
    String help() default "";

    String unit() default "";

    double min() default Double.NEGATIVE_INFINITY;

    double max() default Double.POSITIVE_INFINITY;

    /** Whether an {@code int} is a set of 32 layers and not a number. */
    boolean bits() default false;

    Role role() default Role.AUTHORED;
}
