/// Finds and downloads a star's Kepler, K2 and TESS light curves from MAST. Every request goes to the one configured
/// address: a user's words and the archive's replies only ever become parameters.
package org.earthshade.archive.mast;
