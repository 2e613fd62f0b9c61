/// The ephemeris and the limb-darkened transit model.
package org.earthshade.transit;
