/// Measures whether the fit's error bars are honest.
package org.earthshade.training.intervals;
