/// The one pipeline, from files to a report. Pages, API, command line and training all call it.
package org.earthshade.analysis;
