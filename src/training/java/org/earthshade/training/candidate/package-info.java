/// Trains the candidate network on what the real pipeline finds, and measures it on real stars that it never saw.
package org.earthshade.training.candidate;
