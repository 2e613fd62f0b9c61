/// Measures a signal's parameters, with errors.
package org.earthshade.fit;
