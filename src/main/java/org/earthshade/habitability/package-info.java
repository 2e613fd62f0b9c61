/// How like Earth a planet is, after Saha et al. 2018 (Astronomy and Computing 23, 141) and Bora et al. 2016.
///
/// [org.earthshade.habitability.Derivation] completes what is known of a planet, and
/// [org.earthshade.habitability.Habitability] applies the formulas to it. Planets are in Earth units, stars in solar
/// units. CDHS mostly measures size, so no result carries it without the zone and the temperature.
package org.earthshade.habitability;
