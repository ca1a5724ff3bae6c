/** One class for each subcommand, the parser that picks one, and exit statuses. */
@NullMarked
package dev.carom.app.command;

import org.jspecify.annotations.NullMarked;
