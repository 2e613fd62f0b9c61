/// The pages and REST calls that score planets and list the known ones.
package org.earthshade.web.planet;
