/// Reproduces Zucker & Giryes 2018 (AJ 155, 147): their network's training, their baseline and their test.
package org.earthshade.training.paper;
