/** The geometry of editing: what lies near, what a thing rests on and where it snaps. Nothing here needs a window. */
@NullMarked
package dev.carom.views.internal.tools.snap;

import org.jspecify.annotations.NullMarked;
