/// Benchmarks of the search and of the whole analysis, on simulated stars.
package org.earthshade.bench;
