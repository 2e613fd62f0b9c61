/// Searches in the browser and over REST: uploads, results, batches, exports and publishing.
package org.earthshade.web.analysis;
