/// Learns a star's noise from its own light curve, and whitens with it in place of detrending (Jenkins 2002).
///
/// Each stretch of data is a stationary Gaussian process with a measured spectrum. Gaps, artifacts and known
/// transits are marginalised over, so they do not ring. Nothing here changes after it is built.
package org.earthshade.noise;
