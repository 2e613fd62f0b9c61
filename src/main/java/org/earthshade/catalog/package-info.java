/// The known planets. Imported tables are stored as they were given; each instance scores them into an index in memory,
/// and makes it again when the stored sources change.
package org.earthshade.catalog;
