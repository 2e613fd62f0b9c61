package org.earthshade.database;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;

/// Chooses the driver by the URL at run time; Quarkus would otherwise fix it when the application is built.
@RegisterForReflection
public final class UrlDriver extends org.postgresql.Driver {
    private static final String H2 = "jdbc:h2:";

    @Override
    public boolean acceptsURL(String url) {
        return url.startsWith(H2) || super.acceptsURL(url);
    }

    @Override
    public Connection connect(String url, Properties info) throws SQLException {
        if (!acceptsURL(url)) throw new SQLException("The database URL must start with jdbc:postgresql: or " + H2);
        return url.startsWith(H2) ? new org.h2.Driver().connect(url, info) : super.connect(url, info);
    }
}
