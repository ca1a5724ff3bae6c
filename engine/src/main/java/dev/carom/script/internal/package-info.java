/** The Console tab's back end: JShell, running in this process with a {@link dev.carom.script.ScriptApi} in scope. */
@NullMarked
package dev.carom.script.internal;

import org.jspecify.annotations.NullMarked;
