package dev.carom.views.internal.shell;

import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.UserSettings;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;

/** A pane at an edge of the window, which can be resized and collapsed, and remembers both. */
final class Dock extends BorderPane {
    private static final double SMALLEST = 120;
    private static final double NEVER_DRAGGED = 0;
    /** What a dock may take of the window, so that the view is never squeezed out. */
    private static final double LARGEST_SHARE = 0.6;

    private static final double LARGEST_SIDE_SHARE = 0.36;

    private final Side side;
    private final DoubleUnaryOperator usualSize;
    private final DoubleProperty size = new SimpleDoubleProperty(NEVER_DRAGGED);
    private final BooleanProperty open;
    private final double collapsedSize;
    private double sizeAtPress;
    private double pointerAtPress;

    /**
     * Makes a dock.
     *
     * @param usualSize gives its size from the window's, until the user drags it
     * @param collapsedSize how much of the content stays visible when it is collapsed
     */
    Dock(Side side, Node content, DoubleUnaryOperator usualSize, boolean open, double collapsedSize) {
        this.side = side;
        this.usualSize = usualSize;
        this.open = new SimpleBooleanProperty(open);
        this.collapsedSize = collapsedSize;
        getStyleClass().addAll("dock", side.name().toLowerCase(Locale.ROOT));
        setCenter(content);
        Region handle = handle();
        switch (side) {
            case LEFT -> setRight(handle);
            case RIGHT -> setLeft(handle);
            default -> setTop(handle);
        }
        Nodes.showWhen(content, this.open.or(new SimpleBooleanProperty(collapsedSize > 0)));
        setMinSize(0, 0);
        // The window's size is no part of what a layout pass watches.
        sceneProperty()
                .flatMap(side.isVertical() ? Scene::widthProperty : Scene::heightProperty)
                .addListener((source, old, value) -> requestLayout());
        size.addListener((source, old, value) -> requestLayout());
        this.open.addListener((source, old, value) -> requestLayout());
    }

    /** Returns a usual size that is a share of the window's, within bounds. */
    static DoubleUnaryOperator share(double share, double least, double most) {
        return window -> Math.max(least, Math.min(most, Math.floor(share * window)));
    }

    BooleanProperty openProperty() {
        return open;
    }

    void remember(UserSettings settings, String key) {
        settings.remember(key + ".size", size);
        settings.remember(key + ".open", open);
    }

    void reset(boolean open) {
        size.set(NEVER_DRAGGED);
        this.open.set(open);
    }

    @Override
    protected double computePrefWidth(double height) {
        return side.isVertical() ? extent(getScene().getWidth(), LARGEST_SIDE_SHARE) : 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return side.isVertical() ? 0 : extent(getScene().getHeight(), LARGEST_SHARE);
    }

    private double extent(double window, double largestShare) {
        double wanted = size.get() == NEVER_DRAGGED ? usualSize.applyAsDouble(window) : size.get();
        double handle = 4;
        return open.get() ? Math.max(SMALLEST, Math.min(wanted, window * largestShare)) : collapsedSize + handle;
    }

    private Region handle() {
        Region handle = new Region();
        handle.getStyleClass().add("dock-handle");
        handle.setCursor(side.isVertical() ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        handle.setOnMousePressed(event -> {
            sizeAtPress = side.isVertical() ? getWidth() : getHeight();
            pointerAtPress = outward(event);
        });
        handle.setOnMouseDragged(event -> {
            double wanted = sizeAtPress + outward(event) - pointerAtPress;
            open.set(wanted > SMALLEST / 2);
            size.set(open.get() ? wanted : Math.max(sizeAtPress, SMALLEST));
        });
        handle.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                open.set(!open.get());
            }
        });
        return handle;
    }

    /** Returns the pointer's position in the direction in which the dock grows. */
    private double outward(MouseEvent event) {
        return switch (side) {
            case LEFT -> event.getScreenX();
            case RIGHT -> -event.getScreenX();
            default -> -event.getScreenY();
        };
    }
}
