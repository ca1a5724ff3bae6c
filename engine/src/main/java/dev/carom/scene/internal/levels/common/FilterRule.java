package dev.carom.scene.internal.levels.common;

/** How each engine decides from layers and masks whether a moving body meets another collider. */
public enum FilterRule {
    CAROM("Carom"),
    GODOT_3("Godot 3"),
    GODOT_4("Godot 4");

    private final String title;

    FilterRule(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean meet(BodyFilter body, BodyFilter other) {
        return switch (this) {
            case CAROM -> body.accepts(other) && (other.kind() == BodyKind.WORLD || other.accepts(body));
            case GODOT_3 -> body.accepts(other) || other.accepts(body);
            case GODOT_4 ->
                switch (other.kind()) {
                    case TRIGGER -> other.accepts(body);
                    case DYNAMIC -> body.accepts(other) || other.accepts(body);
                    case WORLD, STATIC, KINEMATIC -> body.accepts(other);
                };
        };
    }
}
