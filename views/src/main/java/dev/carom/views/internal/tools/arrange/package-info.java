/** Commands that lay the selection out: dropping it, repeating it, and fitting colliders to art. */
@NullMarked
package dev.carom.views.internal.tools.arrange;

import org.jspecify.annotations.NullMarked;
