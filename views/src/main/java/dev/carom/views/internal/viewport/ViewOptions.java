package dev.carom.views.internal.viewport;

import dev.carom.physics.ColliderId;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.RenderOptions;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The view's switches as properties, for menus and toolbars to bind to. */
public final class ViewOptions {
    private final Map<Overlay, BooleanProperty> overlays = new EnumMap<>(Overlay.class);
    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.DARK);
    private final ObjectProperty<ColorBy> colorBy = new SimpleObjectProperty<>(ColorBy.KIND);
    private final ObjectProperty<ColliderStyle> style = new SimpleObjectProperty<>(ColliderStyle.CUTAWAY);
    private final BooleanProperty cutting = new SimpleBooleanProperty();
    private final ObjectProperty<CutPlane> cut = new SimpleObjectProperty<>(CutPlane.NONE);
    private final ObjectProperty<Set<ColliderId>> hidden = new SimpleObjectProperty<>(Set.of());
    private final IntegerProperty hiddenLayers = new SimpleIntegerProperty();
    private final ObjectProperty<Set<ColliderId>> selection = new SimpleObjectProperty<>(Set.of());
    private final ObjectBinding<RenderOptions> renderOptions;

    ViewOptions() {
        List<Observable> all =
                new ArrayList<>(List.of(palette, colorBy, style, cutting, cut, hidden, hiddenLayers, selection));
        for (Overlay overlay : Overlay.values()) {
            all.add(shown(overlay));
        }
        renderOptions = Bindings.createObjectBinding(this::collect, all.toArray(Observable[]::new));
    }

    public BooleanProperty shown(Overlay overlay) {
        return overlays.computeIfAbsent(overlay, key -> new SimpleBooleanProperty(key.isOnAtFirst()));
    }

    public ObjectProperty<Palette> palette() {
        return palette;
    }

    public ObjectProperty<ColorBy> colorBy() {
        return colorBy;
    }

    public ObjectProperty<ColliderStyle> style() {
        return style;
    }

    /** The cutting plane's switch. While it is on, the view shows its own controls for the plane. */
    public BooleanProperty cutting() {
        return cutting;
    }

    /** Where the plane lies while {@link #cutting} is on. */
    public ObjectProperty<CutPlane> cut() {
        return cut;
    }

    /** Things that are neither drawn nor picked. Other threads read the set, so replace it and never change it. */
    public ObjectProperty<Set<ColliderId>> hidden() {
        return hidden;
    }

    /** The bits of the layers that are neither drawn nor picked. */
    public IntegerProperty hiddenLayers() {
        return hiddenLayers;
    }

    /** The things to highlight. Other threads read the set, so replace it and never change it. */
    public ObjectProperty<Set<ColliderId>> selection() {
        return selection;
    }

    /** All of the above as one value. */
    public ObservableValue<RenderOptions> renderOptions() {
        return renderOptions;
    }

    private RenderOptions collect() {
        Set<Overlay> on = EnumSet.allOf(Overlay.class);
        on.removeIf(overlay -> !shown(overlay).get());
        return new RenderOptions(
                palette.get(),
                on,
                colorBy.get(),
                style.get(),
                cutting.get() ? cut.get() : CutPlane.NONE,
                hidden.get(),
                hiddenLayers.get(),
                selection.get());
    }
}
