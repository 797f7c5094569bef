package host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.*;
import javax.xml.parsers.*;
import org.w3c.dom.Element;
import org.xml.sax.*;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a pom or of a report. */
record Xml(Element element) {
    static Xml read(Path file) {
        try {
            var parser = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            parser.setEntityResolver((name, address) -> new InputSource(new java.io.StringReader("")));
            return new Xml(parser.parse(file.toFile()).getDocumentElement());
        } catch (SAXException | IOException | ParserConfigurationException error) {
            var line = error instanceof SAXParseException fault ? fault.getLineNumber() : 0;
            throw new Problems(List.of(new Problems.Problem(file, line, "This is not well-formed XML. " + error.getMessage())));
        }
    }

    /** The elements at a path such as `build/plugins/*`. */
    List<Xml> all(String path) {
        var found = Stream.of(this);
        for (var name : path.split("/")) found = found.flatMap(Xml::children).filter(child -> name.equals("*") || name.equals(child.name()));
        return found.toList();
    }

    /** The text at a path, which is empty if nothing is there. */
    String text(String path) {
        return all(path).stream().findFirst().map(Xml::text).orElse("");
    }

    String text() {
        return element.getTextContent().strip();
    }

    String name() {
        return element.getTagName();
    }

    String attribute(String name) {
        return element.getAttribute(name);
    }

    private Stream<Xml> children() {
        var nodes = element.getChildNodes();
        return IntStream.range(0, nodes.getLength()).mapToObj(nodes::item).filter(Element.class::isInstance).map(node -> new Xml((Element) node));
    }
}
