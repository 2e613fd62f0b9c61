/// The light curve, and how it is made from a star's files: choose the columns, convert time and brightness, drop
/// flagged rows, split, normalise and stitch. Nothing here clips outliers or removes trends.
/// Start at [org.earthshade.lightcurve.Observations].
package org.earthshade.lightcurve;
