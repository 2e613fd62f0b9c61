/// Offline training and evaluation. Reuses the serving code; the server never imports it.
package org.earthshade.training;
