/// Decides what a signal is: diagnostics, folded views and the networks' verdicts.
package org.earthshade.vetting;
