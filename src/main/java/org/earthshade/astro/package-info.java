/// Stars, constants, measured values and robust statistics.
package org.earthshade.astro;
