/// Reads tables as people save them: delimited text, FITS, ECSV, IPAC, VOTable and xlsx, packed or not.
/// Knows nothing of what the columns mean. Start at [org.earthshade.table.Tables].
package org.earthshade.table;
