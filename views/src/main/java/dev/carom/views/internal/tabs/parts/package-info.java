/** What the bottom tabs are made of: a page, its bar, and a dense table that sorts and exports. */
@NullMarked
package dev.carom.views.internal.tabs.parts;

import org.jspecify.annotations.NullMarked;
