package dev.carom.views.internal.shell;

import dev.carom.views.internal.session.Settings;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;

/** A pane at an edge of the window, which can be resized and collapsed, and remembers both. */
final class Dock extends BorderPane {
    private static final double SMALLEST = 120;
    /** What a dock may take of the window, so that the view is never squeezed out. */
    private static final double LARGEST_SHARE = 0.6;

    private static final double LARGEST_SIDE_SHARE = 0.36;

    private final Side side;
    private final DoubleProperty size;
    private final BooleanProperty open;
    private final double collapsedSize;
    private double sizeAtPress;
    private double pointerAtPress;

    /**
     * Makes a dock.
     *
     * @param collapsedSize how much of the content stays in sight when it is collapsed
     */
    Dock(Side side, Node content, double size, boolean open, double collapsedSize) {
        this.side = side;
        this.size = new SimpleDoubleProperty(size);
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
        content.visibleProperty().bind(this.open.or(new SimpleBooleanProperty(collapsedSize > 0)));
        content.managedProperty().bind(content.visibleProperty());
        setMinSize(0, 0);
        this.size.addListener((source, old, value) -> requestLayout());
        this.open.addListener((source, old, value) -> requestLayout());
    }

    BooleanProperty openProperty() {
        return open;
    }

    void remember(Settings settings, String key) {
        settings.remember(key + ".size", size);
        settings.remember(key + ".open", open);
    }

    void reset(double size, boolean open) {
        this.size.set(size);
        this.open.set(open);
    }

    @Override
    protected double computePrefWidth(double height) {
        return side.isVertical() ? extent(getScene().getWidth() * LARGEST_SIDE_SHARE) : 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return side.isVertical() ? 0 : extent(getScene().getHeight() * LARGEST_SHARE);
    }

    private double extent(double largest) {
        double handle = 4;
        return open.get() ? Math.max(SMALLEST, Math.min(size.get(), largest)) : collapsedSize + handle;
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
