package org.preceptor.store.exchange.readers;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.text.TextFile;
import org.preceptor.store.text.WholeNumber;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of an XML file, whose errors say where they are. */
record XmlElement(String file, Element element) {
  private static final int MAX_DEPTH = 100;
  private static final int MAX_TAGS = 3_000_000;

  /** A document type is refused, since its entities could read other files or fill the memory. */
  static XmlElement root(TextFile file) {
    if (file.count('<') > MAX_TAGS) {
      throw new BadInputException(
          "%s is beyond the limit of %d tags.".formatted(file.name(), MAX_TAGS));
    }
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", MAX_DEPTH);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      InputSource text = new InputSource(new StringReader(file.text().stripLeading()));
      return new XmlElement(file.name(), builder.parse(text).getDocumentElement());
    } catch (SAXParseException e) {
      String cause =
          file.text().contains("<!DOCTYPE")
              ? "a DOCTYPE is not read, since it can refer to other files. Remove it."
              : "this is not valid XML. " + e.getMessage();
      throw new BadInputException(
          "%s, line %d: %s".formatted(file.name(), e.getLineNumber(), cause), e);
    } catch (SAXException | IOException | ParserConfigurationException e) {
      throw new BadInputException(file.name() + " is not valid XML.", e);
    }
  }

  boolean is(String name) {
    return element.getTagName().equals(name);
  }

  /** The elements at the end of a path of names, in order. */
  List<XmlElement> all(String... path) {
    Stream<XmlElement> found = Stream.of(this);
    for (String name : path) {
      found = found.flatMap(XmlElement::children).filter(child -> child.is(name));
    }
    return found.toList();
  }

  /** The text of the first element at the end of a path, unless it has none. */
  Optional<String> text(String... path) {
    return all(path).stream()
        .map(each -> each.element.getTextContent().strip())
        .filter(text -> !text.isEmpty())
        .findFirst();
  }

  /** Empty if it is missing. */
  String attribute(String name) {
    return element.getAttribute(name).strip();
  }

  /** An attribute that must be a whole number from 0 up. */
  int count(String name) {
    return WholeNumber.parse(attribute(name)).stream()
        .filter(number -> number >= 0)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s: the %s of a <%s> is %s, which is not a whole number from 0 up."
                        .formatted(file, name, element.getTagName(), Row.quoted(attribute(name)))));
  }

  private Stream<XmlElement> children() {
    return Stream.iterate(element.getFirstChild(), Objects::nonNull, Node::getNextSibling)
        .filter(Element.class::isInstance)
        .map(child -> new XmlElement(file, (Element) child));
  }
}
