/** Opening, saving, importing and exporting, and what keeps work from being lost. All disk access is in the background. */
@NullMarked
package dev.carom.views.internal.files;

import org.jspecify.annotations.NullMarked;
