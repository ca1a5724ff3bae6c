package dev.carom.ecs;

/**
 * Why a component's value is refused in a file or the inspector.
 *
 * @param reason continues a sentence that starts with the field's name
 */
public record FieldProblem(String field, String reason) {
    @Override
    public String toString() {
        return field + " " + reason;
    }
}
