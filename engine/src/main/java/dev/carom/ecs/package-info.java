/**
 * Entities, components, singletons, buffers, queries and systems. A component is declared once, as a record, and
 * stored as primitive columns; its {@link dev.carom.ecs.Description} drives files, the inspector and snapshots.
 */
@NullMarked
package dev.carom.ecs;

import org.jspecify.annotations.NullMarked;
