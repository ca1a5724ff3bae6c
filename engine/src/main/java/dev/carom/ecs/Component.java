package dev.carom.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes a record that is used as a component, a singleton or a buffer's element. It is optional. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Component {
    /** One or two sentences, shown on hover. */
    String help() default "";

    Role role() default Role.AUTHORED;
}
