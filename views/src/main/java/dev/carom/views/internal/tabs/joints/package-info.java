/** The Joints tab: each joint's value, force and error in the tick in view. */
@NullMarked
package dev.carom.views.internal.tabs.joints;

import org.jspecify.annotations.NullMarked;
