package org.earthshade.habitability;

import java.util.HashMap;
import org.earthshade.habitability.reading.PlanetFields;

/// Planets for tests, written as "radius=1.1 flux=0.7".
public final class Planets {
    private Planets() {}

    public static PlanetRecord given(String fields) {
        var values = new HashMap<String, String>();
        for (String field : fields.strip().split(" +")) values.put(field.split("=")[0], field.split("=")[1]);
        return PlanetFields.parse(values).planet();
    }

    static Parameters completed(String fields) {
        return Derivation.DEFAULT.complete(given(fields).given());
    }

    static Dossier scored(String fields) {
        return Dossier.of(given(fields), Derivation.DEFAULT);
    }
}
