/// Finds periodic and lone dips in a whitened light curve. Does no I/O.
package org.earthshade.search;
