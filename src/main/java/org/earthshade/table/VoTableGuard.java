package org.earthshade.table;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.earthshade.input.InputException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;

/// The table library would follow a VOTable's links to other files and hosts, so one that has any never reaches it.
final class VoTableGuard extends DefaultHandler2 {
    private final String file;
    private long rows;

    private VoTableGuard(String file) {
        this.file = file;
    }

    static void check(InputFile file) throws IOException {
        VoTableGuard guard = new VoTableGuard(file.name());
        try (InputStream in = file.open()) {
            SAXParser parser = SAXParserFactory.newDefaultInstance().newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", guard);
            parser.parse(in, guard);
        } catch (SAXException | ParserConfigurationException malformed) {
            throw new IOException(malformed);
        }
    }

    /// Called before any part of the DOCTYPE is read.
    @Override
    public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) {
        throw linked();
    }

    @Override
    public void startElement(String namespace, String localName, String name, Attributes attributes) {
        if (name.endsWith("TR")) Limits.checkRows(file, ++rows);
        if (!name.toUpperCase(Locale.ROOT).endsWith("STREAM")) return;
        for (int i = 0; i < attributes.getLength(); i++) {
            if (attributes.getQName(i).endsWith("href")) throw linked();
        }
    }

    private InputException linked() {
        return new InputException(file + " refers to other files (a DOCTYPE or a STREAM link), which are never fetched."
                + " Save it again with its data inside, from TOPCAT or astropy.");
    }
}
