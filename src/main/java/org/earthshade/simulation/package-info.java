/// Synthetic stars and injected signals. Everything is seeded and repeatable.
package org.earthshade.simulation;
