/** The pipeline, which runs the stages in its subpackages. Not API. */
@NullMarked
package dev.carom.physics.internal;

import org.jspecify.annotations.NullMarked;
