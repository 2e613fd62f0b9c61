/// The commands. Results go to standard output, everything else to standard error.
package org.earthshade.cli;
