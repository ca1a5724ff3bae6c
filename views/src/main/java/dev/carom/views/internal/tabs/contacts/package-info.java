/** The Contacts tab: a tick's contacts or candidate pairs, and a body's way from one contact to the next. */
@NullMarked
package dev.carom.views.internal.tabs.contacts;

import org.jspecify.annotations.NullMarked;
