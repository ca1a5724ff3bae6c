/** Health, damage, death and spawners: the little game logic that scenes can use without code. */
@NullMarked
package dev.carom.gameplay;

import org.jspecify.annotations.NullMarked;
