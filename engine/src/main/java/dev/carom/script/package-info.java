/**
 * A small face of a running world for scripts and the Console tab. Every write goes through the debugger, which logs
 * it, so time travel and recordings repeat it. No scene file can start a script.
 */
@NullMarked
package dev.carom.script;

import org.jspecify.annotations.NullMarked;
