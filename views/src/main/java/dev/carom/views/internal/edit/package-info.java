/** The Edit menu: undo, the clipboard, and edits to whole entries. */
@NullMarked
package dev.carom.views.internal.edit;

import org.jspecify.annotations.NullMarked;
