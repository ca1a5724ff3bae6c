/** Everything the user can ask for, declared once. Menus, buttons, keys and the list of keys are made from it. */
@NullMarked
package dev.carom.views.internal.actions;

import org.jspecify.annotations.NullMarked;
