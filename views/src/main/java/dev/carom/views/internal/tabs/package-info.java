/** The timeline and the tabs under the view, each in a package of its own. {@code Tabs} plugs them in. */
@NullMarked
package dev.carom.views.internal.tabs;

import org.jspecify.annotations.NullMarked;
