package dev.carom.ecs;

/**
 * What people call an entity. Many entities can share one text and differ by number, which costs no string each.
 *
 * @param number 0 for none
 */
@Component(help = "What the entity is called.", role = Role.RUNTIME)
public record Name(String text, int number) {
    public static final Name DEFAULT = new Name("", 0);

    public Name(String text) {
        this(text, 0);
    }

    /** Returns the whole name, such as {@code ball} or {@code rain#12}. */
    @Override
    public String toString() {
        return number == 0 ? text : text + "#" + number;
    }
}
