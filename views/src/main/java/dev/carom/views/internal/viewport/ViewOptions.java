package dev.carom.views.internal.viewport;

import dev.carom.physics.ColliderId;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.look.StaticColorBy;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The view's options as properties, for menus and toolbars to bind to. Other threads read the sets, so replace them
 * and never modify them.
 *
 * @param cutting whether the cutting plane is on; the view then shows controls for {@code cut}
 * @param hidden the colliders that are neither drawn nor picked
 * @param hiddenLayers the bits of the layers that are neither drawn nor picked
 */
public record ViewOptions(
        Map<Overlay, BooleanProperty> overlays,
        ObjectProperty<Palette> palette,
        ObjectProperty<ColorBy> colorBy,
        ObjectProperty<StaticColorBy> staticColorBy,
        ObjectProperty<ColliderStyle> style,
        BooleanProperty cutting,
        ObjectProperty<CutPlane> cut,
        ObjectProperty<Set<ColliderId>> hidden,
        IntegerProperty hiddenLayers,
        ObjectProperty<Set<ColliderId>> selection,
        ObjectProperty<Set<String>> hiddenChannels,
        ObjectProperty<RenderOptions> renderOptions) {
    ViewOptions() {
        this(
                new EnumMap<>(Overlay.class),
                new SimpleObjectProperty<>(Palette.DARK),
                new SimpleObjectProperty<>(ColorBy.KIND),
                new SimpleObjectProperty<>(StaticColorBy.KIND),
                new SimpleObjectProperty<>(ColliderStyle.CUTAWAY),
                new SimpleBooleanProperty(),
                new SimpleObjectProperty<>(CutPlane.NONE),
                new SimpleObjectProperty<>(Set.of()),
                new SimpleIntegerProperty(),
                new SimpleObjectProperty<>(Set.of()),
                new SimpleObjectProperty<>(Set.of()),
                new SimpleObjectProperty<>());
        Stream<Observable> all = Stream.concat(
                Stream.of(
                        palette,
                        colorBy,
                        staticColorBy,
                        style,
                        cutting,
                        cut,
                        hidden,
                        hiddenLayers,
                        selection,
                        hiddenChannels),
                Stream.of(Overlay.values()).map(this::shown));
        renderOptions.bind(Bindings.createObjectBinding(this::collect, all.toArray(Observable[]::new)));
    }

    public BooleanProperty shown(Overlay overlay) {
        return overlays.computeIfAbsent(overlay, key -> new SimpleBooleanProperty(key.isOnAtFirst()));
    }

    /** Takes over a look: all but what is hidden and selected, which a window binds to its session. */
    public void adopt(RenderOptions look) {
        palette.set(look.palette());
        Stream.of(Overlay.values()).forEach(overlay -> shown(overlay).set(look.shows(overlay)));
        colorBy.set(look.colorBy());
        staticColorBy.set(look.staticColorBy());
        style.set(look.style());
        cutting.set(look.cut().isOn());
        if (look.cut().isOn()) {
            cut.set(look.cut());
        }
    }

    private RenderOptions collect() {
        Set<Overlay> on = EnumSet.allOf(Overlay.class);
        on.removeIf(overlay -> !shown(overlay).get());
        return new RenderOptions(
                palette.get(),
                on,
                colorBy.get(),
                staticColorBy.get(),
                style.get(),
                cutting.get() ? cut.get() : CutPlane.NONE,
                hidden.get(),
                hiddenLayers.get(),
                selection.get(),
                hiddenChannels.get());
    }
}
