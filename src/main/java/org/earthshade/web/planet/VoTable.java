package org.earthshade.web.planet;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/// Writes VOTable 1.4 with its rows as TABLEDATA, in one pass.
final class VoTable {
    private VoTable() {}

    static void write(List<ExportColumn> columns, String description, Stream<ExportRow> rows, OutputStream out)
            throws IOException {
        try (var text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8))) {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("VOTABLE");
            xml.writeAttribute("version", "1.4");
            xml.writeDefaultNamespace("http://www.ivoa.net/xml/VOTable/v1.3");
            xml.writeStartElement("RESOURCE");
            xml.writeStartElement("TABLE");
            xml.writeAttribute("name", "planets");
            element(xml, "DESCRIPTION", description);
            for (ExportColumn column : columns) field(xml, column);
            xml.writeStartElement("DATA");
            xml.writeStartElement("TABLEDATA");
            for (var each = rows.iterator(); each.hasNext(); ) {
                ExportRow row = each.next();
                xml.writeCharacters("\n");
                xml.writeStartElement("TR");
                for (ExportColumn column : columns) {
                    element(xml, "TD", Objects.toString(column.value().apply(row), ""));
                }
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    private static void field(XMLStreamWriter xml, ExportColumn column) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeEmptyElement("FIELD");
        xml.writeAttribute("name", column.name());
        xml.writeAttribute("datatype", column.datatype());
        if (column.datatype().equals(ExportColumn.TEXT)) xml.writeAttribute("arraysize", "*");
        if (!column.unit().isEmpty()) xml.writeAttribute("unit", column.unit());
        if (!column.ucd().isEmpty()) xml.writeAttribute("ucd", column.ucd());
    }

    private static void element(XMLStreamWriter xml, String name, String text) throws XMLStreamException {
        xml.writeStartElement(name);
        xml.writeCharacters(text);
        xml.writeEndElement();
    }
}
