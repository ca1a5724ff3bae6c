/** Forms that are generated from a component's description, so that a new component needs no code here. */
@NullMarked
package dev.carom.views.internal.form;

import org.jspecify.annotations.NullMarked;
