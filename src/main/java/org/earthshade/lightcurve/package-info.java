/// The light curve, its readers and stitching.
package org.earthshade.lightcurve;
