package dev.carom.views.internal.shell;

import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Nodes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;
import org.kordamp.ikonli.feather.Feather;

/** Shows the manual's Markdown pages, which the build packs into the jar. Links between them work. */
final class ManualPage extends BorderPane {
    private static final String ROOT = "/dev/carom/manual/";
    private static final URI CONTENTS = URI.create("README.md");
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    private final VBox page = new VBox();
    private final ScrollPane scroll = HelpPages.scrolling(page);
    private final Map<String, Node> headings = new HashMap<>();
    private URI shown = CONTENTS;

    ManualPage() {
        page.getStyleClass().add("manual");
        scroll.setPrefHeight(scroll.getMaxHeight());
        setTop(new HBox(
                link("Contents", "/README.md"),
                link("The 3D view", "/docs/view.md"),
                link("Editing", "/docs/editing.md"),
                link("Panels and files", "/docs/panels.md")));
        setCenter(scroll);
        open(CONTENTS);
    }

    private void open(URI address) {
        shown = address;
        headings.clear();
        try (InputStream in = Objects.requireNonNull(
                ManualPage.class.getResourceAsStream(pathOf(address)), "The manual has no page " + address)) {
            page.getChildren().setAll(blocks(PARSER.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8))));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        scroll.applyCss();
        scroll.layout();
        Node heading = headings.get(address.getFragment());
        double hidden = page.getHeight() - scroll.getViewportBounds().getHeight();
        scroll.setVvalue(heading == null || hidden <= 0 ? 0 : Math.min(1, heading.getLayoutY() / hidden));
    }

    private static String pathOf(URI address) {
        return ROOT + address.getPath().replaceFirst("^/", "");
    }

    private List<Node> blocks(org.commonmark.node.Node parent) {
        return children(parent).map(this::block).toList();
    }

    private Node block(org.commonmark.node.Node block) {
        if (block instanceof Heading heading) {
            Label label = Labels.wrapped(plain(heading), "h" + heading.getLevel());
            headings.put(
                    label.getText()
                            .toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\w -]", "")
                            .replace(' ', '-'),
                    label);
            return label;
        } else if (block instanceof FencedCodeBlock code) {
            Label label = Labels.wrapped(code.getLiteral().strip(), "code-block");
            label.setGraphic(Buttons.icon("Copy", Feather.COPY, () -> Nodes.copyToClipboard(code.getLiteral())));
            return label;
        } else if (block instanceof TableBlock) {
            return table(children(block).flatMap(ManualPage::children).toList());
        } else if (block instanceof ListItem) {
            return new BorderPane(new VBox(blocks(block).toArray(Node[]::new)), null, null, null, new Label("•  "));
        }
        return block instanceof Paragraph
                ? flow(block)
                : new VBox(4, blocks(block).toArray(Node[]::new));
    }

    /** Columns share the width by the square root of their text's length, which keeps short ones readable. */
    private Node table(List<org.commonmark.node.Node> rows) {
        GridPane grid = new GridPane();
        double[] lengths = new double[(int) children(rows.get(0)).count()];
        for (int row = 0; row < rows.size(); row++) {
            List<org.commonmark.node.Node> cells = children(rows.get(row)).toList();
            for (int column = 0; column < cells.size(); column++) {
                lengths[column] += plain(cells.get(column)).length() + 2;
                TextFlow cell = flow(cells.get(column));
                cell.getStyleClass().add(row == 0 ? "head-cell" : "body-cell");
                grid.add(cell, column, row);
            }
        }
        for (double length : lengths) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(100
                    * Math.sqrt(length)
                    / Arrays.stream(lengths).map(Math::sqrt).sum());
            grid.getColumnConstraints().add(share);
        }
        return grid;
    }

    private TextFlow flow(org.commonmark.node.Node paragraph) {
        return new TextFlow(children(paragraph).map(this::inline).toArray(Node[]::new));
    }

    private Node inline(org.commonmark.node.Node inline) {
        if (inline instanceof Link link && !link.getDestination().contains(":")) {
            URI target = shown.resolve(link.getDestination());
            if (target.getPath().endsWith(".md") && ManualPage.class.getResource(pathOf(target)) != null) {
                return link(plain(link), link.getDestination());
            }
        } else if (inline instanceof org.commonmark.node.Image image) {
            URL file = ManualPage.class.getResource(pathOf(shown.resolve(image.getDestination())));
            if (file != null) {
                return new ImageView(new Image(file.toExternalForm(), 720, 0, true, true));
            }
        }
        Text text = new Text(plain(inline));
        text.getStyleClass()
                .add(inline instanceof Code ? "code" : inline instanceof StrongEmphasis ? "strong" : "prose");
        return text;
    }

    private Node link(String text, String destination) {
        Hyperlink link = new Hyperlink(text);
        link.setOnAction(event -> open(shown.resolve(destination)));
        return link;
    }

    private static String plain(org.commonmark.node.Node node) {
        if (node instanceof org.commonmark.node.Text text) {
            return text.getLiteral();
        } else if (node instanceof Code code) {
            return code.getLiteral();
        }
        return node instanceof SoftLineBreak
                ? " "
                : children(node).map(ManualPage::plain).collect(Collectors.joining());
    }

    private static Stream<org.commonmark.node.Node> children(org.commonmark.node.Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, org.commonmark.node.Node::getNext);
    }
}
