package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Sets properties of a level's nodes: in a node's own section, or as an override if another scene makes the node. */
final class NodeEdits {
    private final GodotSceneText text;
    private final GodotProject project;

    NodeEdits(GodotSceneText text, GodotProject project) {
        this.text = text;
        this.project = project;
    }

    GodotText spelling() {
        return text.spelling;
    }

    /** Tells whether the level itself makes a node, and so can remove it. */
    boolean isOwn(NodeVisit node) {
        return text.node(node.nodePath())
                .map(section -> section.parsed.attributes())
                .filter(heading -> heading.has("type") || heading.has("instance"))
                .isPresent();
    }

    /** Turns on Editable Children for the instances that a node is within. */
    void makeEditable(NodeVisit node) {
        for (NodeVisit inner = node; !isOwn(inner) && inner.parent() != null; ) {
            inner = Objects.requireNonNull(inner.parent());
            if (inner.node().isInstance && inner.parent() != null) {
                text.makeEditable(inner.nodePath());
            }
        }
    }

    private SectionText sectionOf(NodeVisit node, Consumer<String> remarks) {
        if (!isOwn(node)) {
            remarks.accept("It becomes an override, and its own scene stays as it is.");
            makeEditable(node);
        }
        if (text.node(node.nodePath()).isEmpty()) {
            text.addNodes("\n[node name=" + GodotText.quoted(node.node().name) + " parent="
                    + GodotText.quoted(Objects.requireNonNull(node.parent()).nodePath()) + "]\n");
        }
        return text.node(node.nodePath()).orElseThrow();
    }

    void set(NodeVisit node, String key, String value, Consumer<String> remarks) {
        text.set(sectionOf(node, remarks), key, value);
    }

    /** Godot saves a matrix. A file that was typed may give its parts, which stay if only the position changes. */
    void setTransform(NodeVisit node, Affine local, Consumer<String> remarks) {
        SectionText section = sectionOf(node, remarks);
        String position = node.node().type.legacy() ? "translation" : "position";
        if (section.get(position).isPresent()
                && section.get("transform").isEmpty()
                && local.isNear(node.node().transform().withOrigin(local.origin()))) {
            text.set(section, position, GodotText.vector(narrowed(local.origin())));
        } else {
            Stream.of(position, "basis", "rotation", "rotation_degrees", "quaternion", "scale")
                    .forEach(section::unset);
            text.set(
                    section,
                    "transform",
                    text.spelling.transform(new Affine(
                            narrowed(local.x()), narrowed(local.y()), narrowed(local.z()), narrowed(local.origin()))));
        }
    }

    /** Rounds to the 32-bit floats that Godot keeps, without the noise around 0. */
    private static Vec3 narrowed(Vec3 vector) {
        Vec3 result = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            result =
                    result.with(axis, Math.abs(vector.get(axis)) < 1e-7 ? 0 : Decimals.widen((float) vector.get(axis)));
        }
        return result;
    }

    /**
     * Changes the resource in a node's property. One that anything else may use is copied first, with the properties
     * that do not change.
     *
     * @param obsolete properties that would contradict the new ones
     */
    void setResource(
            NodeVisit node,
            String key,
            String type,
            Map<String, String> changes,
            Set<String> obsolete,
            Consumer<String> remarks) {
        SectionText section = sectionOf(node, remarks);
        Optional<SectionText> own = section.get(key)
                .flatMap(text::resource)
                .filter(resource -> resource.attribute("type").equals(type));
        if (own.isPresent() && !text.isShared(own.get())) {
            obsolete.forEach(own.get()::unset);
            changes.forEach((name, value) -> text.set(own.get(), name, value));
            return;
        }
        Map<String, String> properties = new LinkedHashMap<>();
        own.ifPresentOrElse(
                shared -> shared.properties().forEach(line -> properties.put(line.key(), line.value())),
                () -> elsewhere(node, key, type).ifPresent(foreign -> copySimple(foreign, properties)));
        if (own.isPresent() || elsewhere(node, key, type).isPresent()) {
            remarks.accept("Its " + type + (own.isPresent() ? " was shared" : " lies in another file")
                    + ", so it gets a copy.");
        }
        properties.keySet().removeAll(obsolete);
        properties.putAll(changes);
        StringBuilder lines = new StringBuilder();
        properties.forEach((name, value) -> lines.append(GodotText.line(name, value)));
        text.set(section, key, text.addResource(type, lines.toString()));
    }

    /** Returns the properties of a resource of this type that another file holds. */
    private Optional<Properties> elsewhere(NodeVisit node, String key, String type) {
        try {
            return node.properties()
                    .find(key)
                    .filter(value -> value instanceof Variant.Reference || value instanceof Variant.Link)
                    .map(project::resource)
                    .filter(resource -> type.startsWith(resource.type().name())
                            && !resource.type().is(""))
                    .map(GodotProject.Resource::properties);
        } catch (UnusableException unreadable) {
            return Optional.empty();
        }
    }

    /** What a shape or a material has beside its size is numbers, flags and names. */
    private static void copySimple(Properties from, Map<String, String> to) {
        from.values().forEach((name, value) -> {
            if (value instanceof Variant.Numeric number && Double.isFinite(number.value())) {
                to.put(name, Decimals.plain(number.value()));
            } else if (value instanceof Variant.Flag flag) {
                to.put(name, String.valueOf(flag.value()));
            } else if (value instanceof Variant.Text words && !words.value().isEmpty()) {
                to.put(name, GodotText.quoted(words.value()));
            }
        });
    }
}
