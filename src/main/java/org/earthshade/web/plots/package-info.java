/// The plots of an analysis, reduced on the server to a few thousand points whatever the size of the curve.
package org.earthshade.web.plots;
