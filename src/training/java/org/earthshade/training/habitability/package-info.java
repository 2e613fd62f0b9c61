/// Trains the habitability models with Tribuo, and reproduces the experiments of Saha et al. 2018.
package org.earthshade.training.habitability;
