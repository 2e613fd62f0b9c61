/// Downloads tables from the NASA Exoplanet Archive's TAP service. Contacts only the configured address.
package org.earthshade.archive.nasa;
