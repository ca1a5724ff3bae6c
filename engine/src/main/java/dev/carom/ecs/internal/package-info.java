/** The columns, tables and state streams behind a world. Not API. */
@NullMarked
package dev.carom.ecs.internal;

import org.jspecify.annotations.NullMarked;
